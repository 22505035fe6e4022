//! Playing at a table.

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, events, revision};
use crate::database::{Database, on_both_databases};
use crate::group::{accuse_wrongly, column, notices, seeded, serve};
use crate::server::Server;

on_both_databases!(
    the_lobby_fills_and_starts,
    nobody_can_lie_or_skip_and_the_last_player_wins,
    bots_finish_under_every_rule_and_the_review_is_right,
    a_bot_stands_in_on_request_or_when_time_is_up,
);

fn names(table: &Value) -> Vec<&str> {
    table["seats"].as_array().unwrap().iter().map(|seat| seat["name"].as_str().unwrap()).collect()
}

fn the_lobby_fills_and_starts(database: &Database) {
    let server = serve(database);
    let ana = Client::table(&server, &json!({"name": "Ana", "assistance": false}));
    assert_refused(&ana.ask(&server, "POST /start"), 409, "too_few_seats");
    assert_refused(&ana.play(&server, &json!({"type": "pass"})), 409, "not_started");

    let code = ana.first["code"].as_str().unwrap().to_lowercase();
    let join = |name: &str, key: &str| {
        let request = json!({"code": format!(" {}-{}", &code[..3], &code[3..]), "name": name});
        server.send("POST", "/v1/tables/join", &[("idempotency-key", key)], request.to_string())
    };
    let ben = Client::admitted(&join("Ben", "a key of sixteen"));
    assert_eq!(Client::admitted(&join("Ben", "a key of sixteen")).first, ben.first);
    let cy = Client::admitted(&join("Cy", "another long key"));
    assert_refused(&join("Dee", "short"), 400, "bad_header");
    let key = "a key that is never stored";
    assert_refused(&join("cy", key), 409, "name_taken");
    assert_eq!(join("Envelope", key).problem(422)["pointer"], "/name");

    for route in ["POST /start", "POST /seats", "DELETE /seats/3", "PUT /seats/1/bot", "DELETE"] {
        assert_refused(&ben.ask(&server, route), 403, "forbidden");
    }
    assert_eq!(cy.ask(&server, "DELETE /seats/3").ok()["you"]["seat"], Value::Null);
    assert_refused(&ana.ask(&server, "DELETE /seats/3"), 404, "seat_not_found");
    (0..8).for_each(|_| drop(ana.ask(&server, "POST /seats").ok()));
    assert_refused(&join("Dee", key), 409, "table_full");

    let table = ana.ask(&server, "POST /start").ok();
    assert_eq!(names(&table)[..4], ["Ana", "Ben", "Mrs. White", "Mr. Green"]);
    assert_eq!(names(&table)[6..], ["Bot 1", "Bot 2", "Bot 3", "Bot 4"]);
    assert_eq!(table["prompt"]["moves"], json!(["suggest", "accuse", "pass"]));
    assert_eq!((&table["game"]["me"], &table["report"]), (&json!("Ana"), &Value::Null));
    assert_refused(&join("Dee", key), 409, "already_started");
    assert_eq!(ana.invite(&server, None).first["game"].get("hand"), None);
    assert_refused(&cy.play(&server, &json!({"type": "pass"})), 403, "forbidden");

    let mut stream = ben.listen(&server, Some(revision(&table) + 1));
    assert_eq!(ana.ask(&server, "DELETE").status, 204);
    stream.expect_deletion();
    assert_refused(&join("Dee", key), 404, "code_not_found");
}

/// A card of `holder`, and cards of the other categories that `holder` lacks.
fn question_for(server: &Server, holder: &Client) -> (Value, Vec<Value>) {
    let hand = holder.read(server)["game"]["hand"].as_array().unwrap().clone();
    let pick = |cards: [&str; 9]| {
        let mut cards = cards.into_iter().map(Value::from);
        cards
            .clone()
            .find(|card| *card == hand[0])
            .or_else(|| cards.find(|card| !hand.contains(card)))
            .unwrap()
    };
    (hand[0].clone(), CATEGORIES.map(pick).into())
}

/// Each category outlasts a hand, so every player lacks one of its cards.
const CATEGORIES: [[&str; 9]; 2] = [
    ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "a9"],
    ["b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "b9"],
];

