//! Times the engine on simulated games: `cargo run --release -p whodunit-play --example engine_bench [PART]`.
//! The parts are `stages`, `advice`, `counting` and `estimates`; without one, all run.

use std::cell::Cell;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use whodunit_core::{CardSet, Deck, Edition, Game, Player, SetupDraft};
use whodunit_engine::advise::Beliefs;
use whodunit_engine::{Budget, Method, Odds, Position};
use whodunit_play::{Arena, Bot, Leftovers};

fn main() {
    let parts: [(&str, fn()); 4] =
        [("stages", stages), ("advice", advice), ("counting", counting), ("estimates", estimates)];
    let wanted = std::env::args().nth(1);
    parts
        .iter()
        .filter(|(name, _)| wanted.as_deref().is_none_or(|wanted| wanted == *name))
        .for_each(|(_, run)| run());
}

/// Every position of some games between `paper` bots, up to the winning accusation.
fn positions(table: &SetupDraft, games: u64, seated: bool) -> Vec<Game> {
    let arena = Arena::new(table.clone(), Leftovers::Dealt, &[Bot::Paper], 1).expect("the table is valid");
    let turns = |game: u64| {
        let view = arena.play(game).view(seated.then(|| Player::new(game as usize % table.seats.len())));
        (0..view.entries().len()).map(move |events| view.after(events))
    };
    (0..games).flat_map(turns).collect()
}

fn table(edition: &str, players: usize) -> SetupDraft {
    seat(Edition::find(edition).expect("the edition exists").deck(), players)
}

fn seat(deck: Arc<Deck>, players: usize) -> SetupDraft {
    SetupDraft::new(deck, (1..=players).map(|seat| format!("Player {seat}")))
}

fn classic(games: u64, seated: bool) -> Vec<Game> {
    (3..=6).flat_map(|players| positions(&table("classic", players), games, seated)).collect()
}

/// Prints the times of `task`, each the least of `runs`, and returns their mean in microseconds.
fn time<T>(name: &str, games: &[Game], runs: usize, task: impl Fn(&Game) -> T) -> f64 {
    let mut times = vec![f64::MAX; games.len()];
    for _ in 0..runs {
        for (game, least) in games.iter().zip(&mut times) {
            let start = Instant::now();
            black_box(task(game));
            *least = least.min(start.elapsed().as_secs_f64() * 1e6);
        }
    }
    times.sort_by(f64::total_cmp);
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let [median, high, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("  {name:<18} mean {mean:>9.1}  median {median:>9.1}  99% {high:>9.1}  worst {worst:>9.1} µs");
    mean
}

fn deduce(game: &Game, method: Method) -> whodunit_engine::Deduction<'_> {
    Position::of(game).deduce(method, &Budget::default())
}

fn stages() {
    for (name, seated) in [("a seat", true), ("outside", false)] {
        let games = classic(40, seated);
        println!("{} classic positions from {name}", games.len());
        let auto = time("auto", &games, 3, |game| deduce(game, Method::Auto).status);
        time("auto with odds", &games, 3, |game| deduce(game, Method::Auto).odds(&Budget::default()));
        let some: Vec<Game> = games.iter().step_by(7).cloned().collect();
        let sat = time("sat, every 7th", &some, 3, |game| deduce(game, Method::Sat).status);
        let reached = games.iter().filter(|game| deduce(game, Method::Auto).decided_by.sat > 0).count();
        println!("  auto is {:.0} times faster than sat; {reached} positions reach varisat", sat / auto);
    }
}

fn advice() {
    let games = classic(4, true);
    println!("Advice on {} classic positions: all suggestions, ten solutions and the rivals", games.len());
    time("advice", &games, 2, |game| {
        let budget = Budget::default();
        let beliefs = Beliefs::new(game, &budget).expect("a seat gets advice");
        (
            beliefs.rank_suggestions(CardSet::EMPTY, &budget),
            beliefs.solutions(10, &budget),
            beliefs.rivals(&budget),
        )
    });
}

/// The widest games of 30 cards: many hands, and little shown.
fn counting() {
    let everyone_answers = [10, 16].map(|players| table("master-detective", players));
    let first_answers = [3, 4, 5, 6].map(|categories| thirty_cards(categories, 8));
    for table in everyone_answers.iter().chain(&[thirty_cards(3, 16)]).chain(&first_answers) {
        for seated in [true, false] {
            let early = positions(table, 2, seated).into_iter().filter(|game| game.entries().len() < 60);
            let games: Vec<Game> = early.step_by(3).collect();
            let (categories, players) = (table.deck.categories().len(), table.seats.len());
            let (answering, from) = (table.answering, if seated { "a seat" } else { "outside" });
            println!(
                "30 cards in {categories} categories, {players} players, {answering:?} answers, from {from}"
            );
            let inexact = Cell::new(0);
            time("odds", &games, 1, |game| {
                let odds = deduce(game, Method::Auto).odds(&Budget::default());
                inexact.set(inexact.get() + usize::from(!matches!(odds, Odds::Exact { .. })));
            });
            println!("  {} of {} positions are not exact", inexact.get(), games.len());
        }
    }
}

fn thirty_cards(categories: usize, players: usize) -> SetupDraft {
    let kinds: Vec<String> = (0..categories).map(|kind| format!("Kind {kind}")).collect();
    let cards: Vec<String> = (0..30).map(|card| format!("Card {card}")).collect();
    let of_kind = |kind: usize| cards.iter().skip(kind).step_by(categories).map(String::as_str);
    let deck = Deck::new(kinds.iter().enumerate().map(|(kind, name)| (name.as_str(), of_kind(kind))));
    seat(Arc::new(deck.expect("the deck is valid")), players)
}

/// Denies the count its memory, and holds the estimates against the exact odds.
fn estimates() {
    let mut games: Vec<Game> = classic(1, false).into_iter().step_by(6).collect();
    games.extend(positions(&table("master-detective", 6), 2, true).into_iter().step_by(3));
    let (mut checked, mut within, mut worst, mut widest) = (0, 0, 0f64, 0f64);
    for game in &games {
        let deduction = deduce(game, Method::Auto);
        let (Odds::Exact { marginals: exact, .. }, Odds::Estimated { error, marginals: shares }) =
            (deduction.odds(&Budget::default()), deduction.odds(&Budget::default().with_memory(0)))
        else {
            continue;
        };
        let cards = game.setup().deck().cards();
        let cells = game.setup().holders().flat_map(|holder| cards.iter().map(move |card| (holder, card)));
        let off = cells
            .map(|(holder, card)| (exact.of(holder, card) - shares.of(holder, card)).abs())
            .fold(0.0, f64::max);
        (checked, within) = (checked + 1, within + usize::from(off <= error));
        (worst, widest) = (worst.max(off), widest.max(error));
    }
    println!("Estimates: every cell is within the stated error in {within} of {checked} positions");
    println!("  the worst cell is off by {worst:.4}; the widest stated error is {widest:.4}");
}
