//! Times the engine alone on the games of a batch from standard input, for the benchmarks in `bench/`.
//!
//! Prints the microseconds of each deduction, a line each. With `--odds` they include the odds.

use std::error::Error;
use std::hint::black_box;
use std::io::stdin;
use std::time::Instant;

use serde::Deserialize;
use whodunit_core::Game;
use whodunit_engine::{Budget, Method, Position};
use whodunit_format::GameInput;

#[derive(Deserialize)]
struct Line {
    game: GameInput,
}

/// Like the other solvers, the engine gets one timed try at each game.
fn main() -> Result<(), Box<dyn Error>> {
    let read = |line: std::io::Result<String>| -> Result<Game, Box<dyn Error>> {
        Ok(serde_json::from_str::<Line>(&line?)?.game.to_game()?)
    };
    let games = stdin().lines().map(read).collect::<Result<Vec<_>, _>>()?;
    let with_odds = std::env::args().any(|argument| argument == "--odds");
    let time = |game: &Game| {
        let start = Instant::now();
        let budget = Budget::default();
        let deduction = Position::of(game).deduce(Method::Auto, &budget);
        black_box((with_odds.then(|| deduction.odds(&budget)), deduction));
        start.elapsed().as_secs_f64() * 1e6
    };
    games.iter().map(time).collect::<Vec<_>>().iter().for_each(|time| println!("{time:.3}"));
    Ok(())
}