fn nobody_can_lie_or_skip_and_the_last_player_wins(database: &Database) {
    let server = serve(database);
    let deck =
        json!({"categories": [{"name": "a", "cards": CATEGORIES[0]}, {"name": "b", "cards": CATEGORIES[1]}]});
    let ana = Client::table(&server, &json!({"name": "Ana", "deck": deck}));
    let [ben, cy] = ["Ben", "Cy"].map(|name| ana.invite(&server, Some(name)));
    ana.ask(&server, "POST /start").ok();
    let (held, cards) = question_for(&server, &ana);
    let naming = |kind: &str| json!({"type": kind, "cards": cards});
    let (show, pass) = (|card: &Value| json!({"type": "show", "card": card}), json!({"type": "pass"}));

    assert_refused(&ben.play(&server, &pass), 409, "not_your_move");
    assert_refused(
        &ana.play(&server, &json!({"type": "suggest", "cards": ["a1", "a2"]})),
        422,
        "illegal_move",
    );
    assert_eq!(ana.play(&server, &naming("accuse")).ok()["seats"][0]["out"], true);
    ben.play(&server, &pass).ok();

    // Ana is out and has one matching card, and is asked all the same.
    assert_eq!(cy.play(&server, &naming("suggest")).ok()["waiting_for"], json!(["Ana"]));
    assert_eq!(ana.read(&server)["prompt"], json!({"moves": ["show"], "cards": [held]}));
    assert_refused(&ana.play(&server, &pass), 409, "not_your_move");
    assert_refused(&cy.play(&server, &pass), 409, "not_your_move");
    let lacked = cards.iter().find(|card| **card != held).unwrap();
    assert_refused(&ana.play(&server, &show(lacked)), 422, "illegal_move");
    let answer = || ana.call(&server, "POST /moves", &[("idempotency-key", "k")], &show(&held)).ok();
    assert_eq!(answer(), answer());
    assert_eq!(events(&cy.read(&server))[1]["shown"], held);
    assert_eq!(events(&ben.read(&server))[1].get("shown"), None);

    assert_refused(&cy.play(&server, &naming("suggest")), 409, "not_your_move");
    assert_eq!(cy.play(&server, &pass).ok()["turn"], "Ben");
    let result = &ben.play(&server, &naming("accuse")).ok()["result"];
    assert_eq!((&result["winner"], &result["reason"]), (&json!("Cy"), &json!("last_player")));
    assert_eq!(result["deal"]["Ana"], ana.read(&server)["game"]["hand"]);
    assert_refused(&cy.play(&server, &pass), 409, "game_over");
}

fn bots_finish_under_every_rule_and_the_review_is_right(database: &Database) {
    let server = serve(database);
    let variants = [
        (json!({"bots": ["logic", "paper"], "face_down": 4}), [7, 0, 4]),
        (json!({"bots": ["logic", "matrix", "paper", "adviser"], "leftovers": "face_up"}), [4, 2, 0]),
        (
            json!({"bots": ["logic", "logic", "logic", "logic"], "rules": {"answering": "everyone"}}),
            [5, 0, 0],
        ),
    ];
    for (mut options, sizes) in variants {
        (options["start"], options["bot_pause_ms"]) = (json!(true), json!(0));
        let table = Client::table(&server, &options).wait_for(&server, |table| table["status"] == "finished");
        let (result, record) = (&table["result"], &table["result"]["record"]);
        let size = |cards: &Value| cards.as_array().map_or(0, Vec::len);
        let dealt = [&record["players"][0]["hand"], &record["face_up"], &result["deal"]["face_down"]];
        assert_eq!(dealt.map(size), sizes);
        assert_eq!(events(&table)[0].get("responses").is_some(), options.get("rules").is_some());
        assert_eq!(result["solution"], result["deal"]["envelope"]);

        let before_the_end = events(&table).len() - usize::from(result["reason"] == "accusation");
        for review in result["review"].as_array().unwrap() {
            let seat = review["player"].as_str().unwrap().replace(' ', "+");
            let knew = |after: usize| {
                server.post(&format!("/v1/deduce?as={seat}&after={after}"), record).ok()["status"] == "solved"
            };
            match review["could_have_known"].as_u64().map(|event| event as usize) {
                Some(event) => assert!(knew(event) && (event == 0 || !knew(event - 1)), "{review}"),
                None => assert!(!knew(before_the_end), "{review}"),
            }
        }
    }
}

