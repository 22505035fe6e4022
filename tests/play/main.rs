//! `advise`, `arena` and `simulate`, through the real binary.

#[path = "../support/binary.rs"]
mod binary;

use binary::run;
use serde_json::{Value, json};

const OPENING: &str = "Players: Ana, Ben, Cy\nMe: Ana\nHand: Plum, White, Rope, Knife, Hall, Study\n";

fn list(value: &Value) -> &Vec<Value> {
    value.as_array().expect("a list")
}

#[test]
fn the_opening_gets_every_suggestion_ranked() {
    let advice = run(&["advise", "-", "--json"], OPENING).json();
    let bits: Vec<f64> = list(&advice["suggestions"]).iter().map(|it| it["bits"].as_f64().unwrap()).collect();
    assert_eq!((bits.len(), &advice["method"]), (324, &json!("sampled")));
    assert!(bits.is_sorted_by(|a, b| a >= b) && bits[0] > 0.5 && bits[323] == 0.0);
    assert!((advice["solutions"][0]["probability"].as_f64().unwrap() - 1.0 / 112.0).abs() < 1e-12);
    assert_eq!(list(&advice["rivals"]).iter().map(|it| &it["player"]).collect::<Vec<_>>(), ["Ben", "Cy"]);
}

#[test]
fn among_narrows_only_its_own_category() {
    let advice = run(&["advise", "examples/friday.txt", "--json", "--among", "hall, STUDY"], "").json();
    assert_eq!(list(&advice["suggestions"]).len(), 72);
    assert!(
        list(&advice["suggestions"]).iter().all(|it| it["cards"][2] == "Hall" || it["cards"][2] == "Study")
    );
}

#[test]
fn a_blocker_is_named_with_the_likely_answer() {
    let advice = run(&["advise", "-", "--among", "Plum,Rope,Lounge"], OPENING).stdout;
    assert!(
        advice.contains("Tests Lounge. You hold the other two cards. You are most likely to see "),
        "{advice}"
    );
    assert!(advice.contains("Lounge from Ben (4") && advice.contains("nobody answers is 1"), "{advice}");
}

#[test]
fn suggestions_that_differ_only_in_own_cards_are_listed_once() {
    let times = |flags: &[&str]| {
        let arguments = [&["advise", "examples/friday.txt", "--limit", "5"], flags].concat();
        run(&arguments, "").stdout.matches("Tests Kitchen. You hold ").count()
    };
    // The next move has this reason too.
    assert_eq!((times(&[]), times(&["--json"])), (1 + 1, 1 + 5));
}

#[test]
fn a_solved_game_is_told_to_accuse() {
    let game = format!("{OPENING}Ana suggests Green, Wrench, Lounge: nobody shows");
    assert_eq!(run(&["advise", "-"], game).stdout, "Accuse: Mr. Green, Wrench, Lounge\n");
}

#[test]
fn advice_leads_with_the_next_move() {
    let next = |flags: &[&str]| run(&[&["advise", "-", "--json"], flags].concat(), OPENING).json();
    let cards =
        |cards: &Value| list(cards).iter().map(|it| it.as_str().unwrap()).collect::<Vec<_>>().join(", ");
    let first = next(&[])["next"].clone();
    let lead = format!("Suggest: {}\n  {}\n", cards(&first["cards"]), first["why"].as_str().unwrap());
    assert!(run(&["advise", "-"], OPENING).stdout.starts_with(&lead));
    assert_eq!(next(&["--asked"])["next"]["type"], "pass");
    assert_eq!(next(&["--reading=false"])["suggestions"], next(&[])["suggestions"]);

    let other = next(&["--exclude", &cards(&first["cards"])]);
    assert!(other["next"]["type"] == "suggest" && other["next"]["cards"] != first["cards"]);
    assert_eq!(list(&other["suggestions"]).len(), 323);
    assert_eq!(next(&["--among", "Plum,Rope,Hall", "--exclude", "Plum,Rope,Hall"])["next"]["type"], "pass");
}

#[test]
fn read_odds_are_marked_as_hunches_and_change_nothing_else() {
    let asked = ["Green, Wrench, Lounge", "Peacock, Wrench, Kitchen", "Scarlet, Wrench, Library"];
    let game = asked
        .iter()
        .fold(OPENING.to_owned(), |game, cards| format!("{game}Ben suggests {cards}: Cy shows\n"));
    let sheet = run(&["deduce", "-", "--reading"], &game).stdout;
    assert!(
        sheet.contains("Ben has asked about Wrench three times") && sheet.contains("~% hunch"),
        "{sheet}"
    );

    let mut report = run(&["deduce", "-", "--json", "--odds", "--reading"], &game).json();
    let reading = report.as_object_mut().unwrap().remove("reading").unwrap();
    assert_eq!(report, run(&["deduce", "-", "--json", "--odds"], &game).json());
    assert_eq!(list(&reading["players"]).iter().map(|it| &it["name"]).collect::<Vec<_>>(), ["Ben", "Cy"]);
    let holders = |table: &Value| table["Wrench"].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(holders(&reading["cards"]), holders(&report["odds"]["cards"]));
}

