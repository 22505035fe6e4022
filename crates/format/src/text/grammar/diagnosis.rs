//! Saying why a line could not be read, from how far the grammar got.

use whodunit_core::nearest;

use super::name::{Scene, run};
use super::piece::{Kind, Piece, joined};
use super::vocabulary::*;
use crate::Problem;
use crate::json::quote;
use crate::text::refusal::{HOW_TO_ANSWER, HOW_TO_END_ACCUSATION, bad_quote, unreadable};

const HOW_TO_NOTE: &str = "An event may end with (skipped: Ben), (seen by: Ana), (nobody else asked) or (ignored). \
                           A name with brackets goes in quotes.";

/// `hint` says what a line should look like, unless it is a question, for which there are better ones.
#[cold]
pub(super) fn diagnose(line: &[Piece<'_>], scene: &Scene<'_>, hint: &str) -> Problem {
    if line.iter().any(|piece| piece.kind == Kind::BadQuote) {
        return bad_quote();
    }
    let (read, rest) = line.split_at(line.len() - scene.reached.get());
    let has = |verbs: Phrases| read.iter().any(|piece| verbs.has(piece.text));
    let hint = if read.last().is_some_and(|piece| piece.kind == Kind::Open) {
        HOW_TO_NOTE
    } else if has(ACCUSES) {
        HOW_TO_END_ACCUSATION
    } else if has(SUGGESTS) {
        HOW_TO_ANSWER
    } else {
        hint
    };
    let cannot = format!("Cannot read \"{}\"", quote(&joined(line)));
    if let Some(hedge) = rest.iter().find(|piece| is_hedge(piece)) {
        let hedge = quote(hedge.text);
        return unreadable(format!(
            "{cannot}: \"{hedge}\" may doubt or deny it, and only what is certain counts. {hint}"
        ));
    }
    let unknown_name = || unknown_player(rest, scene).or_else(|| unknown_card(line, scene));
    (hint != HOW_TO_NOTE).then(unknown_name).flatten().unwrap_or_else(|| {
        let place = match (read, rest) {
            ([], _) => String::new(),
            (_, []) => ", which ends too soon".into(),
            (_, [next, ..]) => format!(" from \"{}\" on", quote(next.text)),
        };
        let verbs = || VERBS.iter().flat_map(|verbs| verbs.0).copied();
        let is_slip =
            |word: &&str| verbs().all(|verb| verb != *word) && verbs().any(|verb| resembles(word, verb));
        let slip = rest.first().map(|piece| piece.text).filter(is_slip).filter(|_| !read.is_empty());
        unreadable(format!("{cannot}{place}. {hint}"))
            .suggesting(slip.map_or(Vec::new(), |it| nearest(it, verbs())))
    })
}

fn is_hedge(piece: &Piece<'_>) -> bool {
    let word = piece.text;
    let is_marked = word.len() > 1 && (word.ends_with('?') || word.starts_with(['!', '-', '?', '~', '¬']));
    piece.kind == Kind::Word && (is_marked || HEDGES.has(word))
}

/// The refusal of the words before a verb, if they name nobody.
fn unknown_player(rest: &[Piece<'_>], scene: &Scene<'_>) -> Option<Problem> {
    let is_verb = |at: &usize| VERBS.iter().any(|verbs| verbs.length_in(&rest[*at..]).is_some());
    let name = &rest[..(1..=run(rest).len().min(4)).find(is_verb)?];
    if MYSELF.length_in(name) == Some(name.len()) && scene.setup.me().is_none() {
        return Some(unreadable(format!("Say who \"{}\" is, with a line like \"Me: Ana\".", name[0].text)));
    }
    let is_grammar = [NOBODY, EVERYONE, FUNCTION_WORDS].iter().any(|words| words.length_in(name).is_some());
    scene.setup.find_holder(&joined(name)).err().filter(|_| !is_grammar).map(Problem::from)
}

/// The refusal of the last words that were tried as a card, if reading stopped in them.
fn unknown_card(line: &[Piece<'_>], scene: &Scene<'_>) -> Option<Problem> {
    let place = scene.sought_card.get();
    let run = run(&line[line.len().checked_sub(place)?..]);
    let belongs = |(at, piece): &(usize, &Piece<'_>)| match piece.kind {
        Kind::Word => !FUNCTION_WORDS.has(piece.text) || piece.text == "of",
        Kind::Stop => run[at - 1].text.len() <= 4,
        kind => kind == Kind::Quoted,
    };
    let name = &run[..run.iter().enumerate().take_while(belongs).count()];
    let stopped_within = place - name.len() < scene.reached.get();
    scene
        .setup
        .deck()
        .find(&joined(name))
        .err()
        .filter(|_| stopped_within && !name.is_empty())
        .map(Problem::from)
}
