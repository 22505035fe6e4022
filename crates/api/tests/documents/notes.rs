//! Ordinary notes are read, what is skipped is reported, and errors do not mislead.

use whodunit_format::{GameDocument, GameInput};

use crate::{assert_same, read, warnings};

const TABLE: &str = "Players: Ana, Ben, Cy\nMe: Ana\n";

#[test]
fn moves_and_rolls_are_skipped_with_a_warning() {
    let turn = "Cy suggests White, Knife, Study: Ana shows Knife\n";
    for line in [
        "Ben rolled a 9",
        "I roll 3+4, move to the Kitchen and end my turn",
        "Ben throws two and five. Ben enters the Hall.",
        "Ben takes the secret passage from the Study to the Kitchen",
        "Ben moves 4 spaces towards the Lounge",
        "Ben leaves the Hall",
        "Ben passes the turn",
        "Ben's turn:",
    ] {
        let log = format!("{TABLE}{turn}{line}\nAna passes\n{turn}");
        assert_eq!(read(&log), read(format!("{TABLE}{turn}{turn}")), "{line}");
        assert_eq!(warnings(&log), [(4, "unread"), (5, "unread")], "{line}");
    }
    assert_same(
        TABLE,
        turn,
        &[
            "Cy rolls 8, moves into the Study and suggests White with the Knife: I show the Knife",
            "Cy stays in the Study and suggests White, Knife, Study: I show the Knife",
        ],
    );
}

#[test]
fn a_move_hides_no_answer() {
    for lines in [
        "Cy suggests White, Knife, Study: Ana passes\nCy rolls 3\nBen passes",
        "Cy suggests White, Knife, Study\nCy rolls 3\nAna shows",
        "Cy rolls 3\nBen has none",
        "Cy rolls 3 and has the Rope",
        "Cy moves to the Rope",
    ] {
        assert!(read(format!("{TABLE}{lines}")).is_err(), "{lines}");
    }
}

#[test]
fn the_warnings_about_skipped_lines_are_bounded() {
    let imported =
        GameInput::from(&*format!("{TABLE}{}", "Ben rolls 7\n".repeat(5000))).import(None).unwrap();
    assert_eq!(imported.warnings.len(), 201);
    assert!(imported.warnings[200].detail.starts_with("Line 203: From here on, 4,800 more lines"));
}

#[test]
fn warnings_are_exported_as_comments() {
    let imported = GameInput::from(&*format!("Friday\n{TABLE}")).import(None).unwrap();
    let text = GameDocument { warnings: imported.warnings, ..GameDocument::from(&imported.game) }.to_text();
    assert!(text.contains("\n# Warning: Line 1: \"Friday\""), "{text}");
    assert_eq!((read(&text), warnings(&text)), (Ok(imported.game), vec![]));
}

#[test]
fn rounds_against_the_seating_order_are_a_warning() {
    let warned = |players: &str, askers: &str| {
        let turns: String =
            askers.chars().map(|by| format!("{by} suggests Plum, Rope, Hall: nobody shows\n")).collect();
        warnings(&format!("Players: {players}\n{turns}"))
    };
    for (players, askers) in
        [("A, B, C", "ACBACB"), ("A, B, C, D, E, F", "ABDCEFABDCEF"), ("A, B, C, D, E, F", "FECBAFDCAEDBA")]
    {
        assert_eq!(warned(players, askers), [(2, "turn_order")], "{askers}");
    }
    for (players, askers) in [
        ("A, B, C", "ACBA"),
        ("A, B, C", "ABCABCABCACBACBCABC"),
        ("A, B, C, D, E, F", "ACEACEBDFBDF"),
        ("A, B", "BABABA"),
    ] {
        assert_eq!(warned(players, askers), [], "{askers}");
    }
}

#[test]
fn everyday_phrases() {
    assert_same(TABLE, "Ana lacks Hall\nBen lacks Hall\nCy lacks Hall", &["No one holds the hall."]);
    assert_same(
        TABLE,
        "Cy has Hall",
        &[
            "Cy showed everyone the Hall",
            "Cy reveals the Hall to all",
            "Cy has the Hall and reveals it to everyone",
        ],
    );
    assert_same(
        TABLE,
        "Cy accuses Plum, Knife, Hall: wrong",
        &[
            "Cy accuses Purple, Kni, Hall, was wrong and is eliminated",
            "Cy accuses Plum, Knife, Hall: wrong\nCy is out",
        ],
    );
    assert_same(
        TABLE,
        "Cy suggests Mustard, Candlestick, Conservatory: Ben shows",
        &[
            "Cy: Yellow, Candle, Conserv → Ben",
            "Cy suggests Must, Can, Con - Ben",
            "Cy suggests **_Mustard_**, *Candlestick, **Conservatory***: Ben shows (hidden)",
            "Cy suggests Mustard, Candlestick, Conservatory. Ben showed a card, but I couldn't see it.",
        ],
    );
    assert_same(
        TABLE,
        "Hand: Mustard, Plum, Rope, Wrench, Library, Study",
        &["Hand: Must, Purple, Rope, Wren, Lib and Stud"],
    );
    assert_same(
        TABLE,
        "Deck: 2016-fr",
        &["Edition: Édition 2016 (français)", "Deck: édition 2016 (Français)"],
    );
    assert_same("Players: A, B, C\nC suggests Plum, Rope, Hall: B ", "shows", &["showed a card"]);
}

