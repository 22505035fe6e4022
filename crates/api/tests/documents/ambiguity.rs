//! A line with two meanings is refused, and the error gives the plain form of each.

use crate::{assert_refused, assert_same, read};

const TABLE: &str = "Players: Ana, Ben, Cy\nMe: Ana\n";
const PAWNS: &str = "Players: Scarlet, Mustard, Plum, Green\nFace down: 2\n";

#[test]
fn it_after_a_show_may_be_the_shown_card() {
    let shown = &format!("{TABLE}I suggest Green, Knife, Hall. Cy showed me a card");
    assert_refused(
        shown,
        &[
            ". It was the knife",
            "\nit's the dagger",
            "\nCy rolls 4\nBen lacks Rope\nThe weapon was the Knife",
        ],
        &["\"Cy has Knife\"", "\"envelope has Knife\""],
    );
    assert_refused(
        shown,
        &[". It wasn't the Hall"],
        &["\"Cy has one of Mr. Green, Knife\"", "envelope lacks Hall"],
    );
    assert_refused(shown, &[". It was Green or the Hall", ". It was the Rope"], &["Cy has", "envelope has"]);
    assert_refused(TABLE, &["Ben has Rope or Hall. It is the Rope."], &["\"Ben has Rope\""]);
    assert_refused(TABLE, &["Ben suggests Plum, ?, Hall: nobody shows\nIt was the Rope"], &["forgotten"]);
    assert_refused(
        TABLE,
        &["Ben accuses Plum, Rope, Hall: wrong. It was the Rope."],
        &["envelope lacks Rope"],
    );

    assert_same(shown, "\nenvelope has Knife", &[". The murder weapon is the knife"]);
    assert_same(shown, "\nenvelope has Plum", &["\nIt was Plum"]);
    assert_same(shown, "\nsolution is Green, Rope, Study", &[". It was Green with the Rope in the Study"]);
    let unanswered = &format!("{TABLE}I suggest Green, Knife, Hall: nobody shows");
    assert_same(unanswered, "\nenvelope has Green", &[". So it was Green."]);
}

#[test]
fn a_label_does_not_say_whose_card_it_is() {
    let labels = ["Weapon: Knife", "The weapon: knife", "Seen: Knife", "My weapon: Knife", "It: Knife"];
    assert_refused(TABLE, &labels, &["\"envelope has Knife\"", "\"Hand:\""]);
    assert_refused(
        TABLE,
        &["Place: Study", "Room: Study", "Suspect: Plum", "Murderer: Plum"],
        &["envelope has"],
    );
    assert_refused(TABLE, &["The location is the Study"], &[]);
    assert_same(TABLE, "solution is Plum, Rope, Hall", &["Solution: Plum, Rope, Hall"]);
    assert_refused(
        TABLE,
        &[
            "Cy: Green, Knife, Hall",
            "Cy: Green, Knife, Hall (none)",
            "Cy: Green, Knife, Hall - no cards shown",
        ],
        &["\"Cy suggests Mr. Green, Knife, Hall", "\"Cy lacks Mr. Green, Knife, Hall\""],
    );
}

#[test]
fn brackets_may_mean_all_or_one() {
    let lists = [
        "{Knife, Hall}",
        "[Knife, Hall]",
        "(Knife, Hall)",
        "<Knife, Hall>",
        "{ Knife, Hall }",
        "【Knife, Hall】",
    ];
    assert_refused(
        &format!("{TABLE}Cy has "),
        &lists,
        &["\"Cy has Knife, Hall\"", "\"Cy has one of Knife, Hall\""],
    );
    assert_refused(
        TABLE,
        &["Cy has Plum, Knife/Hall", "Cy has Knife or Hall, Plum", "Cy has Knife nor Hall"],
        &["two ways"],
    );
    assert_refused(TABLE, &["Cy has no Knife, Hall"], &["\"Cy has none of Knife, Hall\""]);
    assert_refused(TABLE, &["Cy has Knife :)", "Cy has Knife (ignored"], &["bracket"]);
}

#[test]
fn what_is_struck_out_does_not_count() {
    for word in [
        "H\u{336}a\u{336}l\u{336}l\u{336}",
        "Ha\u{338}ll",
        "~~Hall~~",
        "~Hall~",
        "<s>Hall</s>",
        "<DEL>Hall</DEL>",
    ] {
        let lines = [format!("Cy has Knife, {word}"), format!("Face up: {word}")];
        assert_refused(TABLE, &[&lines[0], &lines[1]], &["struck out"]);
        assert_refused("Players: Ana, Ben, ", &[word], &["struck out"]);
    }
}

#[test]
fn a_blank_is_not_a_shown_card() {
    let asked = &format!("{TABLE}Ana suggests Green, Knife, Hall: ");
    let dashes = ["Cy showed --", "Cy showed me —", "Cy shows (-)", "Ben showed - Cy showed the Knife"];
    assert_refused(asked, &dashes, &["passes\" or \"", " shows\""]);
    assert_refused(
        asked,
        &["Cy showed:", "Cy showed /", "Cy showed ___", "Cy showed me ---", "Cy showed...", "Cy showed ✗"],
        &[],
    );
    assert_refused(asked, &["Ben passes (no card shown)"], &["\"Ben passes\"", "\"nobody shows\""]);
    assert_same(asked, "nobody shows", &["Ben passes, Cy passes, no card shown", "none"]);
}

#[test]
fn an_answer_beside_a_shown_card_may_be_no_show() {
    let asked = &format!("{TABLE}Ana suggests Green, Knife, Hall: ");
    let answers = ["Ben responded, Cy showed the Knife", "Cy shows, so Ben has the Hall"];
    assert_refused(asked, &answers, &["\"Ben shows\"", "\"Ben passes\""]);
}

