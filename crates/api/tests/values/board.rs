//! Floor plans, reach, whereabouts, and advice with `at`.

use serde_json::{Value, json};
use whodunit_api::Budget;
use whodunit_api::advice::advise;
use whodunit_api::board::{BoardsRequest, Whereabouts, boards, reach};
use whodunit_format::{GameInput, Problem, parse_json};

fn reached(request: &Value) -> Result<Value, Problem> {
    Ok(json!(reach(&parse_json(&request.to_string())?)?))
}

fn classic(deck: Option<&str>) -> Value {
    let request = BoardsRequest { deck: deck.map(Into::into) };
    json!(boards(&request).unwrap())["boards"][0].clone()
}

#[test]
fn a_plan_that_is_listed_can_be_sent_back() {
    let by_id =
        reached(&json!({"from": "study", "roll": 4, "occupied": [[17, 20], "Hall"], "dice": 2})).unwrap();
    assert_eq!((&by_id["rooms"], &by_id["passage"]), (&json!(["Hall"]), &json!("Kitchen")));
    assert_eq!((&by_id["steps"]["Hall"], &by_id["turns"]["Kitchen"]), (&json!(4), &json!(1.0)));
    let request =
        json!({"board": classic(None), "from": "Study", "roll": "4", "occupied": [[17, 20]], "dice": 2});
    assert_eq!(reached(&request).unwrap(), by_id);
}

#[test]
fn rooms_go_by_the_names_of_the_deck() {
    assert_eq!(classic(Some("classic-it"))["passages"][0], json!(["Cucina", "Studio"]));
    assert_eq!(classic(Some("2016"))["starts"]["Dr. Orchid"], json!([10, 1]));
    assert_eq!(classic(Some("star-wars")), Value::Null);
    assert_eq!(
        reached(&json!({"deck": "classic-de", "from": "Halle", "roll": 4})).unwrap()["rooms"],
        json!(["Arbeitszimmer"])
    );
}

#[test]
fn a_bad_request_is_refused_with_its_place() {
    let mut doorless = classic(None);
    doorless["rooms"][2]["doorsteps"] = json!([]);
    let mut huge = classic(None);
    huge["grid"][3] = ".".repeat(41).into();
    for (field, value, code, pointer) in [
        ("from", json!("Hal1"), "unknown_name", "/from"),
        ("from", json!("Rope"), "unknown_name", "/from"),
        ("from", json!([12, 20]), "invalid_value", "/from"),
        ("from", json!([8, 18, 1]), "invalid_value", "/from"),
        ("from", json!([8, 4000]), "invalid_value", "/from/1"),
        ("roll", json!(13), "invalid_value", "/roll"),
        ("roll", json!(0), "invalid_value", "/roll"),
        ("dice", json!(0), "invalid_option", "/dice"),
        ("occupied", json!([[8, 18], [0, 0]]), "invalid_value", "/occupied/1"),
        ("deck", json!("2012"), "invalid_board", "/board"),
        ("board", doorless, "invalid_board", "/board/rooms/2/doorsteps"),
        ("board", huge, "too_large", "/board/grid"),
    ] {
        let mut request = json!({"from": "Hall", "roll": 5});
        request[field] = value;
        let problem = reached(&request).unwrap_err();
        assert_eq!((problem.code, problem.pointer.as_deref()), (code, Some(pointer)), "{problem}");
    }
}

const OPENING: &str = "Players: Ana, Ben, Cy\nMe: Ben\nHand: Plum, White, Rope, Knife, Hall, Study\n";

#[test]
fn the_record_tells_my_last_room_and_whether_i_was_summoned() {
    let after = |turns: &[&str]| {
        let log = turns.iter().fold(OPENING.to_owned(), |log, turn| format!("{log}{turn}: nobody shows\n"));
        let known = json!(Whereabouts::of(&GameInput::Text(log).to_game().unwrap()));
        json!([known["room"], known["pawns"]["Mr. Green"]["from"], known["pawns"]["Mr. Green"]["summoned"]])
    };
    let mine = "Ben suggests Green, Wrench, Lounge";
    let [called, other] = ["Cy suggests Green, Wrench, Kitchen", "Cy suggests Scarlet, Wrench, Library"];
    assert_eq!(after(&[]), json!([null, [15, 1], false]));
    assert_eq!(after(&[mine, other]), json!(["Lounge", "Lounge", false]));
    assert_eq!(
        after(&[mine, called, "Ana suggests Scarlet, Wrench, Library"]),
        json!(["Lounge", "Kitchen", true])
    );
    assert_eq!(after(&[mine, "Cy suggests Green, Wrench, Lounge"]), json!(["Lounge", "Lounge", false]));
    assert_eq!(after(&[mine, called, other]), json!(["Lounge", "Kitchen", false]), "my turn has gone by");
    assert_eq!(after(&[called, mine]), json!(["Lounge", "Lounge", false]));
}

