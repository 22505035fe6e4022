//! Measures what the opponent model adds to the `reader`'s wins, and how long its moves take: `reader_bench [GAMES]`.
//!
//! The same deals are played with and without the model, at tables where a rival's suggestions may mislead.

use std::time::Instant;

use whodunit_core::{Edition, Player, SetupDraft};
use whodunit_engine::Budget;
use whodunit_engine::advise::{Planner, Turn};
use whodunit_engine::opponent::Weighting;
use whodunit_play::{Bot, Leftovers, Prompt, deal, seeded};

const SEED: u64 = 2026;
const TABLES: [&[Bot]; 2] = [&[Bot::Bluffer; 3], &[Bot::Bluffer, Bot::Logic, Bot::Focused]];

fn main() {
    let games = std::env::args().nth(1).map_or(2_000, |games| games.parse().expect("a number of games"));
    for rivals in TABLES {
        for weighting in [Weighting::Likelihood, Weighting::Uniform] {
            let mut times = Vec::new();
            let wins = (0..games).filter(|&game| wins(rivals, weighting, game, &mut times)).count();
            times.sort_by(f64::total_cmp);
            let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
            println!(
                "{rivals:?}, {weighting:?}: {:.1}% of {games}; a move takes {median:.1} ms, 99% within {slow:.1}",
                100.0 * wins as f64 / games as f64
            );
        }
    }
}

/// Plays one game, and adds the milliseconds of each planned move to `times`.
fn wins(rivals: &[Bot], weighting: Weighting, game: u64, times: &mut Vec<f64>) -> bool {
    let (seats, mut rng) = (rivals.len() + 1, seeded(SEED, game));
    let table = SetupDraft::new(Edition::default().deck(), (0..seats).map(|seat| format!("Player {seat}")));
    let mut referee = deal(table, Leftovers::Dealt, &mut rng).expect("the table is valid");
    let me = Player::new(game as usize % seats);
    let mut bots = [&[Bot::Reader], rivals].concat();
    bots.rotate_right(me.index());
    while let Some((player, prompt)) = referee.awaited() {
        let (view, budget) = (referee.view(Some(player)), Budget::default());
        let chosen = if player == me && !matches!(prompt, Prompt::Show { .. }) {
            let (start, turn) =
                (Instant::now(), Turn { asked: prompt == Prompt::Conclude, ..Turn::default() });
            let planner = Planner::new(&view, weighting, &budget).expect("a seat gets advice");
            let next = planner.recommend(&turn, &budget);
            times.push(start.elapsed().as_secs_f64() * 1e3);
            next.into()
        } else {
            bots[player.index()].choose(&view, None, prompt, &mut rng, &budget)
        };
        referee.apply(player, chosen).expect("bots make legal moves");
    }
    referee.winner() == Some(me)
}
