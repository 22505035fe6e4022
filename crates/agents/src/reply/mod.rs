//! The one parser for a model's reply, which the grader and the environment share.
//!
//! `wrappers` rewrites answer tags, boxes and JSON as a plain "Answer:" line. What stands after the last such label,
//! or else at the very end, is then read as a verdict, a solution or a move. An answer that is denied by what
//! leads up to it, or taken back afterwards, is none.

mod cards;
mod denial;
mod steps;
mod verdict;
mod wrappers;

pub(crate) use self::cards::read_solution;
use self::denial::is_denied;
pub(crate) use self::verdict::VERDICTS;

const LABEL: &str = "answer";
/// Words that may stand beside a verdict and mean nothing. The last four are LaTeX commands.
const FILLERS: &[&str] =
    &[LABEL, "final", "verdict", "so", "it", "is", "the", "claim", "boxed", "text", "textbf", "mathbf"];
/// Punctuation and markup. Any other symbol, such as a strike-through or a cross, counts as a word.
const MEANINGLESS_MARKS: &str = r#".,;:!?-–—…*_`#$'"‘’“”()[]{}<>/\|=→⇒•✓✔✅"#;
const SENTENCE_ENDS: [char; 4] = ['\n', '.', '!', '?'];
const CLAUSE_ENDS: [char; 11] = ['.', '!', ',', ';', ':', '(', '"', '-', '–', '—', '…'];

/// After a verdict, a sentence with one of these words may take it back.
const DOUBTS: &str = "i me my we wait hmm hm oops sorry apologies actually instead rather wrong incorrect false \
    mistake mistaken error correction typo scratch strike retract retracted retraction withdraw withdrawn cancel \
    disregard ignore forget never nevermind reconsider reconsidering recheck rethink reflection thought thoughts \
    edit update revised kidding unsure sure doubt guess maybe perhaps probably possibly likely unless ❌ ✗ ✘";
/// So may a clause that begins with one of these.
const DOUBTFUL_OPENINGS: &str = "no nope nah not but or however though although if assuming hold hang";
/// So may a denial of something that is referred to in this way, as in "That can't be right".
const REFERENCES: &str = "that this above right correct";
const DENIALS: &str = "not t cannot";
/// A closing sentence that begins in one of these ways is only polite.
const COURTESIES: [&str; 3] = ["i hope ", "let me know ", "please let me know "];

/// A model's reply, without its thinking and its wrappers.
pub(crate) struct Reply(String);

impl Reply {
    pub(crate) fn new(reply: &str) -> Self {
        Self(wrappers::plain(reply))
    }

    /// What `read` makes of the line after the last label, and all of the reply from that label on.
    fn labelled<T>(&self, read: impl Fn(&str) -> Option<T>) -> Option<(T, &str)> {
        let (reply, mut end) = (&self.0, self.0.len());
        for (start, _) in reply.to_ascii_lowercase().rmatch_indices(LABEL) {
            // Each label is read up to the next and no further, so the time is linear.
            let (after, rest) = (start + LABEL.len(), &reply[start + LABEL.len()..end]);
            end = start;
            let is_label = rest.trim_start_matches(['*', '_', '"', ' ']).starts_with(':');
            // As in "Cy's answer refuted the claim".
            let is_prose =
                rest.starts_with(' ') && !rest.get(..3).is_some_and(|it| it.eq_ignore_ascii_case(" is"));
            if is_prose && !is_label || rest.starts_with(char::is_alphabetic) {
                continue;
            }
            let said = rest.lines().find(|line| has_words(line)).and_then(&read);
            if is_label || said.is_some() {
                return Some((said?, &reply[after..])).filter(|_| !is_denied(&reply[..after], ""));
            }
        }
        None
    }

    /// Whether what leads up to `part`, which is a slice of the reply, denies it.
    fn denies(&self, part: &str) -> bool {
        let start = part.as_ptr().addr() - self.0.as_ptr().addr();
        is_denied(&self.0[..start], part)
    }
}

/// Whether a `sentence` that follows an answer could be anything but a reason for it, or a courtesy.
fn casts_doubt(sentence: &str) -> bool {
    let sentence = sentence.trim_start().to_lowercase();
    if COURTESIES.iter().any(|opening| sentence.starts_with(opening)) {
        return false;
    }
    let has_any = |list| words(&sentence).any(|word| is_in(list, word));
    let is_doubtful = |clause| words(clause).next().is_some_and(|word| is_in(DOUBTFUL_OPENINGS, word));
    sentence.contains(['?', '~'])
        || has_any(DOUBTS)
        || has_any(REFERENCES) && has_any(DENIALS) && !has_any("because since")
        || sentence.split(CLAUSE_ENDS).any(is_doubtful)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

fn has_words(text: &str) -> bool {
    words(text).next().is_some()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| {
        c.is_whitespace() || c.is_numeric() || c == '\u{fe0f}' || MEANINGLESS_MARKS.contains(c)
    })
    .filter(|word| !word.is_empty() && !FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word)))
}

/// `line` without a bullet, emphasis and a full stop.
fn without_markup(line: &str) -> &str {
    let is_markup = |c: char| c.is_whitespace() || matches!(c, '*' | '`' | '>' | '-' | '$');
    line.trim_start_matches(|c| is_markup(c) || c == ':').trim_end_matches(|c| is_markup(c) || c == '.')
}
