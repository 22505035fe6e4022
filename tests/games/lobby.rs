//! Changing the rules and choosing characters before the deal.

use serde_json::{Value, json};

use crate::client::{Client, assert_refused};
use crate::database::Database;
use crate::group::{column, seeded, serve};

#[test]
fn the_host_changes_the_rules_until_the_deal() {
    let database = Database::sqlite();
    let server = serve(&database);
    let options =
        json!({"name": "Ana", "bots": ["logic"], "board": "classic", "dice": 1, "turn_seconds": 600});
    let ana = Client::table(&server, &options);
    let ben = ana.invite(&server, Some("Ben"));
    let change = |who: &Client, options: Value| who.call(&server, "PATCH /options", &[], &options);

    assert_refused(&change(&ben, json!({"help": "sheet"})), 403, "forbidden");
    let mut expected = ana.first["options"].clone();
    (expected["help"], expected["assistance"]) = (json!("coach"), json!(false));
    assert_eq!(change(&ana, json!({"help": "coach"})).ok()["options"], expected);
    assert_eq!(change(&ana, json!({"face_down": 16})).problem(422)["pointer"], "/face_down");
    assert_eq!(change(&ana, json!({"deck": "master-detective"})).problem(422)["pointer"], "/board");

    let table = change(&ana, json!({"deck": "classic-de", "board": null, "turn_seconds": null})).ok();
    assert_eq!((table.get("board"), &table["options"]["turn_seconds"]), (None, &Value::Null));
    assert_eq!(column(&table, "name"), json!(["Ana", table["characters"][1], "Ben"]));
    let dealt = ana.ask(&server, "POST /start").ok();
    assert_eq!((&dealt["game"]["deck"], &dealt["report"]), (&json!("classic-de"), &Value::Null));
    assert_refused(&change(&ana, json!({"help": "advice"})), 409, "already_started");

    drop(server);
    assert_eq!(ana.read(&serve(&database)), dealt);
}

#[test]
fn a_seat_plays_the_character_that_it_chose_and_bots_are_named_after_theirs() {
    let server = &seeded();
    let options = json!({"name": "Ana", "character": "Plum", "bots": ["logic"], "board": "classic"});
    let ana = Client::table(server, &options);
    let ben = ana.invite(server, Some("Ben"));
    assert_eq!(column(&ben.first, "name"), json!(["Ana", "Miss Scarlet", "Ben"]));
    let choose = |seat: u32, character: &str| {
        ben.call(server, &format!("PUT /seats/{seat}/character"), &[], &json!({"character": character}))
    };
    assert_refused(&choose(3, "Plum"), 409, "character_taken");
    assert_refused(&choose(1, "White"), 403, "forbidden");
    assert_eq!(choose(3, "Hall").problem(422)["pointer"], "/character");
    (0..50).for_each(|_| drop(choose(3, "Scarlet").ok()));
    assert_refused(&choose(3, "White"), 409, "limit_reached");

    let table = ana.ask(server, "POST /start").ok();
    assert_eq!(column(&table, "name"), json!(["Ana", "Colonel Mustard", "Ben"]));
    assert_eq!(column(&table, "character"), json!(["Professor Plum", "Colonel Mustard", "Miss Scarlet"]));
    for (seat, pawn) in
        table["seats"].as_array().unwrap().iter().zip(table["board"]["pawns"].as_array().unwrap())
    {
        assert_eq!((&pawn["player"], &pawn["suspect"]), (&seat["name"], &seat["character"]));
        assert_eq!(pawn["at"], table["board"]["plan"]["starts"][seat["character"].as_str().unwrap()]);
    }
    assert_refused(&choose(3, "White"), 409, "already_started");
}