#[test]
fn everyone_else_passes_only_if_they_were_asked() {
    let header = "Players: Ana, Ben, Cy, Dee\nFace down: 2\n";
    let all = &format!("Rules: everyone answers\n{header}Ben suggests Plum, Rope, Hall: ");
    let others = ["Dee shows, the others pass", "Dee shows\nNobody else could"];
    assert_same(all, "Cy passes, Dee shows, Ana passes", &others);
    assert_same(all, "Dee shows, Ana passes", &["Dee shows, everyone else passed (skipped: Cy)"]);

    let first = &format!("{header}Ben suggests Plum, Rope, Hall: ");
    assert_same(first, "Cy passes, Dee passes, Ana shows", &["Ana shows, everyone else passed"]);
    assert!(read(format!("{first}{}", others[0])).unwrap_err().detail.contains("Ana sits after Dee"));
}

#[test]
fn a_notation_that_is_not_read_gets_one_error() {
    for (lines, words) in [
        ("Ana Ben Cy\nSuspects\nGreen x x o\nKnife\nLead Pipe ✔️ ✖️", "grid of ticks"),
        ("| Card | Ana | Ben |\n|---|---|---|\n| Green | ✅ | ❌ |\n| Knife | | ❌ |", "grid of ticks"),
        ("B>A: Green Knife Hall\nC>B: Plum Rope Study (Rope)\nA>-: Plum Rope Hall", "shorthand"),
        ("1 B Gr Kn Ha A\n2 C Pl Ro St -", "shorthand"),
    ] {
        let problem = read(format!("{TABLE}{lines}")).unwrap_err();
        assert!(problem.detail.contains(words) && problem.errors.is_empty(), "{lines}: {problem}");
    }
    assert!(read(",Ana,Ben,Cy\nGreen,X,,\nKnife,,X,").unwrap_err().detail.contains("grid of ticks"));
}

#[test]
fn an_error_calls_no_ordinary_word_a_name_or_a_typing_error() {
    for line in [
        "Cy has about one of Knife, Hall",
        "Cy has just the Knife",
        "Cy has 3 cards",
        "Cy has won",
        "I gave Cy the Knife",
        "I gave the Knife",
        "Later Cy has the Knife",
        "Someone has the Knife",
        "Ben suggests Plum, Rope, Hall: Cy shrugs",
    ] {
        let problem = read(format!("{TABLE}{line}")).unwrap_err();
        assert!(
            problem.detail.contains("Cannot read") && problem.suggestions.is_empty(),
            "{line}: {problem}"
        );
    }
}

/// The error shows that parsing stopped at a limit. In quadratic time, the longer texts would take minutes.
#[test]
fn what_cannot_be_valid_is_refused_early() {
    let asked = "Ben suggests Plum, Rope, Hall\n";
    for (start, repeated, count, end, words) in [
        (asked, "I pass\n", 100_001, "", "at most 100,000 lines"),
        (asked, "I pass\n", 20_000, "", "more answers than"),
        (asked, "I pass, ", 20_000, "I pass", "at most 5,000"),
        ("", "I roll\n", 20_000, "", "at most 10,000"),
        ("Ben has ", "Rope or ", 20_000, "Hall", "Cannot read"),
        ("Ben suggests ", "Rope ? ", 20_000, ": Cy shows", "Cannot read"),
        ("Ben has Ro", "\u{323}\u{301}", 50_000, "pe", "no card"),
        ("Ben has ", "„", 100_000, "", "not closed"),
        ("Ben has ", "*_", 50_000, "", "Cannot read"),
        ("Face up: ", "Rpoe, ", 20_000, "", "more than 128"),
        ("Face up: ", "Rope and ", 20_000, "Hall", "twice"),
        ("", "Hand of Bem: Rope\n", 20_000, "", "Line 3"),
        ("", "Category a: b\n", 20_000, "", "at most 8"),
    ] {
        let problem = read(format!("{TABLE}{start}{}{end}", repeated.repeat(count))).unwrap_err();
        assert!(problem.detail.contains(words) && problem.detail.len() < 1000, "{repeated}: {problem}");
    }
}
