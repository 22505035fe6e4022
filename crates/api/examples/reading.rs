//! Scores the counted odds and the opponent model on recorded games: `reading FILE...`.
//!
//! Each line of a file has a referee's record as its `game`, with every hand. Each seat's view is scored
//! after every fourth event up to the 24th, by the log-loss of the envelope's cards.

use std::error::Error;

use serde::Deserialize;
use whodunit_core::{CardSet, Game, Holder};
use whodunit_engine::opponent::Posterior;
use whodunit_engine::{Budget, Method, Odds, Position};
use whodunit_format::GameInput;

/// The upper ends of the bands of modelled chances whose outcomes are tallied.
const BANDS: [f64; 5] = [0.1, 0.3, 0.7, 0.9, 1.0];

#[derive(Deserialize)]
struct Line {
    game: GameInput,
}

#[derive(Clone, Copy, Default)]
struct Band {
    cards: f64,
    predicted: f64,
    came_true: f64,
}

#[derive(Default)]
struct Score {
    positions: f64,
    counted: f64,
    modelled: f64,
    bands: [Band; BANDS.len()],
}

impl Score {
    fn add_game(&mut self, record: &Game) -> Option<()> {
        let setup = record.setup();
        let hands: Option<CardSet> = setup.seats().iter().map(|seat| seat.hand).collect();
        let envelope = setup.hidden_cards() - hands?;
        for after in (4..=24).step_by(4).filter(|&after| after < record.entries().len()) {
            for seat in setup.players() {
                self.add_view(&record.after(after).seen_by(Some(seat)), envelope)?;
            }
        }
        (envelope.len() == setup.size_of(Holder::Envelope)).then_some(())
    }

    fn add_view(&mut self, view: &Game, envelope: CardSet) -> Option<()> {
        let budget = Budget::default();
        let deduction = Position::of(view).deduce(Method::Auto, &budget);
        let Odds::Exact { marginals, .. } = deduction.odds(&budget) else { return None };
        let posterior = Posterior::new(view, &deduction, &budget)?;
        self.positions += 1.0;
        for card in envelope {
            self.counted -= marginals.of(Holder::Envelope, card).log2();
            self.modelled -= posterior.of(Holder::Envelope, card).log2();
        }
        for card in deduction.maybe(Holder::Envelope) {
            let chance = posterior.of(Holder::Envelope, card);
            let band = &mut self.bands[BANDS.partition_point(|&end| end < chance)];
            (band.cards, band.predicted) = (band.cards + 1.0, band.predicted + chance);
            band.came_true += f64::from(envelope.contains(card));
        }
        Some(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for path in std::env::args().skip(1) {
        let mut score = Score::default();
        for line in std::fs::read_to_string(&path)?.lines() {
            let record = serde_json::from_str::<Line>(line)?.game.to_game()?;
            score
                .add_game(&record)
                .ok_or("a record lacks a hand, has face-down cards, or cannot be counted")?;
        }
        let Score { positions, counted, modelled, bands } = score;
        println!(
            "{path}: {positions} positions, {:.3} bits counted, {:.3} modelled, {:.1}% less",
            counted / positions,
            modelled / positions,
            100.0 * (1.0 - modelled / counted)
        );
        for Band { cards, predicted, came_true } in bands {
            println!(
                "  said {:4.1}%, was {:4.1}% of {cards}",
                100.0 * predicted / cards,
                100.0 * came_true / cards
            );
        }
    }
    Ok(())
}
