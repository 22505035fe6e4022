//! What a short request can expand to.

use std::io::Write;
use std::process::{Command, Stdio};

use rand::SeedableRng;
use serde_json::{Value, json};
use whodunit_api::Budget;
use whodunit_api::table::Table;
use whodunit_format::parse_json;

use super::{header, import, large_notebook, letters, line, log, marked_game};
use crate::client::{Client, assert_refused, events, has, serve};
use crate::database::Database;
use crate::server::Server;

#[test]
fn every_interface_refuses_a_game_that_expands_too_far() {
    let server = Server::start();
    let ana = Client::notebook(&server);
    let text = log('\u{1}', 250);
    let mut document = server.send("POST", "/v1/normalize", &[], header('\u{1}')).ok();
    let cards: Vec<_> = (0..128).map(letters).collect();
    document["events"] = json!(vec![json!({"type": "has_one_of", "player": "Ben", "cards": cards}); 250]);

    for game in [json!(text), document] {
        for path in ["/v1/notebooks", "/v1/normalize", "/v1/deduce", "/v1/cnf"] {
            assert_refused(&server.post(path, &game), 413, "too_large");
        }
        assert_refused(&server.post("/v1/advise", &json!({"game": game})), 413, "too_large");
        let claimed = json!({"game": game, "claim": "Ben has qa"});
        assert_refused(&server.post("/v1/explain", &claimed), 413, "too_large");
        assert_eq!(server.post("/v1/check", &json!({"game": game})).ok()["error"]["code"], "too_large");
        assert_refused(&ana.call(&server, "PUT /game", &[], &game), 413, "too_large");
    }
    let empty = Client::admitted(&import(&server, &header('\u{1}')));
    let imagined = empty.call(&server, "POST /what-if", &[], &json!({"events": vec![line(); 250]}));
    assert_refused(&imagined, 413, "too_large");
    let imagined =
        ana.call(&server, "POST /what-if", &[], &json!({"events": vec![has("Ben", "Plum"); 5002]}));
    assert_eq!(imagined.problem(413)["pointer"], "/events/5000");

    let mut command = Command::new(env!("CARGO_BIN_EXE_whodunit"));
    let mut child =
        command.args(["deduce", "-"]).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let complaint = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(complaint.contains("the limit is 16 MiB"), "{complaint}");
}

#[track_caller]
fn assert_exports_come_back(server: &Server, owner: &Client) {
    let game = owner.ask(server, "GET /export").ok();
    for format in ["json", "text", "csv"] {
        let export = owner.ask(server, &format!("GET /export?format={format}"));
        assert!(Client::admitted(&import(server, &export.text)).first["game"] == game, "{format}");
    }
}

#[test]
fn a_notebook_grows_only_as_far_as_each_export_can_be_imported() {
    let server = Server::start_with(&["--request-timeout", "600"], &[]);
    // JSON is the longest with hyphens, and a spreadsheet with quotes. A log escapes what JSON does not.
    for (padding, events) in [('-', 156), ('"', 51), ('\u{7f}', 25)] {
        let ana = Client::admitted(&import(&server, &log(padding, events)));
        let refusal = (0..4).map(|_| ana.append(&server, &json!(line()))).find(|reply| reply.status != 200);
        assert_refused(&refusal.expect("the notebook fills up"), 413, "too_large");
        assert_exports_come_back(&server, &ana);
    }
}

#[test]
fn longer_names_cannot_take_a_notebook_past_the_limit() {
    let server = Server::start();
    let ana = Client::admitted(&import(&server, &log('_', 30)));
    let setup = server.send("POST", "/v1/normalize", &[], header('\u{1}')).ok();
    assert_refused(&ana.call(&server, "PUT /setup", &[], &setup), 413, "too_large");
}

#[test]
fn a_device_can_sync_a_notebook_of_any_size() {
    let server = Server::start();
    let ana = large_notebook(&server);
    let mut game = ana.first["game"].clone();
    game["events"].as_array_mut().unwrap().pop();
    let pushed = ana.call(&server, "PUT /sync", &[], &json!({"base": ana.first["game"], "game": game}));
    assert_eq!(events(&pushed.ok()).len(), 127);

    let mut grown = game.clone();
    grown["events"] = json!(vec![&game["events"][0]; 170]);
    let pushed = ana.call(&server, "PUT /sync", &[], &json!({"base": game, "game": grown}));
    assert_refused(&pushed, 413, "too_large");
}

