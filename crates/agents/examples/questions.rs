//! Times the making of questions on one core, JSON included.
//!
//! `cargo run --release --example questions [REQUEST...]`, where a request is a body for `/v1/questions`.

use std::hint::black_box;
use std::time::Instant;

use whodunit_agents::questions::{Generator, QuestionsRequest};
use whodunit_api::Budget;
use whodunit_format::{Problem, parse_json};

const USUAL: [&str; 6] = [
    r#"{"count": 1000, "level": "basic"}"#,
    r#"{"count": 1000, "level": "counting"}"#,
    r#"{"count": 1000, "level": "cases"}"#,
    r#"{"count": 1000, "level": "cases", "view": "spectator"}"#,
    r#"{"count": 1000, "level": "cases", "min_steps": 20}"#,
    r#"{"count": 1000, "level": "cases", "deck": "master-detective", "players": 6}"#,
];

fn main() {
    let given: Vec<String> = std::env::args().skip(1).collect();
    for request in if given.is_empty() { USUAL.map(String::from).into() } else { given } {
        let start = Instant::now();
        let outcome = generate(&request).unwrap_or_else(|problem| problem.into_fields().detail);
        println!("{request}\n  {:.2?}: {outcome}", start.elapsed());
    }
}

fn generate(request: &str) -> Result<String, Problem> {
    let mut generator = Generator::new(&parse_json::<QuestionsRequest>(request)?)?;
    let (mut steps, mut turns, mut work) = (Vec::new(), Vec::new(), 0);
    loop {
        let budget = Budget::default();
        let Some(question) = generator.next_question(&budget)? else { break };
        work += Budget::DEFAULT_WORK - budget.remaining();
        black_box(serde_json::to_string(&question).expect("keys are strings"));
        steps.push(question.meta.steps);
        turns.push(question.game.events.len());
    }
    Ok(format!("steps {}; turns {}; {} million of budget", spread(steps), spread(turns), work / 1_000_000))
}

fn spread(mut values: Vec<usize>) -> String {
    values.sort_unstable();
    let at = |index: usize| values.get(index).copied().unwrap_or_default();
    format!("{} to {}, median {}", at(0), at(values.len().saturating_sub(1)), at(values.len() / 2))
}
