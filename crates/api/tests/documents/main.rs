//! Documents are read as people write them, and refused with the place and the cause.

mod ambiguity;
mod batch;
mod counts;
mod decks;
mod encoding;
mod json;
mod languages;
mod notes;
mod round_trip;
mod rules;
mod sentences;
mod sheets;
mod styles;
mod text;

use serde_json::{Value, json};
use whodunit_core::Game;
use whodunit_format::{GameInput, Problem};

fn read(bytes: impl AsRef<[u8]>) -> Result<Game, Problem> {
    GameInput::read(bytes.as_ref())?.to_game()
}

/// Checks that each of `others` gives the same game after `start` as `plain` does.
#[track_caller]
fn assert_same(start: &str, plain: &str, others: &[&str]) {
    let expected = read(format!("{start}{plain}")).unwrap();
    for other in others {
        assert_eq!(read(format!("{start}{other}")).as_ref(), Ok(&expected), "{other}");
    }
}

/// Checks that each text is refused with an error that has all of `words`.
#[track_caller]
fn assert_refused(start: &str, texts: &[&str], words: &[&str]) {
    for text in texts {
        let Err(problem) = read(format!("{start}{text}")) else { panic!("{text} is accepted") };
        assert!(words.iter().all(|word| problem.detail.contains(word)), "{text}: {problem}");
    }
}

/// The line and the kind of each warning.
fn warnings(text: &str) -> Vec<(u32, &'static str)> {
    let imported = GameInput::from(text).import(None).unwrap();
    imported.warnings.iter().map(|warning| (warning.line.unwrap(), warning.code.as_str())).collect()
}

const LOG: &str = "\
Deck: classic
Players: Ana (6), Ben (6), Zoé (6)
Me: Ana
Hand: Mustard, Candlestick, Revolver, Ballroom, Library, Lounge

Ana suggests Peacock, Rope, Study: Zoé shows Rope
Ben suggests Scarlet, Knife, Hall: Zoé shows
Zoé suggests Peacock, Lead Pipe, Study: nobody shows
Ben accuses Peacock, Wrench, Study: wrong
";

/// The same game as [`LOG`].
fn document() -> Value {
    json!({
        "players": ["Ana", "Ben", "Zoé"],
        "me": "Ana",
        "hand": ["Mustard", "Candlestick", "Revolver", "Ballroom", "Library", "Lounge"],
        "events": [
            {"type": "suggestion", "by": "Ana", "cards": ["Peacock", "Rope", "Study"], "refuted_by": "Zoé", "shown": "Rope"},
            {"type": "suggestion", "by": "Ben", "cards": ["Scarlet", "Knife", "Hall"], "refuted_by": "Zoé"},
            {"type": "suggestion", "by": "Zoé", "cards": ["Peacock", "Lead Pipe", "Study"], "refuted_by": "nobody"},
            {"type": "accusation", "by": "Ben", "cards": ["Peacock", "Wrench", "Study"], "correct": false},
        ],
    })
}

/// `text` in each form that needs no named encoding.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    vec![
        text.into(),
        marked.clone().into(),
        text.replace('\n', "\r\n").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ]
}
