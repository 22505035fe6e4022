//! The same seeded requests get the same answers from REST, gRPC and the command line, whatever the budget.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};
use whodunit_api::advice::{AdviceMethod, NextKind};
use whodunit_api::why::{Level, Verdict};
use whodunit_api::{Engine, OddsMethod, Status};
use whodunit_format::{AnsweringRule, AskingRule, ClaimKind, Code, DirectionRule, EventKind, QuestionRule};

use crate::binary::run;
use crate::client::Client;
use crate::json_mapping::{canonical, claim_message, game_message};

const BUDGETS: [u64; 5] = [300, 5_000, 40_000, 200_000, 3_000_000];
const LINES: usize = 10;

/// Lines for a batch: positions of simulated games with claims about them, some with a mistake.
fn lines(seed: u64) -> Vec<Value> {
    let mut random = Pcg64::seed_from_u64(seed);
    let view = if seed.is_multiple_of(2) { "seat" } else { "spectator" };
    let positions =
        run(&["simulate", "--games", "2", "--view", view, "--seed", &seed.to_string()], "").json_lines();
    let line = |number: usize| {
        let mut game = positions.choose(&mut random).unwrap()["game"].clone();
        let mut pick = |names: &[&'static str]| *names.choose(&mut random).unwrap();
        let (player, card) = (pick(&["Ana", "Ben", "Cy", "envelope"]), pick(&["Plum", "Rope", "Hall"]));
        let claims = json!([
            {"type": "has", "player": player, "card": card},
            {"type": "lacks", "player": player, "cards": [pick(&["Green", "Knife", "Rop"])]},
            {"type": "has_one_of", "player": "envelope", "cards": ["Scarlet", "Mustard", "White", "Green", "Peacock", "Plum"]},
            {"type": "solution", "cards": ["Plum", pick(&["Rope", "?"]), "Hall"]},
        ]);
        let events = game["events"].as_array_mut().unwrap();
        match number {
            0 => events.push(json!({"type": "has", "player": "Anna", "card": "Rope"})),
            1 => events.extend(["Ana", "Ben"].map(|it| json!({"type": "has", "player": it, "card": card}))),
            _ => {}
        }
        let after = (number > 6).then(|| random.random_range(0..=events.len()));
        json!({"id": number.to_string(), "game": game, "claims": claims, "after": after})
    };
    (0..LINES).map(line).collect()
}

/// One choice of options, in the form that each interface takes.
struct OptionForms {
    query: String,
    flags: Vec<String>,
    message: Value,
}

fn option_forms(budget: u64, odds: bool, reading: bool, engine: &str) -> OptionForms {
    let flags = [format!("--budget={budget}"), format!("--engine={engine}")];
    let switches = [odds.then(|| "--odds".into()), reading.then(|| "--reading".into())];
    OptionForms {
        query: format!("odds={odds}&reading={reading}&engine={engine}"),
        flags: flags.into_iter().chain(switches.into_iter().flatten()).collect(),
        message: json!({"odds": odds, "reading": reading, "engine": format!("ENGINE_{}", engine.to_uppercase())}),
    }
}

impl OptionForms {
    fn command<'a>(&'a self, start: &[&'a str]) -> Vec<&'a str> {
        start.iter().copied().chain(self.flags.iter().map(String::as_str)).collect()
    }
}

async fn check_everywhere(
    client: &Client,
    options: &OptionForms,
    explain: bool,
    lines: &[Value],
) -> Vec<Value> {
    let batch: String = lines.iter().map(|line| format!("{line}\n")).collect();
    let start: &[&str] = if explain { &["check", "-", "--explain"] } else { &["check", "-"] };
    let printed = run(&options.command(start), &batch);
    let path = format!("/v1/check?{}&explain={explain}", options.query);
    assert_eq!(client.text(&path, Some(batch)).await, printed.stdout, "{:?}", options.flags);

    let (answers, mut call) = (printed.json_lines(), client.open("Check").await);
    assert_eq!(answers.len(), lines.len());
    for (line, mut expected) in lines.iter().zip(answers.clone()) {
        let mut message = options.message.clone();
        (message["id"], message["game"]) = (line["id"].clone(), game_message(&line["game"]));
        (message["explain"], message["view"]) = (explain.into(), json!({"after": line["after"]}));
        message["claims"] = line["claims"].as_array().unwrap().iter().map(claim_message).collect();
        call.send(&message);
        expected["line"] = Value::Null;
        assert_eq!(
            canonical(&call.next().await.unwrap().unwrap()),
            canonical(&expected),
            "{:?} {line}",
            options.flags
        );
    }
    answers
}

async fn deduce_everywhere(client: &Client, options: &OptionForms, game: &Value) {
    let expected = run(&options.command(&["deduce", "-", "--json"]), game.to_string()).json();
    assert_eq!(
        client.rest(&format!("/v1/deduce?{}", options.query), game).await,
        expected,
        "{:?}",
        options.flags
    );
    let mut message = options.message.clone();
    message["game"] = game_message(game);
    assert_eq!(
        canonical(&client.unary("Deduce", &message).await.unwrap()),
        canonical(&expected),
        "{:?}",
        options.flags
    );
}

#[tokio::test]
async fn every_interface_gives_the_same_answers() {
    let mut seen = BTreeSet::new();
    for (budget, seed) in BUDGETS.into_iter().zip(1..) {
        let client = Client::start(|settings| settings.workers.work = budget).await;
        let lines = lines(seed);
        let other_engine = Engine::WORDS[seed as usize % Engine::WORDS.len()];
        for (odds, explain, engine) in
            [(true, false, "auto"), (true, true, "auto"), (false, false, other_engine)]
        {
            let options = option_forms(budget, odds, !explain, engine);
            for answer in check_everywhere(&client, &options, explain, &lines).await {
                let word = |value: &Value| value.as_str().unwrap_or("none").to_owned();
                let verdicts =
                    answer["claims"].as_array().into_iter().flatten().map(|it| word(&it["verdict"]));
                seen.extend(verdicts.map(|verdict| (verdict, word(&answer["report"]["odds"]["method"]))));
            }
            if !explain {
                for line in &lines[1..4] {
                    deduce_everywhere(&client, &options, &line["game"]).await;
                }
            }
        }
    }
    // The order of the work shows only where the budget is enough for a verdict and not for the odds.
    assert!(seen.contains(&("proved".into(), "unavailable".into())), "{seen:?}");
    for word in Verdict::WORDS {
        assert!(seen.iter().any(|(verdict, _)| verdict == word), "no claim was {word}");
    }
}

#[tokio::test]
async fn counts_open_sizes_and_rules_give_the_same_answers_everywhere() {
    const BUDGET: u64 = 30_000_000;
    let own_deck = "Category gang (2 hidden): Cat, Fox, Owl, Elk\nCategory den: Barn, Cave, Mill, Pond\n\
        Group wild: Fox, Owl\nPlayers: Ana, Ben, Cy\nRules: counterclockwise, ask anyone, any two cards\n\
        Ana suggests Fox, Elk: Ben shows\nenvelope has Cat\nenvelope has Barn\nCy has at most 1 of wild";
    let games = [
        (include_str!("../support/sleuth.txt"), "red"),
        (include_str!("../support/black-vienna.txt"), "suspect"),
        (include_str!("../support/open-sizes.txt"), "room"),
        (own_deck, "wild"),
    ];
    let client = Client::start(|settings| settings.workers.work = BUDGET).await;
    let options = option_forms(BUDGET, true, false, "auto");
    for (log, group) in games {
        let mut game = run(&["normalize", "-", "--json"], log).json();
        deduce_everywhere(&client, &options, &game).await;

        let count =
            |min, max| json!({"type": "count", "player": "Ben", "cards": [group], "min": min, "max": max});
        let line = |game: &Value| json!({"id": "1", "game": game, "claims": [count(1, 2), count(2, 2)]});
        let sound = line(&game);
        // The repairs of a contradiction carry events and set-ups back.
        game["events"].as_array_mut().unwrap().extend([count(0, 0), count(1, 1)]);
        let answers = check_everywhere(&client, &options, true, &[sound, line(&game)]).await;
        assert_eq!(answers[0]["report"]["status"], "open");
        assert_eq!(answers[1]["report"]["status"], "contradictory");
    }
}

#[tokio::test]
async fn every_keyword_has_its_constant_in_the_proto_files() {
    let pool = Client::start(|_| {}).await.pool;
    let mut unmatched: BTreeSet<_> = pool
        .all_enums()
        .filter(|it| it.package_name() == "whodunit.v1")
        .map(|it| it.name().to_owned())
        .collect();
    for (name, words) in [
        ("AdviceMethod", AdviceMethod::WORDS),
        ("Answering", AnsweringRule::WORDS),
        ("Ask", whodunit_agents::questions::Ask::WORDS),
        ("Asking", AskingRule::WORDS),
        ("ClaimType", ClaimKind::WORDS),
        ("Direction", DirectionRule::WORDS),
        ("Engine", Engine::WORDS),
        ("EventType", EventKind::WORDS),
        ("Level", Level::WORDS),
        // A review has no moves on the board.
        ("MoveType", &["suggest", "show", "accuse", "pass"]),
        ("NextKind", NextKind::WORDS),
        ("OddsMethod", OddsMethod::WORDS),
        ("Pencilled", &["yes", "no", "maybe"]),
        ("QuestionRule", QuestionRule::WORDS),
        ("Role", whodunit_format::CategoryRole::WORDS),
        ("Status", Status::WORDS),
        ("Verdict", Verdict::WORDS),
        ("Viewpoint", whodunit_agents::questions::Viewpoint::WORDS),
    ] {
        let constants = pool.get_enum_by_name(&format!("whodunit.v1.{name}")).unwrap();
        let unspecified = constants.default_value();
        let prefix = unspecified.name().strip_suffix("UNSPECIFIED").unwrap();
        let keywords = constants.values().skip(1).map(|it| it.name()[prefix.len()..].to_lowercase());
        assert_eq!(
            keywords.collect::<BTreeSet<_>>(),
            words.iter().map(|word| word.to_string()).collect(),
            "{name}"
        );
        unmatched.remove(name);
    }
    assert!(unmatched.is_empty(), "list {unmatched:?} here");
}

#[test]
fn codes_have_the_grpc_statuses_that_the_manual_names() {
    for (code, status) in [
        (Code::Unreadable, tonic::Code::InvalidArgument),
        (Code::UnknownName, tonic::Code::InvalidArgument),
        (Code::Contradictory, tonic::Code::InvalidArgument),
        (Code::ClientTimeout, tonic::Code::DeadlineExceeded),
        (Code::TooLarge, tonic::Code::ResourceExhausted),
        (Code::Internal, tonic::Code::Internal),
        (Code::Overloaded, tonic::Code::Unavailable),
    ] {
        assert_eq!(tonic::Code::from(code.class().grpc()), status, "{code:?}");
    }
}
