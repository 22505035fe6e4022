//! Measures explanations and conflicts on simulated classic games, sentences included.
//!
//! `cargo run --release -p whodunit-play --example explanations [GAMES]`

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use whodunit_core::{Answer, Claim, Edition, Entry, Event, Game, Holder, Player, SetupDraft};
use whodunit_engine::explain::{ExplanationStep, Rule, explain};
use whodunit_engine::repair::conflict;
use whodunit_engine::{Budget, Method, Position};
use whodunit_play::{Arena, Bot, Leftovers, Referee, seeded};

const NAMES: [&str; 6] = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo"];
const SEED: u64 = 1;

fn main() {
    let games = std::env::args().nth(1).map_or(1_000, |count| count.parse().expect("a number of games"));
    let records: Vec<Referee> = (0..games).map(simulate).collect();
    for (title, viewer) in [("a player's view", Some(Player::new(0))), ("a spectator's view", None)] {
        println!("{games} games of 3 to 6 players, {title}");
        let views: Vec<Game> = records.iter().map(|referee| referee.view(viewer)).collect();
        measure_explanations(&views);
        measure_conflicts(&views);
    }
    measure_longest_game(&records[3 % records.len()]);
}

fn simulate(game: u64) -> Referee {
    let table = SetupDraft::new(Edition::default().deck(), NAMES[..3 + game as usize % 4].iter().copied());
    Arena::new(table, Leftovers::Dealt, &[Bot::Logic], SEED).expect("a classic table").play(game)
}

fn timed<T>(times: &mut Vec<Duration>, task: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(task());
    times.push(start.elapsed());
    result
}

fn spread<T: Ord + Copy + std::fmt::Debug>(mut values: Vec<T>) -> String {
    values.sort_unstable();
    let at = |percent: usize| values[(values.len() - 1) * percent / 100];
    format!("median {:.1?}, 99th percentile {:.1?}, worst {:.1?}", at(50), at(99), at(100))
}

fn worded(game: &Game, steps: &[ExplanationStep]) -> Vec<String> {
    steps.iter().map(|step| step.message(game).to_string()).collect()
}

/// Explains every forced cell, at each quarter of each game, but for those of the viewer's own hand.
fn measure_explanations(views: &[Game]) {
    let (mut times, mut lengths, mut by_cases, mut last_resorts) = (Vec::new(), Vec::new(), 0, 0);
    let quarters = |view: &Game| {
        [1, 2, 3, 4].map(|quarter| view.after(view.entries().len().saturating_sub(1) * quarter / 4))
    };
    for game in views.iter().flat_map(quarters) {
        let setup = game.setup();
        let deduction = Position::of(&game).deduce(Method::Auto, &Budget::default());
        let own = setup.me().and_then(|me| setup.seat(me).hand).unwrap_or_default();
        for holder in setup.holders().filter(|holder| setup.me().is_none_or(|me| *holder != me.into())) {
            for card in setup.deck().cards() - own - deduction.maybe(holder) {
                let steps = timed(&mut times, || {
                    let judgement = explain(&game, Claim::Has(holder, card), &Budget::default());
                    let steps = judgement.explanation.expect("the cell is forced").steps;
                    black_box(worded(&game, &steps));
                    steps
                });
                lengths.push(steps.len());
                by_cases += usize::from(steps.iter().any(|step| step.rule == Rule::Suppose));
                last_resorts += usize::from(steps.iter().any(|step| step.rule == Rule::Solver));
            }
        }
    }
    println!("  {} cells explained, {by_cases} by cases, {last_resorts} by the last resort", times.len());
    println!("    time: {}\n    steps: {}", spread(times), spread(lengths));
}

/// `game` with the asker, the refuter or a card of one suggestion wrong, and that event's index.
fn with_a_slip(game: &Game, rng: &mut impl Rng) -> Option<(Game, usize)> {
    let (setup, mut entries) = (game.setup(), game.entries().to_vec());
    let index = rng.random_range(0..entries.len());
    let Event::Suggestion { by, cards, answer: Answer::InOrder { refuter, .. } } = &mut entries[index].event
    else {
        return None;
    };
    match rng.random_range(0..3) {
        0 => *by = setup.players().choose(rng)?,
        1 => *refuter = setup.players().map(Some).chain([None]).choose(rng)?,
        _ => {
            let category = setup.deck().categories().iter().choose(rng)?.cards;
            *cards = (*cards - category) | category.iter().choose(rng)?;
        }
    }
    Some((replay(game, entries)?, index))
}

fn replay(game: &Game, entries: impl IntoIterator<Item = Entry>) -> Option<Game> {
    let mut game = Game::new(Arc::clone(game.setup()));
    entries.into_iter().try_for_each(|entry| game.push(entry)).ok()?;
    Some(game)
}

fn measure_conflicts(views: &[Game]) {
    let (mut times, mut counts, mut ranks, mut cut_short) = (Vec::new(), Vec::new(), Vec::new(), 0);
    let mut rng = seeded(SEED, u64::MAX);
    for view in views.iter().flat_map(|view| [view; 10]) {
        let Some((game, index)) = with_a_slip(view, &mut rng) else { continue };
        if Position::of(&game).find_deal(&Budget::default()) != Ok(None) {
            continue;
        }
        let found = timed(&mut times, || {
            let found = conflict(&game, &Budget::default()).expect("no deal fits");
            let of_events = found.repairs.iter().map(|repair| repair.message(game.setup()).to_string());
            black_box(
                of_events
                    .chain(found.setup_repairs.iter().map(|repair| repair.message().to_string()))
                    .collect::<Vec<_>>(),
            );
            black_box((found.summary(&game).to_string(), worded(&game, &found.explanation.steps)));
            found
        });
        let truth = (index, Some(&view.entries()[index]));
        let rank =
            found.repairs.iter().position(|repair| (repair.event, repair.replace_with.as_ref()) == truth);
        ranks.push(rank.expect("the true event is a repair"));
        counts.push(found.repairs.len());
        cut_short += usize::from(!found.complete);
    }
    let within = |top| 100 * ranks.iter().filter(|&&rank| rank < top).count() / ranks.len();
    println!("  {} conflicts, {cut_short} cut short", times.len());
    println!("    time: {}\n    repairs: {}", spread(times), spread(counts));
    println!("    the true event is first in {}%, and among the first three in {}%", within(1), within(3));
}

/// A spectator's record of 5,000 random suggestions.
fn measure_longest_game(referee: &Referee) {
    let (mut rng, deal) = (seeded(SEED, 0), referee.deal());
    let mut game = referee.view(None).after(0);
    let setup = Arc::clone(game.setup());
    for by in setup.players().cycle().take(4_999) {
        let cards =
            setup.deck().categories().iter().filter_map(|kind| kind.cards.iter().choose(&mut rng)).collect();
        let refuter = setup.players_after(by).find(|&player| deal[player].intersects(cards));
        game.push(Event::refuted(by, cards, refuter, None)).expect("a legal suggestion");
    }
    let (mut times, solution) = (Vec::new(), deal[Holder::Envelope]);
    let judgement = timed(&mut times, || explain(&game, Claim::Solution(solution), &Budget::default()));
    game.push(Event::Accusation { by: Player::new(0), cards: solution, correct: false })
        .expect("a legal accusation");
    let found = timed(&mut times, || conflict(&game, &Budget::default()));
    let complete = judgement.explanation.is_some_and(|it| it.complete) && found.is_some_and(|it| it.complete);
    println!(
        "5,000 events: the solution explained in {:.1?}, a conflict in {:.1?}; complete: {complete}",
        times[0], times[1]
    );
}