#[test]
fn the_card_to_show_is_one_that_the_asker_knows() {
    let game = format!("{OPENING}Cy suggests Plum, Rope, Hall: Ana shows Rope");
    let advice = run(&["advise", "-", "--by", "Cy", "--cards", "White,Rope,Lounge"], game).stdout;
    assert!(advice.starts_with("Show Rope\n  Cy already knows that you have Rope.\n"), "{advice}");
}

#[test]
fn refusals_name_their_cause() {
    let contradictory = format!("{OPENING}Ben has Rope");
    for (arguments, input, status, words) in [
        (&["advise", "-"][..], "Players: Ana, Ben, Cy", 2, "`me`"),
        (&["advise", "-"], &contradictory, 1, "No deal fits"),
        (&["advise", "-", "--among", "Lonuge"], OPENING, 2, "Lounge"),
        (&["advise", "-", "--exclude", "Plum,Rope"], OPENING, 2, "exactly one card"),
        (&["advise", "-", "--by", "Ana", "--cards", "Rope"], OPENING, 2, "their own"),
        (&["arena", "--bots", "logic,advisor"], "", 2, "Did you mean \"adviser\""),
        (&["arena", "--bots", "logic"], "", 2, "2 to 16"),
        (&["simulate", "--players", "17"], "", 2, "2 to 16"),
        (&["simulate", "--face-down", "19"], "", 2, "19 face down"),
    ] {
        let refused = run(arguments, input);
        assert!(refused.status == status && refused.stderr.contains(words), "{refused:?}");
    }
}

#[test]
fn the_arena_is_seeded_and_lists_the_bots_as_given() {
    let arena = |seed| {
        run(&["arena", "--bots", "paper,logic,paper", "--games", "90", "--seed", seed, "--json"], "").json()
    };
    let standings = arena("1");
    let wins: Vec<u64> = list(&standings["bots"]).iter().map(|bot| bot["wins"].as_u64().unwrap()).collect();
    assert_eq!((&standings["games"], &standings["bots"][1]["name"]), (&json!(90), &json!("logic")));
    assert!(wins.iter().sum::<u64>() == 90 && wins[1] > wins[0] && wins[1] > wins[2], "{wins:?}");
    assert_eq!(arena("1"), standings);
    assert_ne!(arena("2"), standings);
}

#[test]
fn simulated_positions_are_lines_that_check_accepts() {
    for flags in
        [&["--view", "seat"][..], &["--view", "spectator", "--face-up"], &["--deck", "master-detective"]]
    {
        let batch = run(&[&["simulate", "--games", "2"], flags].concat(), "");
        let answers = run(&["check", "-"], &batch.stdout);
        assert_eq!((answers.status, answers.json_lines().len()), (0, batch.json_lines().len()));
        assert_eq!(answers.json_lines()[0]["id"], "1-0");
    }
    let records = run(&["simulate", "--games", "3", "--view", "referee", "--last"], "").stdout;
    let reports = run(&["check", "-"], records).json_lines();
    assert_eq!(reports.iter().map(|line| &line["report"]["status"]).collect::<Vec<_>>(), ["solved"; 3]);
}

#[test]
fn bots_meet_on_a_board() {
    let wins = |flags: &[&str]| {
        let arguments =
            [&["arena", "--bots", "logic,paper,paper", "--games", "12", "--json"], flags].concat();
        list(&run(&arguments, "").json()["bots"]).iter().map(|bot| bot["wins"].as_u64().unwrap()).sum::<u64>()
    };
    assert_eq!(wins(&["--board", "classic", "--dice", "1"]), 12);
    let games =
        |flags: &[&str]| run(&[&["simulate", "--games", "2", "--last"], flags].concat(), "").json_lines();
    let two_dice = games(&["--board", "classic"]);
    assert_eq!(two_dice, games(&["--board", "classic", "--dice", "2"]));
    assert!(two_dice != games(&[]) && two_dice != games(&["--board", "classic", "--dice", "1"]));
    let crowded = run(&["simulate", "--board", "classic", "--players", "7"], "");
    assert!(crowded.stderr.contains("6 start squares, too few for 7 players"), "{}", crowded.stderr);
}

#[test]
fn the_plan_is_drawn_with_its_coordinates() {
    let drawing = run(&["boards", "--deck", "classic-de"], "").stdout;
    assert!(drawing.contains("\n18  *  .  .") && drawing.contains("K Küche"), "{drawing}");
    let reach = run(&["reach", "--from", "Lounge", "--roll", "6", "--occupied", "7,19"], "").stdout;
    assert!(reach.contains("passage leads to: Conservatory") && reach.contains("shut in"), "{reach}");
}
