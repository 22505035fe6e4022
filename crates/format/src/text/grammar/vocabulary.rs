//! The phrases of the grammar. To teach it another way of saying something, add to a list here.

use super::piece::{Kind, Piece};

/// Phrases of one meaning, in lower case. As a parser, it takes the longest that the input begins with.
#[derive(Clone, Copy)]
pub(in crate::text) struct Phrases(pub(in crate::text) &'static [&'static str]);

impl Phrases {
    /// How many of `pieces` the longest phrase that begins them takes.
    pub(super) fn length_in(self, pieces: &[Piece<'_>]) -> Option<usize> {
        let first = pieces.first().filter(|piece| piece.kind == Kind::Word)?;
        let initial = first.text.as_bytes().first()?.to_ascii_lowercase();
        let length = |phrase: &&str| {
            phrase.as_bytes().split(|&byte| byte == b' ').try_fold(0, |count, keyword| {
                let piece = pieces.get(count).filter(|piece| piece.kind == Kind::Word)?;
                is_keyword(piece.text, keyword).then_some(count + 1)
            })
        };
        self.0.iter().filter(|phrase| phrase.as_bytes().first() == Some(&initial)).filter_map(length).max()
    }

    /// Whether `word` is one of the phrases.
    pub(in crate::text) fn has(self, word: &str) -> bool {
        self.length_in(&[Piece { kind: Kind::Word, text: word }]).is_some()
    }
}

/// An apostrophe may be curly, or left out.
fn is_keyword(typed: &str, keyword: &[u8]) -> bool {
    let letters = || typed.chars().filter(|c| !matches!(c, '\'' | '’')).map(|c| c.to_ascii_lowercase());
    typed.as_bytes().eq_ignore_ascii_case(keyword)
        || keyword.contains(&b'\'')
            && letters().eq(keyword.iter().map(|&it| char::from(it)).filter(|&c| c != '\''))
}

macro_rules! phrases {
    ($($(#[$meta:meta])* $name:ident: $($phrase:literal)|+;)+) => {
        $($(#[$meta])* pub(in crate::text) const $name: Phrases = Phrases(&[$($phrase),+]);)+
    };
}

// Who
phrases! {
    MYSELF: "i" | "me" | "myself";
    NOBODY: "nobody" | "no one" | "no-one" | "noone" | "none" | "no player" | "none of them" | "none of us";
    EVERYONE: "everyone" | "everybody" | "all" | "they all" | "we all" | "everyone else" | "the others" | "all others";
    SUBJECT_PRONOUN: "he" | "she" | "they";
    OBJECT_PRONOUN: "her" | "him" | "them";
}

// Questions
phrases! {
    SUGGESTS: "suggests" | "suggested" | "suggest" | "asks" | "asked" | "ask" | "guesses" | "guessed" | "guess"
        | "proposes" | "proposed" | "propose" | "suspects" | "suspected" | "suspect" | "makes a suggestion"
        | "made a suggestion";
    ACCUSES: "accuses" | "accused" | "accuse" | "makes an accusation" | "made an accusation";
    ABOUT: "about" | "for" | "of" | "that" | "it was" | "it is" | "it's" | "that it was" | "that it is" | "if it was";
    ENTERS: "enters" | "entered" | "enter" | "moves to" | "moved to" | "move to" | "goes to" | "went to" | "go to";
    /// What may stand before a card of a question.
    PREPOSITION: "with" | "using" | "in" | "at" | "on" | "inside" | "did it with" | "did it in";
    FORGOTTEN: "?" | "??" | "???" | "someone" | "somebody" | "something" | "somewhere";
    RIGHT: "right" | "correct" | "correctly" | "rightly" | "wins" | "won" | "win";
    WRONG: "wrong" | "incorrect" | "incorrectly" | "wrongly" | "loses" | "lost" | "lose";
}

// Answers
phrases! {
    SHOWS: "shows" | "showed" | "show" | "has shown" | "have shown" | "reveals" | "revealed" | "reveal";
    DISPROVES: "disproves" | "disproved" | "disprove" | "refutes" | "refuted" | "refute";
    /// Not after "did not": whoever did not answer may not have been asked.
    ANSWERS: "answers" | "answered" | "answer" | "responds" | "responded" | "respond";
    HELPS: "helps" | "helped" | "help";
    SHOWN_BY: "shown by" | "disproved by" | "disproven by" | "refuted by" | "answered by";
    WAS_SHOWN: "was shown" | "is shown" | "am shown";
    PASSES: "passes" | "passed" | "pass";
    CAN: "can" | "could" | "is able to" | "was able to";
    CANNOT: "cannot" | "can not" | "can't" | "could not" | "couldn't" | "is unable to" | "was unable to";
    SOME_CARD: "a card" | "one" | "one card" | "one of them" | "one of those" | "something";
    ANY_CARD: "a card" | "one" | "any" | "anything" | "any card" | "any cards" | "any of them" | "any of those";
    NO_CARD: "nothing" | "none" | "no card" | "no cards" | "none of them" | "none of those";
    THE_SUGGESTION: "it" | "that" | "this" | "the suggestion" | "my suggestion" | "her suggestion" | "his suggestion";
    UNANSWERED: "unanswered" | "unrefuted" | "not disproved" | "not refuted" | "no card shown" | "no cards shown"
        | "no card was shown" | "no cards were shown" | "nothing shown" | "nothing was shown" | "no answer";
    WAS_SKIPPED: "was skipped" | "is skipped" | "were skipped" | "was not asked" | "wasn't asked";
}

// Facts
phrases! {
    HAS: "has" | "have" | "had" | "holds" | "hold" | "held" | "owns" | "own" | "contains" | "contain"
        | "is holding" | "am holding" | "be holding";
    LACKS: "lacks" | "lack" | "lacked";
    DOES_NOT: "does not" | "doesn't" | "do not" | "don't" | "did not" | "didn't";
    /// What adds emphasis, and no doubt.
    SURELY: "must" | "does" | "do" | "did" | "also" | "definitely" | "certainly" | "has to";
    ONE_OF: "one of" | "at least one of";
    LEAVES: "leaves" | "leaves with" | "leave" | "leave with" | "left with";
    IS: "is" | "was" | "are" | "were" | "am" | "must be" | "must have been" | "has to be";
    IS_NOT: "is not" | "isn't" | "was not" | "wasn't" | "are not" | "aren't" | "were not" | "weren't"
        | "cannot be" | "can't be" | "could not be" | "couldn't be";
    DID_IT: "did it";
    INNOCENT: "innocent" | "ruled out";
    THE_SOLUTION: "solution" | "the solution" | "the answer";
    /// What the envelope's suspect is called, besides the category's name.
    CULPRIT: "murderer" | "killer" | "culprit";
    MURDER_WEAPON: "murder weapon";
    CRIME_SCENE: "crime scene" | "place" | "location";
}

phrases! {
    AND: "and" | "&" | "+";
    OR: "or" | "nor" | "and / or";
    THEN: "and" | "but" | "then" | "and then" | "so" | "therefore" | "thus" | "hence";
    TURN: "turn" | "round";
    /// The verbs that we write, and that end a player's name wherever they stand.
    PLAIN_VERBS: "suggests" | "suggested" | "accuses" | "accused" | "has" | "lacks" | "does" | "doesn't" | "leaves"
        | "shows" | "showed" | "passes" | "passed";
    /// Words that belong to the sentence, so that only a whole name may begin or end with one.
    FUNCTION_WORDS: "and" | "or" | "nor" | "but" | "with" | "in" | "at" | "on" | "of" | "to" | "by" | "is" | "no"
        | "not" | "none" | "nothing" | "one" | "any" | "all" | "either" | "neither" | "both" | "got" | "it" | "me"
        | "her" | "him" | "them" | "card" | "cards" | "something";
    /// Only for wording a refusal: a line is refused because the grammar lacks its words, not because they are here.
    HEDGES: "maybe" | "probably" | "possibly" | "perhaps" | "likely" | "unlikely" | "might" | "may" | "think"
        | "thinks" | "seems" | "apparently" | "if" | "unless" | "whether" | "never" | "not" | "unsure" | "says"
        | "claims" | "would" | "should" | "only";
}

/// The usual verbs after a player, which give away an event in a title or in a line that cannot be read.
pub(in crate::text) const VERBS: [Phrases; 11] =
    [SUGGESTS, ACCUSES, HAS, LACKS, LEAVES, SHOWS, PASSES, DISPROVES, DOES_NOT, CANNOT, SURELY];

/// Whether `typed` is `keyword`, give or take a slip of the fingers.
pub(in crate::text) fn resembles(typed: &str, keyword: &str) -> bool {
    // Short keywords, and December, are a slip away from ordinary words.
    let slips = if typed.eq_ignore_ascii_case("dec") { 0 } else { (keyword.len() / 4).min(2) };
    typed.len() <= 2 * keyword.len() + 2
        && strsim::osa_distance(&typed.to_lowercase(), &keyword.to_lowercase()) <= slips
}
