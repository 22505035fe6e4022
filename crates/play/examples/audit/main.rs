//! Has varisat confirm the deductions of seeded positions, as `engine=checked` does:
//! `cargo run --release --example audit COUNT SEED [FIRST]`.
//!
//! A position depends on the seed and its number alone, so a run that was stopped goes on from `FIRST`,
//! and the two tallies add up. The first disagreement ends the run, with the position and status 1.

mod positions;

use std::collections::BTreeMap;
use std::process::ExitCode;

use whodunit_core::{Answering, Asking, Direction, Event, Game, Holder, Question};
use whodunit_engine::{Budget, Deduction, Method, Position, Status};
use whodunit_play::seeded;

use positions::{Mix, Sample};

const POSITIONS_PER_TALLY: u64 = 100_000;

#[derive(Default)]
struct Count {
    confirmed: u64,
    out_of_budget: u64,
}

fn main() -> ExitCode {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|number| number.parse()).collect();
    let (count, seed, first) = match numbers.as_deref() {
        Ok(&[count, seed]) => (count, seed, 0),
        Ok(&[count, seed, first]) => (count, seed, first),
        _ => {
            eprintln!("Usage: audit COUNT SEED [FIRST], for the positions from FIRST up to COUNT");
            return ExitCode::from(2);
        }
    };
    let mix = Mix::new(&mut seeded(seed, u64::MAX));
    let mut tally: BTreeMap<&str, Count> = BTreeMap::new();
    for number in first..count {
        let sample = mix.sample(&mut seeded(seed, number));
        let position = Position::of(&sample.game);
        let deduction = position.deduce(Method::Auto, &Budget::default());
        let confirmed = match position.confirm(&deduction, &Budget::default()) {
            Ok(confirmed) => confirmed,
            Err(disagreement) => {
                let game = &sample.game;
                println!("Position {number}: {}\n{game:?}", disagreement.message(game.setup()));
                return ExitCode::FAILURE;
            }
        };
        if !confirmed {
            println!("Position {number} ({}) ran out of budget.", sample.size);
        }
        for kind in kinds(&sample, &deduction) {
            let count = tally.entry(kind).or_default();
            *if confirmed { &mut count.confirmed } else { &mut count.out_of_budget } += 1;
        }
        let next = number + 1;
        if next % POSITIONS_PER_TALLY == 0 || next == count {
            println!(
                "Seed {seed}, from {first} up to {next}, without a disagreement: confirmed, out of budget"
            );
            for (kind, Count { confirmed, out_of_budget }) in &tally {
                println!("  {kind:<44}{confirmed:>10}{out_of_budget:>7}");
            }
        }
    }
    ExitCode::SUCCESS
}

/// The rows of the tally in which a position counts.
fn kinds(sample: &Sample, deduction: &Deduction) -> impl Iterator<Item = &'static str> + use<> {
    let (game, setup): (&Game, _) = (&sample.game, sample.game.setup());
    let accused = game.entries().iter().any(|entry| matches!(entry.event, Event::Accusation { .. }));
    let counted = game.entries().iter().any(|entry| matches!(entry.event, Event::Count { .. }));
    [
        ("all", true),
        (sample.size, true),
        ("players: 2", setup.seats().len() == 2),
        ("players: 3 to 6", (3..=6).contains(&setup.seats().len())),
        ("players: 7 to 16", setup.seats().len() > 6),
        ("view: a seat", setup.me().is_some()),
        ("view: a spectator", setup.me().is_none()),
        ("with: face-up cards", setup.hidden_cards() != setup.deck().cards()),
        ("with: face-down cards", setup.size_of(Holder::FaceDown) > 0),
        ("with: everyone answering", setup.answering() == Answering::Everyone),
        ("with: wrong accusations", accused),
        ("with: counts", counted),
        ("with: several hidden cards of a category", setup.deck().hidden() > setup.deck().categories().len()),
        ("with: open hand sizes", setup.extra_cards() > 0),
        ("with: answers counterclockwise", setup.direction() == Direction::Counterclockwise),
        ("with: anyone asked", setup.asking() == Asking::Anyone),
        ("with: any two cards", setup.question() == Question::AnyTwo),
        ("with: a miswritten event", sample.miswritten),
        ("status: open", deduction.status == Status::Open),
        ("status: solved", deduction.status == Status::Solved),
        ("status: contradictory", deduction.status == Status::Contradictory),
        ("stage: cells left to varisat by auto", deduction.decided_by.sat > 0),
    ]
    .into_iter()
    .filter_map(|(kind, applies)| applies.then_some(kind))
}
