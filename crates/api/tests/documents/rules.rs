//! Open hand sizes, and the rules that change what a suggestion tells.

use serde_json::json;
use whodunit_format::GameDocument;

use crate::{LOG, assert_refused, assert_same, read, warnings};

const TABLE: &str = "Players: Ana, Ben, Cy\n";
const FOUR: &str = "Players: Ana, Ben, Cy, Dee\n";

#[test]
fn a_game_that_uses_nothing_new_has_no_new_fields() {
    let document = json!(GameDocument::from(&read(LOG).unwrap()));
    assert_eq!(document["rules"], json!({"answering": "first"}));
    assert_eq!(document["players"][1], json!({"name": "Ben", "hand_size": 6}));
}

#[test]
fn open_hand_sizes_stay_open() {
    let game = read(format!("{FOUR}Me: Ana\nHand: Plum, Rope, Hall, Study")).unwrap();
    let document = GameDocument::from(&game);
    assert_eq!(json!(document.players[1]), json!({"name": "Ben", "hand_sizes": [4, 5]}));
    assert!(document.to_text().contains("Players: Ana (4), Ben (4 or 5), Cy (4 or 5), Dee (4 or 5)\n"));
    assert_refused("", &["Players: Ana (3 or 4), Ben, Cy, Dee"], &["3 or 4", "4 or 5"]);
    assert_refused(FOUR, &["Me: Ana\nHand: Plum, Rope, Hall"], &["Line 3", "4 or 5"]);
    assert_refused(TABLE, &["Hand of Ben: Plum, Rope, Hall, Study, Knife"], &["Line 2", "No even deal"]);
}

#[test]
fn rules_are_read_as_people_write_them() {
    for (rules, lines) in [
        (
            json!({"direction": "counterclockwise"}),
            &[
                "Rules: counterclockwise",
                "Direction: anticlockwise",
                "Direction: right",
                "Play goes to the right",
                "Play passes to the right.",
                "We went counter-clockwise",
                "Turn order: counterclockwise",
                "Direction: anticlockwise\nTurn order: Ben, Ana, Cy",
            ][..],
        ),
        (json!({}), &["Direction: clockwise", "Play goes to the left", "Turn order: Ana, Ben, Cy"]),
        (
            json!({"asking": "anyone"}),
            &["Rules: ask anyone", "Rules: you may ask any player", "You can ask anybody"],
        ),
        (
            json!({"answering": "everyone", "asking": "anyone", "question": "any_two"}),
            &[
                "Rules: any two cards, everyone answers and ask anyone",
                "Rules: everyone, ask anyone\nHouse rule: name any 2 cards",
            ],
        ),
    ] {
        let expected = read(json!({"players": ["Ana", "Ben", "Cy"], "rules": rules}).to_string());
        for line in lines {
            assert_eq!(read(format!("{line}\n{TABLE}")), expected, "{line}");
            assert_eq!(read(format!("{TABLE}{line}")), expected, "{line}");
        }
    }
    assert_same(
        "",
        "Players: Ana, Cy (5), Ben (7)",
        &["Turn order: Ana, Cy, Ben\nPlayers: Ana, Ben (7), Cy (5)"],
    );
}

#[test]
fn unclear_rules_are_refused() {
    let lines = [
        "Direction: anticlockwise?",
        "Rules: clockwise, counterclockwise",
        "Rules: ask anyone twice",
        "Turn order: Ana, Ben, Ben",
        "Turn order: Ana, Cy, Ben\nDirection: clockwise",
        "Turn order: Ana, Ben, Cy\nDirection: anticlockwise",
    ];
    assert_refused(TABLE, &lines, &["Line 2"]);
    assert_refused(TABLE, &["Ben has Rope\nPlay goes to the right"], &["Line 3", "from here on"]);
}

#[test]
fn passes_follow_the_direction() {
    let start = &format!("Rules: counterclockwise\n{FOUR}Ana suggests Plum, Rope, Hall: ");
    assert_same(start, "Dee passes, Cy passes, Ben shows", &["Ben shows, everyone else passed"]);
    assert_refused(start, &["Dee shows, everyone else passed"], &["not have been asked"]);

    let rounds = |askers: [&str; 3]| {
        askers.map(|it| format!("{it} suggests Plum, Rope, Hall: nobody shows\n")).concat().repeat(3)
    };
    let (forward, backward) = (rounds(["Ana", "Ben", "Cy"]), rounds(["Ana", "Cy", "Ben"]));
    assert_eq!(warnings(&format!("Rules: counterclockwise\n{TABLE}{backward}")), []);
    assert_eq!(warnings(&format!("Rules: counterclockwise\n{TABLE}{forward}")), [(3, "turn_order")]);
    assert_eq!(warnings(&format!("Rules: ask anyone\n{TABLE}{backward}")), []);
}

#[test]
fn where_anyone_may_be_asked_only_stated_passes_count() {
    let start = &format!("Rules: ask anyone\n{FOUR}Ana suggests Plum, Rope, Hall: ");
    assert_same(start, "Ben shows, Cy passes, Dee passes", &["Ben shows, everyone else passed"]);
    assert_same(start, "nobody shows", &["everyone passes", "Cy passes, everyone else passed"]);
    assert_refused(start, &["no card shown", "Cy passes, nobody shows"], &["Any player may be asked"]);
}

#[test]
fn a_suggestion_may_name_any_two_cards() {
    let start = &format!("Rules: any two cards\n{TABLE}");
    assert_same(
        start,
        "Ana suggests Rope, Knife: Cy shows\nBen suggests Plum, ?: Cy shows Green",
        &[
            "Ana asks about the knife and the rope -> Cy\nBen suggests ?, Plum: Cy shows Green",
            "Player,Card 1,Card 2,Shown by,Card\nAna,Rope,Knife,Cy\nBen,Plum,?,Cy,Green",
            "Player,Suspect,Weapon,Room,Shown by,Card\nAna,,\"Rope, Knife\",-,Cy\nBen,Plum,?,,Cy,Green",
        ],
    );
    assert_refused(
        start,
        &["Ana suggests Rope: Cy shows", "Ana suggests Plum, Rope, Hall: Cy shows"],
        &["two cards"],
    );
    assert_refused(start, &["Ana accuses Plum, Rope: wrong"], &["No room"]);
}

#[test]
fn where_anyone_is_asked_none_in_a_sheet_invents_no_passes() {
    let sheet =
        "Players:,Ana,Ben,Cy\nRules:,ask anyone\nPlayer,Suspect,Weapon,Room,Shown by\nAna,Plum,Rope,Hall,";
    assert!(crate::read(format!("{sheet}nobody")).is_ok());
    assert!(crate::read(format!("{sheet}none")).is_err());
}