#[test]
fn an_arrow_between_facts_may_be_a_condition() {
    let lines = ["Ben has Rope -> Cy has Hall", "Ben has Rope | Cy has Hall", "Ben has Rope (Cy has Hall)"];
    assert_refused(TABLE, &lines, &[]);
    assert_refused(
        TABLE,
        &["Ben has one of Rope, Hall, ...", "Ben has one of Rope, Hall…", "Ben has Rope/"],
        &[],
    );
}

#[test]
fn an_abbreviation_must_fit_one_card() {
    assert_refused(TABLE, &["Cy has Rev", "Cy lacks the rev", "Face up: Rev"], &["Mr. Green or Revolver"]);
    let header = "Deck: master-detective\nPlayers: Ana, Ben, Cy\n";
    assert_refused(header, &["Cy has Pea", "Face up: Pea"], &["Mrs. Peacock or Miss Peach"]);
    assert_refused(header, &["Cy has M"], &["could be"]);
    assert_refused(TABLE, &["Cy has Kn", "Cy has Knife, may", "Cy has Green may"], &[]);
    let header = "Players: Louise, Ben, Cy\nLouise suggests Plum, Rope, Lounge: ";
    assert_refused(header, &["Cy showed Lou"], &["the card Lounge", "the player Louise"]);
}

#[test]
fn a_pawns_name_may_be_the_player_or_the_card() {
    let asked = &format!("{PAWNS}Scarlet suggests Scarlet, Knife, Hall");
    assert_refused(
        asked,
        &[
            ": Mustard disproved Scarlet",
            ", Mustard showed Miss Scarlet",
            ". Mustard shows Scarlet.",
            ": Mustard showed Scarlet and Plum passed",
            ": Mustard shows -> Scarlet",
            ": refuted by Mustard (Scarlet)",
        ],
        &["\": Mustard shows Miss Scarlet\"", "\": Mustard shows\""],
    );
    assert_refused(
        asked,
        &[": Mustard did not show Scarlet", ": nobody showed Scarlet"],
        &["lacks Miss Scarlet"],
    );
    assert_same(
        asked,
        ": Mustard shows Miss Scarlet",
        &[
            ": Mustard shows Scarlet",
            "\nMustard shows Miss Scarlet",
            ": Mustard showed her Scarlet",
            ": Mustard showed Scarlet to Scarlet",
            ": Mustard refuted with Scarlet",
        ],
    );
    assert_same(asked, ": Mustard shows", &[": Mustard showed Scarlet a card", " -> Mustard"]);

    let asked = &format!("{PAWNS}Scarlet suggests Plum, Knife, Hall");
    assert_same(asked, ": Mustard shows", &[". Mustard refuted Scarlet."]);
    assert_same(
        asked,
        ": Mustard shows Plum",
        &[". Mustard showed Plum.", ": Mustard showed Plum to Scarlet"],
    );
    assert_refused(asked, &[": Plum", " -> Plum"], &["the player Plum", "the card Professor Plum"]);
    assert_refused(asked, &[": Mustard shows, Plum, Green pass"], &["next player"]);
    assert_refused(PAWNS, &["Mustard showed Plum"], &["\"Mustard has Professor Plum\"", "the player Plum"]);
}

#[test]
fn a_line_above_the_header_that_may_bear_on_the_game_is_no_title() {
    for line in [
        "Order of play: Ana, Cy",
        "Reihenfolge: Ana, Ben, Cy",
        "Sens: antihoraire",
        "We went counter-clockwise at first",
        "Play passes to the right, I think",
        "Notes: we answer backwards",
        "Ana, Cy, Ben",
        "Ana -> Cy",
        "Cy plays after Ana",
        "Game ↺",
        "House rules tonight",
        "Ben 5, Cy 7",
        "Ben left early",
        "Ben didn't play",
        "Play proceeds right",
        "Cy",
        "I am Ben",
        "Playing without the Rope",
        "No Ballroom",
        "Rope ✓",
        "Ben = Rope",
        "Knife",
        "{Face down}: 3",
        "Game: Star Wars",
    ] {
        assert_eq!(
            read(format!("{line}\n{TABLE}")).map_err(|problem| problem.line).err(),
            Some(Some(1)),
            "{line}"
        );
    }
}

#[test]
fn a_doubt_in_the_header_is_refused() {
    let lines = ["Me: Ana?", "Me?: Ana", "Deck: 2016?", "Face up: [Rope], Hall, Plum", "Hand of Ben?: Rope"];
    assert_refused("Players: Ana, Ben, Cy\n", &lines, &["Line 2: "]);
}

#[test]
fn a_sentence_may_only_repeat_the_turn_or_the_move_before_it() {
    let asked = |answer| format!("{TABLE}Ben suggests Green, Knife, Hall: {answer}\n");
    assert_refused(
        &asked("nobody shows"),
        &["Nobody has Green, Knife, Hall", "No one has the Knife"],
        &["\"Ben lacks"],
    );
    assert_same(
        &asked("nobody shows"),
        "Ana lacks Rope\nBen lacks Rope\nCy lacks Rope",
        &["Nobody has Rope"],
    );
    assert_refused(&asked("Cy shows"), &["Cy had Green, Knife, Hall"], &["Cy has one of"]);
    assert_refused(TABLE, &["Ben moves to the Study\nThe room is the Study"], &["envelope has Study"]);
    assert_refused(
        TABLE,
        &["Weapon is Knife", "Suspect is Green", "Location is the Hall"],
        &["envelope has", "Hand:"],
    );
}