fn a_bot_stands_in_on_request_or_when_time_is_up(database: &Database) {
    let server = serve(database);
    let ana = Client::table(&server, &json!({"name": "Ana", "bot_pause_ms": 0}));
    let ben = ana.invite(&server, Some("Ben"));
    ana.ask(&server, "POST /start").ok();
    assert_eq!(
        ana.call(&server, "PUT /seats/2/bot", &[], &json!({"bot": "paper"})).ok()["seats"][1]["bot"],
        "paper"
    );
    assert_refused(&ben.play(&server, &json!({"type": "pass"})), 409, "bot_seat");
    assert_eq!(ben.ask(&server, "DELETE /seats/2/bot").ok()["seats"][1]["bot"], Value::Null);
    ana.play(&server, &json!({"type": "pass"})).ok();
    let asked = revision(&ana.ask(&server, "PUT /seats/2/bot").ok());
    ana.wait_for(&server, |table| revision(table) > asked);

    let options =
        json!({"name": "Ana", "bots": ["logic"], "start": true, "turn_seconds": 1, "bot_pause_ms": 0});
    let absent = Client::table(&server, &options);
    assert!(absent.first["deadline_ms"].is_u64());
    assert_eq!(absent.listen(&server, Some(1)).expect(2)["seats"][0]["bot"], "logic");
    absent.wait_for(&server, |table| table["status"] == "finished");
}

#[test]
fn handing_a_seat_back_and_forth_wins_time_once() {
    let server = seeded();
    let options =
        json!({"name": "Ana", "bots": ["logic"], "start": true, "turn_seconds": 600, "bot_pause_ms": 10_000});
    let ana = Client::table(&server, &options);
    let deadlines = [(); 3].map(|()| {
        ana.ask(&server, "PUT /seats/1/bot").ok();
        ana.ask(&server, "DELETE /seats/1/bot").ok()["deadline_ms"].as_u64().unwrap()
    });
    assert_eq!(deadlines, [deadlines[0]; 3]);
}

#[test]
fn an_unanswered_suggestion_shows_a_new_face_down_card_unless_that_rule_is_off() {
    let database = Database::sqlite();
    let server = serve(&database);
    let games = [None, Some(false)].map(|peek| {
        let ana = Client::table(&server, &json!({"name": "Ana", "face_down": 4, "peek": peek}));
        let ben = ana.invite(&server, Some("Ben"));
        ana.ask(&server, "POST /start").ok();
        let held = ben.read(&server)["game"]["hand"].take();
        let lacked = |category: &Value| {
            let mut cards = category["cards"].as_array().unwrap().iter();
            cards.find(|card| !held.as_array().unwrap().contains(card)).unwrap().clone()
        };
        let classic = &server.get("/v1/decks").ok()["decks"][0];
        let cards: Value = classic["categories"].as_array().unwrap().iter().map(lacked).collect();
        for _ in 0..5 {
            ana.play(&server, &json!({"type": "suggest", "cards": cards})).ok();
            [&ana, &ben].iter().for_each(|player| drop(player.play(&server, &json!({"type": "pass"})).ok()));
        }
        [ana, ben]
    });

    drop(server);
    let server = serve(&database);
    let seen = games.map(|players| {
        players.map(|player| {
            let table = player.read(&server);
            let looks = events(&table).iter().filter(|event| event["player"] == "face_down").count();
            (looks, table["report"]["face_down"]["has"].as_array().unwrap().len())
        })
    });
    assert_eq!(seen, [[(4, 4), (0, 0)], [(0, 0), (0, 0)]]);
}

#[test]
fn the_level_of_help_limits_the_report_until_the_game_is_over() {
    let server = seeded();
    for (mut options, help, parts) in [
        (json!({}), "advice", [true, true]),
        (json!({"assistance": true}), "advice", [true, true]),
        (json!({"help": "sheet", "assistance": true}), "sheet", [true, false]),
        (json!({"help": "coach"}), "coach", [false, false]),
        (json!({"assistance": false}), "pencil", [false, false]),
    ] {
        (options["name"], options["bots"], options["start"]) = (json!("Ana"), json!(["paper"]), json!(true));
        let ana = Client::table(&server, &options);
        let reported = || {
            let table = ana.ask(&server, "GET ?odds=true&reading=true").ok();
            [&table["report"], &table["report"]["reading"]].map(|part| !part.is_null())
        };
        assert_eq!((&ana.first["options"]["help"], reported()), (&json!(help), parts));
        assert_eq!(ana.first["options"]["assistance"], parts[0]);
        accuse_wrongly(&server, &ana);
        assert_eq!(reported(), [true, true]);
    }
}

