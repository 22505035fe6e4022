//! The random games that questions are about.
//!
//! Their players ask and show at random. A bot's choices would reveal its hand, and so the verdict.

use std::hash::{DefaultHasher, Hash, Hasher};

use rand::RngExt;
use rand::seq::IteratorRandom;
use whodunit_api::Budget;
use whodunit_core::{Deal, Game, Player, SetupDraft};
use whodunit_engine::Exhausted;
use whodunit_format::Problem;
use whodunit_play::{Leftovers, Move, Prompt, deal, seeded};

use super::{QuestionsRequest, Viewpoint};

/// Random games of this many turns for each card have few cells left open.
const MAX_TURNS_PER_CARD: usize = 2;
/// What playing and looking at a sample costs, for each of its turns and cards at each seat.
const WORK_PER_ITEM: u64 = 8;

/// What one observer saw of a game, and the deal behind it.
pub(super) struct Sample {
    pub(super) game: Game,
    pub(super) deal: Deal,
}

impl Sample {
    /// A hash of the record. With a small deck, different samples can have the same record.
    pub(super) fn fingerprint(&self) -> u64 {
        let (mut hasher, setup) = (DefaultHasher::new(), self.game.setup());
        (self.game.entries(), setup.face_up(), setup.facts().collect::<Vec<_>>()).hash(&mut hasher);
        hasher.finish()
    }
}

/// An endless series of random games with one set-up. Each can be replayed from its number, so none is stored.
pub(super) struct Sampler {
    table: SetupDraft,
    leftovers: Leftovers,
    viewer: Option<Player>,
    pub(super) seed: u64,
}

impl Sampler {
    pub(super) fn new(request: &QuestionsRequest) -> Result<Self, Problem> {
        let leftovers = if request.face_up { Leftovers::FaceUp } else { Leftovers::Dealt };
        let (table, seed) = (request.table()?, request.seed.unwrap_or(1));
        deal(table.clone(), leftovers, &mut seeded(seed, 0)).map_err(|invalid| {
            let mut problem = Problem::from(invalid);
            // It would point into a game, and the request has none.
            problem.pointer = None;
            problem
        })?;
        let viewer = (request.view == Viewpoint::Seat).then_some(Player::new(0));
        Ok(Self { table, leftovers, viewer, seed })
    }

    pub(super) fn play(&self, number: u64, budget: &Budget) -> Result<Sample, Exhausted> {
        let (rng, deck) = (&mut seeded(self.seed, number), &self.table.deck);
        let turns = rng.random_range(1..=(MAX_TURNS_PER_CARD * deck.cards().len()) as u32) as usize;
        budget.spend(WORK_PER_ITEM * ((turns + deck.cards().len()) * self.table.seats.len()) as u64)?;
        let mut referee = deal(self.table.clone(), self.leftovers, rng).expect("the table was dealt once");
        while referee.record().entries().len() < turns
            && let Some((player, prompt)) = referee.awaited()
        {
            let chosen = if let Prompt::Show { matching, .. } = prompt {
                matching.iter().choose(rng).map_or(Move::Pass, Move::Show)
            } else if prompt == Prompt::Suggest {
                Move::Suggest(deck.categories().iter().filter_map(|it| it.cards.iter().choose(rng)).collect())
            } else {
                Move::Pass
            };
            referee.apply(player, chosen).expect("the move answers the prompt");
        }
        Ok(Sample { game: referee.view(self.viewer), deal: referee.deal().clone() })
    }
}
