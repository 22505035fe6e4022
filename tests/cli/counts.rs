//! Sleuth, Black Vienna and open hand sizes at the command line.

use serde_json::json;

use crate::binary::run;

#[test]
fn sleuth_is_deduced_from_counts_of_groups() {
    let report = run(&["deduce", "tests/support/sleuth.txt", "--json"], "").json();
    assert_eq!(report["solution"], json!({"gem": null}));
    let candidates = report["envelope"]["maybe"].as_array().unwrap();
    assert_eq!(candidates.len(), 9);
    assert!(candidates.iter().all(|gem| gem.as_str().unwrap().starts_with("Red ")), "{report}");
}

#[test]
fn several_hidden_cards_are_listed_as_they_become_known() {
    let path = "tests/support/black-vienna.txt";
    assert_eq!(run(&["deduce", path, "--json"], "").json()["solution"], json!({"suspect": ["Agent K"]}));
    let sheet = run(&["deduce", path], "").stdout;
    assert!(sheet.contains("Not solved yet: suspect Agent K + 2 open."), "{sheet}");

    let log = "Deck: black-vienna\nPlayers: Ana, Ben, Cy\nenvelope has exactly 3 of A, B, C";
    let sheet = run(&["deduce", "-"], log).stdout;
    assert!(sheet.contains("Solved: Agent A, Agent B, Agent C."), "{sheet}");
}

#[test]
fn the_sizes_that_remain_possible_are_shown_only_if_they_are_open() {
    let path = "tests/support/open-sizes.txt";
    let report = run(&["deduce", path, "--json"], "").json();
    let sizes: Vec<_> = report["players"].as_array().unwrap().iter().map(|it| &it["hand_sizes"]).collect();
    assert_eq!(json!(sizes), json!([[4, 5], [5], [4, 5], [4, 5]]));
    let sheet = run(&["deduce", path], "").stdout;
    let known = sheet.lines().find_map(|line| line.strip_prefix("cards known")).unwrap();
    assert_eq!(Vec::from_iter(known.split_whitespace()), ["0/4–5", "0/5", "0/4–5", "0/4–5", "0/3"]);

    assert!(!run(&["deduce", "-", "--json"], "Players: Ana, Ben, Cy").stdout.contains("hand_sizes"));
}

#[test]
fn the_editions_that_are_played_by_counts_are_listed_and_not_played() {
    let decks = run(&["decks", "--json"], "").json();
    let unplayable: Vec<_> =
        decks["decks"].as_array().unwrap().iter().filter(|it| it["playable"] == false).collect();
    let [sleuth, vienna] = unplayable[..] else { panic!("{unplayable:?}") };
    assert_eq!(sleuth["groups"]["opal"].as_array().unwrap().len(), 12);
    assert_eq!(vienna["categories"][0]["hidden"], 3);

    for edition in ["sleuth", "black-vienna"] {
        let path = format!("tests/support/{edition}.txt");
        for command in [&["simulate", "--deck", edition][..], &["advise", &path]] {
            let refused = run(command, "");
            assert!(
                refused.status != 0 && refused.stderr.contains("only for games"),
                "{command:?}: {refused:?}"
            );
        }
    }
}

#[test]
fn a_formula_that_would_not_fit_in_memory_is_refused() {
    let cards: Vec<String> = (0..64).map(|number| format!("c{number}")).collect();
    let pairs = (0..64).flat_map(|one| (0..one).map(move |other| [one, other]));
    let count = |left_out: [usize; 2]| {
        let cards: Vec<_> =
            (0..64).filter(|card| !left_out.contains(card)).map(|card| &cards[card]).collect();
        ["Ana", "Ben"]
            .map(|player| json!({"type": "count", "player": player, "cards": cards, "min": 30, "max": 31}))
    };
    let events: Vec<_> = pairs.flat_map(count).take(3_000).collect();
    let deck = json!({"categories": [{"name": "kind", "hidden": 2, "cards": cards}]});
    let refused =
        run(&["cnf", "-"], json!({"deck": deck, "players": ["Ana", "Ben"], "events": events}).to_string());
    assert!(
        refused.stdout.is_empty() && refused.stderr.contains("formula is too large"),
        "{}",
        refused.stderr
    );
}
