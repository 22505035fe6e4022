//! Times the review of six-player games, and the making of puzzles.
//!
//! `cargo run --release -p whodunit-api --example time_learning [COUNT]`

use std::error::Error;
use std::time::Instant;

use whodunit_api::Budget;
use whodunit_api::learn::{MysteryRequest, mystery, review_game};
use whodunit_api::why::Level;
use whodunit_core::{Edition, SetupDraft};
use whodunit_format::{DeckDocument, Problem};
use whodunit_play::{Bot, Leftovers, PLAYER_NAMES, deal, play_out, seeded};

fn main() -> Result<(), Box<dyn Error>> {
    let count: u64 = std::env::args().nth(1).map_or(Ok(200), |count| count.parse())?;
    println!("| ms | Median | 95th percentile | Slowest |\n| --- | ---: | ---: | ---: |");
    for bot in [Bot::Paper, Bot::Logic, Bot::Focused] {
        let mut records = Vec::new();
        for seed in 0..count {
            let table = SetupDraft::new(Edition::default().deck(), PLAYER_NAMES[..6].iter().copied());
            let mut rng = seeded(seed, 0);
            let mut referee = deal(table, Leftovers::Dealt, &mut rng)?;
            play_out(&mut referee, &[bot; 6], &mut rng);
            records.push(referee.record().clone());
        }
        let review = |seed| review_game(&records[seed as usize], &Budget::default()).map(drop);
        print_row(&format!("Review of six `{}` bots", bot.name()), count, review)?;
    }
    for deck in ["classic", "master-detective", "black-vienna"] {
        for level in Level::ALL {
            let make = |seed| {
                let deck = DeckDocument::Edition(deck.into());
                let request = MysteryRequest { level: Some(level), seed: Some(seed), deck, players: None };
                mystery(&request, &Budget::default()).map(drop)
            };
            print_row(&format!("Puzzle, {deck}, `{}`", level.as_str()), count, make)?;
        }
    }
    Ok(())
}

fn print_row(title: &str, count: u64, task: impl Fn(u64) -> Result<(), Problem>) -> Result<(), Problem> {
    let mut times = Vec::new();
    for seed in 0..count {
        let start = Instant::now();
        task(seed)?;
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    let [median, high, slowest] = [50, 95, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!("| {title} | {median:.1} | {high:.1} | {slowest:.1} |");
    Ok(())
}