#[test]
fn the_bots_change_speed_and_finish_at_once_when_no_person_can_win() {
    let server = &seeded();
    let ana = Client::table(server, &json!({"name": "Ana", "bots": ["logic", "logic"]}));
    let [ben, spectator] = [Some("Ben"), None].map(|name| ana.invite(server, name));
    ana.ask(server, "POST /start").ok();
    let slow = json!({"bot_pause_ms": 10_000});
    assert_refused(&ben.call(server, "PATCH /options", &[], &slow), 403, "forbidden");
    assert_eq!(ana.call(server, "PATCH /options", &[], &slow).ok()["options"]["bot_pause_ms"], 10_000);

    assert_eq!(accuse_wrongly(server, &ana)["may_skip"], false);
    assert_refused(&ana.ask(server, "POST /skip"), 409, "cannot_skip");
    let table = ben.ask(server, "POST /leave").ok();
    assert_eq!(column(&table, "left"), json!([false, false, false, true]));
    assert_eq!(notices(&table), [json!(["left", "Ben", null, 1])]);
    assert_refused(&spectator.ask(server, "POST /skip"), 403, "forbidden");
    assert_eq!(ana.read(server)["may_skip"], true);
    ana.ask(server, "POST /skip").ok();
    ana.wait_for(server, |table| table["status"] == "finished");

    let next = Client::admitted(&ana.ask(server, "POST /rematch")).first;
    assert_eq!(column(&next, "name"), json!(["Ana", "Colonel Mustard", "Mrs. White"]));
    assert_eq!(next["spectators"], 2);
}

#[test]
fn reactions_are_fixed_and_limited_and_leave_the_game_alone() {
    let server = &seeded();
    let ana = Client::table(server, &json!({"name": "Ana", "help": "pencil"}));
    let [ben, spectator] = [Some("Ben"), None].map(|name| ana.invite(server, name));
    let step = ana.ask(server, "POST /start").ok()["step"].take();
    let react =
        |who: &Client, word: &str| who.call(server, "POST /reactions", &[], &json!({"reaction": word}));
    assert_eq!(react(&ben, "Ana has the Rope").problem(422)["pointer"], "/reaction");
    assert_refused(&react(&spectator, "aha"), 403, "forbidden");
    (0..50).for_each(|_| drop(react(&ben, "hmm").ok()));
    assert_refused(&react(&ben, "hmm"), 409, "limit_reached");

    react(&ana, "aha").ok();
    let listed = spectator.read(server)["reactions"].take();
    assert_eq!(listed.as_array().unwrap().len(), 10);
    assert_eq!(listed[9], json!({"number": 51, "player": "Ana", "reaction": "aha"}));
    ana.play(server, &json!({"type": "pass", "step": step})).ok();
}

#[test]
fn options_are_checked() {
    let server = seeded();
    for (options, pointer) in [
        (json!({"turn_seconds": 0}), "/turn_seconds"),
        (json!({"bot_pause_ms": 10_001}), "/bot_pause_ms"),
        (json!({"face_down": 19}), "/face_down"),
        (json!({"deck": "clasic"}), "/deck"),
        (json!({"bots": ["logik"]}), "/bots/0"),
        (json!({"name": " "}), "/name"),
        (json!({"help": "all"}), "/help"),
        (json!({"help": "coach", "assistance": true}), "/assistance"),
        (json!({"name": "Ana", "character": "Rope"}), "/character"),
        (json!({"character": "Plum"}), "/character"),
    ] {
        assert_eq!(server.post("/v1/tables", &options).problem(422)["pointer"], pointer);
    }
    assert_refused(&server.post("/v1/tables", &json!({"bots": vec!["paper"; 11]})), 409, "table_full");
}

#[test]
fn two_servers_do_not_deal_alike() {
    let options = json!({"name": "Ana", "bots": ["paper"], "start": true, "deck": "master-detective"});
    let hands = || {
        let server = Server::start();
        [(); 3].map(|()| Client::table(&server, &options).first["game"]["hand"].clone())
    };
    assert_ne!(hands(), hands());
}

#[test]
fn a_test_seed_fixes_deals_dice_and_bots_and_no_secret() {
    let options = json!({"bots": ["logic", "focused", "paper"], "board": "classic", "start": true});
    let serve = |seed| Server::start_with(&["--test-bot-pause-ms", "0"], &[("WHODUNIT_TEST_SEED", seed)]);
    let servers = ["7", "7", "8"].map(serve);
    let tables = [0, 0, 1, 2].map(|index| (&servers[index], Client::table(&servers[index], &options)));
    let [first, again, elsewhere, other_seed] = tables.each_ref().map(|(server, host)| {
        let end = host.wait_for(server, |table| table["status"] == "finished");
        [end["result"]["record"].clone(), end["board"].clone()]
    });
    assert!(first == again && first == elsewhere && first != other_seed);
    for secret in ["id", "code", "token"] {
        assert_ne!(tables[0].1.first[secret], tables[2].1.first[secret]);
    }
}