/// Advice for Ben, who knows these `facts`.
fn advised(facts: &[&str], at: &Value) -> Result<Value, Problem> {
    let game = format!("{OPENING}{}", facts.join("\n"));
    let request = parse_json(&json!({"game": game, "at": at, "limit": 0}).to_string())?;
    Ok(json!(advise(request, &Budget::default())?))
}

fn next(facts: &[&str], at: &Value) -> Value {
    advised(facts, at).unwrap()["next"].take()
}

#[test]
fn advice_follows_the_turn() {
    assert_eq!(next(&[], &json!({"from": [15, 1]}))["type"], "roll");
    let walk = advised(&[], &json!({"from": [15, 1], "roll": 8})).unwrap();
    assert_eq!(
        [&walk["next"]["to"], &walk["route"]["toward"], &walk["next"]["then"]["cards"][2]],
        ["Ballroom"; 3]
    );
    assert_eq!(walk["route"]["path"].as_array().unwrap().last().unwrap(), &json!([17, 6]));
    assert_eq!(next(&[], &json!({"from": "Ballroom", "entered": true})), walk["next"]["then"]);

    let all_but_the_room = ["envelope has Green", "envelope has Wrench"];
    for room in ["Library", "Ballroom", "Conservatory"] {
        assert_eq!(next(&all_but_the_room, &json!({"from": room, "summoned": true}))["cards"][2], room);
    }
    assert_eq!(next(&all_but_the_room, &json!({"from": "Study"}))["then"]["cards"][2], "Kitchen");
    let by_way_of = next(
        &[
            "envelope has Green",
            "envelope has Wrench",
            "Cy has Lounge",
            "Cy has Library",
            "Cy has Dining Room",
        ],
        &json!({"from": "Hall", "roll": 4}),
    );
    assert!(
        by_way_of["why"].as_str().unwrap().starts_with("Go to Study, and from there to Kitchen."),
        "{by_way_of}"
    );
    let shut_in = next(&[], &json!({"from": [15, 1], "roll": 1, "occupied": [[15, 2]]}));
    assert!(
        shut_in["type"] == "pass" && shut_in["why"].as_str().unwrap().contains("shut you in"),
        "{shut_in}"
    );
}

#[test]
fn a_far_room_that_teaches_much_beats_a_near_one_that_teaches_nothing() {
    let at = json!({"from": [16, 9], "roll": 3});
    assert_eq!(next(&[], &at)["to"], "Ballroom");
    // Cy answers first, and would show the Ballroom whatever else is asked.
    let facts = ["Cy has Ballroom", "Cy has Conservatory", "envelope has Green", "envelope has Wrench"];
    let next = next(&facts, &at);
    assert!(next["to"].is_array() && next["why"].as_str().unwrap().contains("teach too little"), "{next}");
}

#[test]
fn a_rival_is_not_given_a_free_suggestion() {
    let suspect = |pawns: Value| {
        next(&[], &json!({"from": "Lounge", "entered": true, "pawns": pawns}))["cards"][0].take()
    };
    let favourite = suspect(json!([]));
    assert_eq!(suspect(json!([{"suspect": favourite, "at": [24, 7]}])), favourite, "a spare pawn");
    assert_ne!(suspect(json!([{"suspect": favourite, "player": "Cy", "at": [24, 7]}])), favourite);
}

#[test]
fn an_impossible_place_or_roll_is_refused() {
    for (at, pointer) in [
        (json!({"from": [8, 18], "summoned": true}), "/at/from"),
        (json!({"from": "Hall", "roll": 7, "dice": 1}), "/at/roll"),
        (json!({"from": "Hall", "roll": 7, "entered": true}), "/at/entered"),
        (json!({"from": "Hall", "pawns": [{"suspect": "Rope", "at": "Hall"}]}), "/at/pawns/0/suspect"),
        (
            json!({"from": "Hall", "pawns": [{"suspect": "Plum", "player": "Zed", "at": "Hall"}]}),
            "/at/pawns/0/player",
        ),
    ] {
        assert_eq!(advised(&[], &at).unwrap_err().into_fields().pointer.unwrap(), pointer);
    }
}

#[test]
fn among_must_have_the_room_just_entered() {
    let ask = |among: &str, asked: bool| {
        let at = json!({"from": "Hall", "entered": true});
        let request = json!({"game": OPENING, "at": at, "among": [among], "asked": asked, "limit": 0});
        advise(parse_json(&request.to_string()).unwrap(), &Budget::default()).map(|it| json!(it.next.kind))
    };
    let problem = ask("Study", false).unwrap_err();
    assert!(problem.pointer.as_deref() == Some("/among") && problem.detail.contains("Hall"), "{problem}");
    assert_eq!(ask("Hall", false), Ok(json!("suggest")));
    assert_eq!(ask("Rope", false), Ok(json!("suggest")));
    assert_eq!(ask("Study", true), Ok(json!("pass")));
}