#[test]
fn the_largest_ordinary_game_is_stored_and_comes_back() {
    let card = |kind, number: usize| format!("Card {} of kind {kind}", number % 18);
    let category = |kind: usize| {
        let cards: Vec<_> = (0..18).map(|number| card(kind, number)).collect();
        // Together these are longer than a spreadsheet's row of column names may be.
        json!({"name": "種".repeat(99) + &"一二三四五六七"[3 * kind..][..3], "cards": cards})
    };
    let players: Vec<_> = (0..7).map(|seat| format!("Player {seat}")).collect();
    let turn = |turn: usize| {
        let cards: Vec<_> = (0..7).map(|kind| card(kind, turn + kind)).collect();
        let (by, refuter) = (&players[turn % 7], &players[(turn + 1) % 7]);
        json!({"type": "suggestion", "by": by, "cards": cards, "refuted_by": refuter})
    };
    let deck = json!({"categories": (0..7).map(category).collect::<Vec<_>>()});
    let game = json!({"deck": deck, "players": players, "events": (0..5000).map(turn).collect::<Vec<_>>()});
    let server = Server::start_with(&["--work", "1000"], &[]);
    assert_exports_come_back(&server, &Client::admitted(&server.post("/v1/notebooks", &game)));
}

#[test]
fn a_larger_notebook_from_before_the_limit_opens_and_can_shrink() {
    let database = Database::sqlite();
    let ana = Client::admitted(&serve(&database).post("/v1/notebooks", &marked_game(0, 0)));
    let server = serve(&database);
    let mut game = server.send("POST", "/v1/normalize", &[], log('\u{1}', 1)).ok();
    game["events"] = json!(vec![game["events"][0].clone(); 220]);
    let change = json!({"replaced": {"game": game}});
    database.execute(&format!(
        "INSERT INTO changes (game_id, revision, format, made_at, body) SELECT id, 2, 1, 0, '{change}' FROM games;
         UPDATE games SET revision = 2"
    ));
    let removed = ana.call(&server, "DELETE /events/1", &[("if-match", "2")], &Value::Null);
    assert!(removed.status == 200 && removed.text.len() > 16 << 20);
    assert_refused(&ana.append(&server, &json!(line())), 413, "too_large");
}

#[test]
fn a_table_ends_before_its_record_is_too_large_to_import() {
    let name = |number| format!("{}{}", letters(number), "\u{1}".repeat(98));
    let category =
        |kind: usize| json!({"name": kind, "cards": Vec::from_iter((16 * kind..16 * kind + 16).map(name))});
    let deck = json!({"categories": Vec::from_iter((0..8).map(category))});
    let options = json!({"deck": deck, "bots": vec!["paper"; 10], "start": true, "assistance": false});
    let rng = &mut rand_pcg::Pcg64::seed_from_u64(1);
    let mut table = Table::create(&parse_json(&options.to_string()).unwrap(), rng).unwrap();
    while let Some(change) = table.bot_move(rng, &Budget::default()) {
        table.apply(change).unwrap();
    }
    let record = json!(table.view("", 1, table.host(), None).result.unwrap().record);
    assert!(record.to_string().len() > 1 << 20);
    Client::admitted(&Server::start_with(&["--work", "1000"], &[]).post("/v1/notebooks", &record));
}

#[test]
fn answers_are_bounded_as_well() {
    let server = Server::start();
    let claims = vec!["Ben has qa"; 300];
    let checked = server.post("/v1/check", &json!({"game": header('\u{1}'), "claims": claims})).ok();
    assert_eq!(checked["error"]["pointer"], "/claims");

    // Each repair of the hand repeats the deck.
    let hand: Vec<_> = (0..43).map(letters).collect();
    let aliases = |card| (0..4).map(move |copy| format!("{}{copy}{}", letters(card), "\u{1}".repeat(97)));
    let cards = (0..128).map(|card| format!("{} ({})", letters(card), json!(Vec::from_iter(aliases(card)))));
    let cards = cards.collect::<Vec<_>>().join(", ").replace(['[', ']'], "");
    let mistaken = format!(
        "Deck: custom\nCategory thing: {cards}\nPlayers: Ana (43), Ben (42), Cy (42)\nMe: Ana\nHand: {}\nBen has qa",
        hand.join(", ")
    );
    let report = server.send("POST", "/v1/deduce", &[], mistaken);
    let conflict = &report.ok()["conflict"];
    assert!(
        report.text.len() < 9 << 20
            && conflict["complete"] == false
            && conflict["setup_repairs"][0].is_object()
    );
}
