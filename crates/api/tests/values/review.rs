//! Tables with a known deal: what their review finds, and what a sheet rules out.

use serde_json::{Value, json};
use whodunit_api::Budget;
use whodunit_api::table::{Role, Table};
use whodunit_format::Code;
use whodunit_play::seeded;

use crate::{read, reopened};

const ENVELOPE: [&str; 3] = ["Professor Plum", "Wrench", "Study"];

/// Ana, Ben and Cy, in seats 1 to 3, after `moves`.
fn table(assistance: bool, moves: &[(u32, Value)]) -> Table {
    let options = json!({"deck": "classic", "rules": {"answering": "first"}, "leftovers": "dealt", "face_down": 0,
        "assistance": assistance, "turn_seconds": null, "bot_pause_ms": 0});
    let players = json!([
        {"name": "Ana", "hand": ["Scarlett", "Mustard", "Knife", "Rope", "Hall", "Lounge"]},
        {"name": "Ben", "hand": ["White", "Green", "Revolver", "Kitchen", "Ballroom", "Library"]},
        {"name": "Cy", "hand": ["Peacock", "Candlestick", "Lead Pipe", "Conservatory", "Dining Room", "Billiard Room"]},
    ]);
    let seated = ["Ana", "Ben", "Cy"]
        .map(|name| json!({"seated": {"name": name, "bot": null, "host": name == "Ana"}}));
    let dealt = json!({"dealt": {"setup": {"players": players}, "envelope": ENVELOPE}});
    let moved = moves.iter().map(|(seat, played)| json!({"moved": {"seat": seat, "played": played}}));
    let changes: Value = seated.into_iter().chain([dealt]).chain(moved).collect();
    read(json!({"format": 1, "options": options, "changes": changes}))
}

fn view(table: &Table, seat: u32) -> Value {
    let analysis = table.analyse(Some(seat), Default::default(), &Budget::default());
    json!(table.view("id", 1, Role::new(Some(seat), false), Some(&analysis)))
}

fn suggest(cards: [&str; 3]) -> Value {
    json!({"type": "suggest", "cards": cards})
}

fn accuse(cards: [&str; 3]) -> Value {
    json!({"type": "accuse", "cards": cards})
}

fn show(card: &str) -> Value {
    json!({"type": "show", "card": card})
}

fn pass() -> Value {
    json!({"type": "pass"})
}

#[test]
fn the_review_finds_a_missed_win_a_wasted_question_and_an_accusation_against_the_sheet() {
    let asked_twice = ["White", "Knife", "Hall"];
    let moves = [
        &[(1, suggest(asked_twice)), (2, show("White")), (1, pass())][..],
        &[(2, accuse(["Green", "Wrench", "Study"]))],
        &[(3, suggest(["Scarlett", "Wrench", "Study"])), (1, show("Scarlett")), (3, pass())],
        &[(1, suggest(asked_twice)), (2, show("White")), (1, pass())],
        &[(3, suggest(ENVELOPE)), (3, pass())],
        &[(1, suggest(ENVELOPE)), (1, accuse(ENVELOPE))],
    ];
    let table = table(false, &moves.concat());
    let review = view(&table, 1)["result"]["review"].take();
    assert_eq!(review, view(&reopened(&table), 2)["result"]["review"]);
    let [ana, ben, cy] = [0, 1, 2].map(|seat| &review[seat]);
    let moment = |review: &Value, after: usize| {
        let mut moments = review["moments"].as_array().unwrap().iter();
        moments.find(|moment| moment["after"] == after).unwrap_or_else(|| panic!("{review}")).clone()
    };
    let says = |text: &Value, words: &str| assert!(text.as_str().unwrap().contains(words), "{text}");

    assert_eq!(
        ana["summary"],
        "Ana could have known after turn 6, from their own suggestion. Ana won at the first chance."
    );
    says(&moment(ana, 3)["why"], "Ana could already tell that Ben had Mrs. White");
    assert_eq!(moment(ana, 3)["better"]["type"], "suggest");
    says(&moment(ben, 1)["why"], "What Ben had seen ruled out Mr. Green. A suggestion costs nothing");
    assert_eq!([&cy["could_have_known"], &cy["missed_turns"]], [5, 1]);
    assert_eq!([&moment(cy, 5)["played"], &moment(cy, 5)["better"]], [&pass(), &accuse(ENVELOPE)]);
}

