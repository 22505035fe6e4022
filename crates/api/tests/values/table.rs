use serde_json::{Value, json};
use whodunit_api::Budget;
use whodunit_api::table::{BotName, Help, Role, Stage, Table, TableAction, TableView};
use whodunit_format::{Code, parse_json};
use whodunit_play::{Bot, seeded};

use crate::{read, reopened};

fn create(options: Value) -> Table {
    Table::create(&read(options), &mut seeded(1, 0)).unwrap()
}

fn view(table: &Table, role: Role) -> TableView {
    table.view("id", 1, role, Some(&table.analyse(role.seat, Default::default(), &Budget::default())))
}

/// A move for the person whose view this is, who asks about the first candidates and accuses when certain.
fn person_move(view: &Value) -> Value {
    let (moves, report) = (&view["prompt"]["moves"], &view["report"]);
    if moves[0] == "show" {
        return json!({"type": "show", "card": view["prompt"]["cards"][0]});
    }
    if report["status"] == "solved" {
        return json!({"type": "accuse", "cards": report["envelope"]["has"], "why": "It is certain."});
    }
    if moves[0] == "suggest" {
        json!({"type": "suggest", "cards": ["Plum", "Rope", "Hall"]})
    } else {
        json!({"type": "pass"})
    }
}

#[test]
fn a_person_plays_a_whole_game_against_bots_across_saves() {
    let options = json!({"name": "Ana", "bots": ["logic", "matrix"], "start": true});
    let play = |between_moves: fn(&Table) -> Table| {
        let (mut table, mut rng) = (create(options.clone()), seeded(2, 0));
        while !table.is_over() {
            match table.bot_move(&mut rng, &Budget::default()) {
                Some(change) => table.apply(change).unwrap(),
                None => {
                    let seen = json!(view(&table, table.host()));
                    assert_eq!((&seen["waiting_for"], &seen["game"]["me"]), (&json!(["Ana"]), &json!("Ana")));
                    assert!(table.view("id", 1, Role::SPECTATOR, None).prompt.is_none());
                    table.act(table.host(), &TableAction::Play(read(person_move(&seen))), &mut rng).unwrap();
                }
            }
            table = between_moves(&table);
        }
        view(&table, table.host())
    };
    let end = play(reopened);
    assert_eq!(json!(end), json!(play(Table::clone)));
    assert_eq!(end.status, Stage::Finished);
    let result = end.result.unwrap();
    let winner = result.review.iter().find(|review| review.player == result.winner).unwrap();
    assert!(winner.could_have_known.is_some());
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut table = create(json!({"name": "Ana", "bots": ["paper"], "start": true}));
    let (before, host) = (json!(table), table.host());
    let play = |played| TableAction::Play(read(played));
    for (role, action, code) in [
        (Role::SPECTATOR, play(json!({"type": "pass"})), Code::Forbidden),
        (host, play(json!({"type": "show", "card": "Rope"})), Code::NotYourMove),
        (host, play(json!({"type": "suggest", "cards": ["Rope"]})), Code::IllegalMove),
        (host, play(json!({"type": "pass", "card": "Rope"})), Code::IllegalMove),
        (host, TableAction::Unseat(2), Code::AlreadyStarted),
        (host, TableAction::PutBotIn(3, BotName::Paper), Code::SeatNotFound),
    ] {
        let refusal = table.act(role, &action, &mut seeded(0, 0)).unwrap_err();
        assert!(refusal.is(code), "{refusal:?}");
        assert_eq!(json!(table), before);
    }
}

#[test]
fn the_first_saved_format_opens_and_a_damaged_one_is_refused() {
    let deck = json!({"categories": [{"name": "tool", "cards": ["Saw", "Axe", "Awl"]}]});
    let options = json!({"deck": deck, "rules": {"answering": "first"}, "leftovers": "dealt", "face_down": 0,
        "assistance": true, "turn_seconds": null, "bot_pause_ms": 800});
    let players = json!([{"name": "Ana", "hand": ["Saw"]}, {"name": "Bot", "hand": ["Axe"]}]);
    let changes = [
        json!({"seated": {"name": "Ana", "bot": null, "host": true}}),
        json!({"seated": {"name": "Bot", "bot": "paper", "host": false}}),
        json!({"dealt": {"setup": {"deck": deck, "players": players}, "envelope": ["Awl"]}}),
        json!({"moved": {"seat": 1, "played": {"type": "accuse", "cards": ["Awl"]}}}),
    ];
    let open = |order: &[usize]| {
        let changes: Vec<&Value> = order.iter().map(|&index| &changes[index]).collect();
        parse_json::<Table>(&json!({"format": 1, "options": options, "changes": changes}).to_string())
    };
    let table = open(&[0, 1, 2, 3]).unwrap();
    assert_eq!(view(&table, table.host()).result.unwrap().winner, "Ana");
    assert_eq!((table.options().help, table.options().peek), (Help::Advice, false));
    for (order, cause) in [
        (&[0, 2][..], "another table"),
        (&[0, 1, 2, 1], "dealt already"),
        (&[0, 1, 3], "not been dealt"),
        (&[1; 11], "seats are taken"),
    ] {
        let refusal = open(order).unwrap_err();
        assert!(refusal.detail.contains(cause), "{refusal}");
    }
}

#[test]
fn every_bot_can_be_seated_by_its_name() {
    for &bot in Bot::ALL {
        assert_eq!(Bot::from(read::<BotName>(json!(bot.name()))), bot);
    }
}
