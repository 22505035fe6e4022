//! Measures what the advised walks add to the `reader`'s wins, and how long the board's calculations take.
//!
//! `cargo run --release -p whodunit-play --example board_bench -- [GAMES] [SEED]`

use std::sync::Arc;
use std::time::Instant;

use rand::RngExt;
use rand::seq::IndexedRandom;
use whodunit_board::{Board, Dice, Place, Plan, Square};
use whodunit_core::{Edition, Player, SetupDraft};
use whodunit_engine::Budget;
use whodunit_play::board::TurnStage;
use whodunit_play::{Bot, Leftovers, Move, Prompt, deal, seeded};

const SEATS: usize = 4;
const TIMED_GAMES: u64 = 100;

/// How `reader` moves among three `focused`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Walker {
    AsAdvised,
    LikeTheBaselines,
}

/// Milliseconds: the least of five tries, which leaves out what else the machine does.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..5).map(once).fold(f64::INFINITY, f64::min)
}

/// Whether `reader` wins. The milliseconds that it takes to choose a walk are added to `times`.
fn play(board: &Arc<Board>, walker: Walker, seed: u64, game: u64, times: &mut Vec<f64>) -> bool {
    let (rng, reader) = (&mut seeded(seed, game), Player::new(game as usize % SEATS));
    let table = SetupDraft::new(Arc::clone(board.deck()), (0..SEATS).map(|seat| format!("p{seat}")));
    let mut referee = deal(table, Leftovers::Dealt, rng).unwrap().on_board(Arc::clone(board)).unwrap();
    while let Some((player, mut prompt)) = referee.awaited() {
        let (view, mut at) = (referee.view(Some(player)), referee.board_turn().unwrap());
        let mut chosen = Bot::Focused.choose(&view, Some(&at), prompt, rng, &Budget::default());
        let is_travel = matches!(chosen, Move::Roll | Move::Passage | Move::Walk(_));
        if player == reader && !(walker == Walker::LikeTheBaselines && is_travel) {
            if walker == Walker::LikeTheBaselines && matches!(chosen, Move::Suggest(_)) {
                (at.stage, prompt) = (TurnStage::Entered, Prompt::Suggest);
            }
            let mut choose = || Bot::Reader.choose(&view, Some(&at), prompt, rng, &Budget::default());
            let is_timed = game < TIMED_GAMES;
            chosen = choose();
            if is_timed && matches!(chosen, Move::Walk(_)) {
                times.push(time(choose));
            }
        }
        referee.play(player, chosen, rng).unwrap();
    }
    referee.winner() == Some(reader)
}

/// Milliseconds from every place with every roll, among up to five other pawns.
fn time_reach(plan: &Plan) -> Vec<f64> {
    let (rng, squares) = (&mut seeded(0, 0), plan.places().filter_map(Place::square).collect::<Vec<_>>());
    let cases = plan.places().flat_map(|from| (1..=12).map(move |roll| (from, roll)));
    let timed = |(from, roll)| {
        let others = rng.random_range(0..=5);
        let occupied: Vec<Square> = squares.sample(rng, others).copied().collect();
        time(|| plan.reach(from, roll, &occupied))
    };
    cases.map(timed).collect()
}

fn report(what: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let [median, p99, most] =
        [0.5, 0.99, 1.0].map(|share| times[(share * (times.len() - 1) as f64) as usize]);
    println!("{what}: median {median:.3} ms, 99th percentile {p99:.3} ms, most {most:.3} ms");
}

fn main() {
    let number =
        |index, usual| std::env::args().nth(index).map_or(usual, |text| text.parse().expect("a number"));
    let (games, seed) = (number(1, 3000), number(2, 1));
    let board = Arc::new(Board::new(Plan::classic(), Edition::default().deck(), Dice::Two).unwrap());
    report("reach", time_reach(board.plan()));
    for walker in [Walker::AsAdvised, Walker::LikeTheBaselines] {
        let mut times = Vec::new();
        let wins = (0..games).filter(|&game| play(&board, walker, seed, game, &mut times)).count();
        let rate = wins as f64 / games as f64;
        println!(
            "{walker:?}: {:.1}% ± {:.1}",
            100.0 * rate,
            196.0 * (rate * (1.0 - rate) / games as f64).sqrt()
        );
        if walker == Walker::AsAdvised {
            report("choosing a walk", times);
        }
    }
}