#[test]
fn a_sheet_rules_out_what_was_seen_and_with_assistance_what_follows() {
    // Ben shows Cy one of three cards, of which Ana later sees two with Cy.
    let moves = [
        (1, suggest(["White", "Knife", "Hall"])),
        (2, show("White")),
        (1, pass()),
        (2, accuse(["Peacock", "Wrench", "Study"])),
        (3, pass()),
        (1, pass()),
        (3, suggest(["Plum", "Revolver", "Study"])),
        (2, show("Revolver")),
        (3, pass()),
        (1, pass()),
        (3, suggest(["Green", "Candlestick", "Conservatory"])),
        (2, show("Green")),
        (3, pass()),
        (1, suggest(["Scarlett", "Candlestick", "Hall"])),
        (3, show("Candlestick")),
        (1, pass()),
        (3, pass()),
        (1, suggest(["Scarlett", "Knife", "Conservatory"])),
        (3, show("Conservatory")),
    ];
    let [unaided, aided] =
        [false, true].map(|assistance| view(&table(assistance, &moves), 1)["ruled_out"].take());
    let holder = |ruled_out: &Value, card: &str| {
        ruled_out["cards"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["card"] == card)
            .map(|it| it["holder"].clone())
    };
    let holders =
        |ruled_out| ["Rope", "Mrs. White", "Mr. Green", "Revolver"].map(|card| holder(ruled_out, card));
    assert_eq!(holders(&unaided), [Some(json!("Ana")), Some(json!("Ben")), None, None]);
    assert_eq!(holders(&aided), [Some(json!("Ana")), Some(json!("Ben")), Some(json!("Ben")), None]);
    assert_eq!(unaided["accusations"], json!([["Mrs. Peacock", "Wrench", "Study"]]));
}

#[test]
fn the_prompt_offers_no_suggestion_that_the_log_has_no_room_for() {
    let own = [
        ["Scarlett", "Knife", "Hall"],
        ["White", "Revolver", "Kitchen"],
        ["Peacock", "Candlestick", "Conservatory"],
    ];
    let turns = (1..=3).zip(own).cycle().flat_map(|(seat, cards)| [(seat, suggest(cards)), (seat, pass())]);
    let prompt = |events: usize| {
        let table = table(false, &turns.clone().take(2 * events).collect::<Vec<_>>());
        view(&table, table.awaited().unwrap().seat)["prompt"]["moves"].take()
    };
    assert_eq!(
        [prompt(4983), prompt(4984)],
        [json!(["suggest", "accuse", "pass"]), json!(["accuse", "pass"])]
    );
}

#[test]
fn no_hand_is_dealt_empty_and_no_name_is_seated_twice() {
    let create = |options| Table::create(&read(options), &mut seeded(1, 0));
    for options in [json!({"face_down": 17}), json!({"face_down": 16, "bots": ["paper", "paper", "paper"]})] {
        assert!(create(options).unwrap_err().is(Code::InvalidOption));
    }
    let full = create(json!({"name": "Ana", "bots": ["paper"], "face_down": 16})).unwrap();
    assert!(full.seat_guest("Cy").unwrap_err().is(Code::TableFull));

    let mut table = create(json!({"name": "Ben"})).unwrap();
    for unseen in "\u{3164}\u{ffa0}\u{115f}\u{34f}\u{2800}\u{e0100}\u{180b}\u{17b4}\u{200b}".chars() {
        assert!(table.seat_guest(&format!("B{unseen}en")).unwrap_err().is(Code::NameTaken), "{unseen:?}");
        for name in [format!("{unseen}"), format!("nobody{unseen}")] {
            assert!(table.seat_guest(&name).unwrap_err().is(Code::InvalidName), "{name:?}");
        }
    }
    // An earlier version seated such names.
    table.apply(read(json!({"seated": {"name": "Ben\u{3164}", "bot": "paper", "host": false}}))).unwrap();
    table.act(table.host(), &whodunit_api::table::TableAction::Start, &mut seeded(1, 0)).unwrap();
    assert_eq!(reopened(&table).seats().count(), 2);
}

#[test]
fn a_series_on_one_device_keeps_the_score_and_passes_the_first_turn_round() {
    let mut rng = seeded(3, 0);
    let mut table =
        Table::create(&read(json!({"bots": ["paper", "logic", "paper"], "start": true})), &mut rng).unwrap();
    let mut wins = [0; 3];
    for game in 0..4 {
        assert_eq!(table.awaited().unwrap().seat, game % 3 + 1);
        while let Some(change) = table.bot_move(&mut rng, &Budget::default()) {
            table.apply(change).unwrap();
        }
        let end = table.view("id", 1, Role::SPECTATOR, None);
        wins[end.seats.iter().position(|seat| seat.name == end.result.as_ref().unwrap().winner).unwrap()] +=
            1;
        assert_eq!(end.seats.iter().map(|seat| seat.wins).collect::<Vec<_>>(), wins);
        table = reopened(&table.play_again(&mut rng).unwrap());
    }
}
