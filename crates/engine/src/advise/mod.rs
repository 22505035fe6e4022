//! Advice for one seat: what to ask, what to show, and how close the rivals are.
//!
//! A [`Planner`] chooses one move, and can [read](crate::read) the rivals. [`Beliefs`] list the choices: they take every deal that fits as equally likely, and a player who holds several of the
//! suggested cards as equally likely to show each.

mod answers;
mod forecast;
mod next;
mod questions;
mod reasons;
mod rivals;
mod threat;
mod worth;

use std::fmt;
use std::sync::OnceLock;

use foldhash::HashMap;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use whodunit_core::{CardSet, Deal, Event, Fact, Game, Holder, Player};

pub use forecast::Prospect;
pub use next::{Guess, Next, Planner, Turn, Wait};
pub use questions::{LikelyCard, Question, Ranking};
pub(crate) use reasons::Outcome;
pub use reasons::Purpose;
pub use rivals::{Reveal, Rival};
pub use threat::Threat;
pub use worth::Appraisal;

use crate::{Budget, Deals, Deduction, Method, Position, Status};

/// Up to this many deals, advice weighs every one.
const LISTED_DEALS: usize = 5_000;
const SAMPLED_DEALS: usize = 4_000;
/// Counting a position again, with one fact more, may take this many steps.
const RECOUNT_STEPS: u64 = 300_000;

/// Why there is no advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoAdvice {
    /// The game does not say whose it is, or what they hold.
    NoSeat,
    /// No deal fits the game.
    Contradictory,
    /// The budget ran out.
    Exhausted,
}

impl fmt::Display for NoAdvice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSeat => "Advice is for one player: give `me` and `hand`.",
            Self::Contradictory => "No deal fits this game. Its report shows which events clash.",
            Self::Exhausted => "The work budget ran out before there was any advice.",
        })
    }
}

impl std::error::Error for NoAdvice {}

/// What one seat has reason to believe.
#[derive(Debug)]
pub struct Beliefs<'a> {
    game: &'a Game,
    me: Player,
    deduction: Deduction<'a>,
    deals: Deals<'a>,
    /// Every deal if `exact`, and otherwise a seeded sample.
    weighed: OnceLock<Vec<Deal>>,
    exact: bool,
}

impl<'a> Beliefs<'a> {
    /// The beliefs of the game's `me`.
    pub fn new(game: &'a Game, budget: &Budget) -> Result<Self, NoAdvice> {
        let (me, deduction) = deduce_for_seat(game, budget)?;
        let deals = budget
            .portion(budget.remaining() / 3 * 2, |part| deduction.deals(part))
            .ok_or(NoAdvice::Exhausted)?;
        let exact = deals.count().is_some_and(|count| count <= LISTED_DEALS as f64);
        Ok(Self { game, me, deduction, deals, weighed: OnceLock::new(), exact })
    }

    /// They are drawn when first needed, since advice on showing needs none.
    fn weighed(&self) -> &[Deal] {
        self.weighed.get_or_init(|| {
            let mut rng = Pcg64Mcg::seed_from_u64(0);
            let listed = self.deals.list(LISTED_DEALS);
            listed.unwrap_or_else(|| (0..SAMPLED_DEALS).map(|_| self.deals.draw(&mut rng)).collect())
        })
    }

    /// Whether every deal is weighed, and not a sample.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// What is certain.
    pub fn deduction(&self) -> &Deduction<'a> {
        &self.deduction
    }

    /// Up to `limit` of the likeliest envelopes with their probabilities, best first.
    pub fn solutions(&self, limit: usize, budget: &Budget) -> Vec<(CardSet, f64)> {
        let mut sightings: HashMap<CardSet, f64> = HashMap::default();
        self.weighed().iter().for_each(|deal| *sightings.entry(deal[Holder::Envelope]).or_default() += 1.0);
        let share = |(cards, count): (CardSet, f64)| (cards, count / self.weighed().len() as f64);
        let mut solutions: Vec<_> = sightings.into_iter().map(share).collect();
        let keep_best = |solutions: &mut Vec<(CardSet, f64)>, count: usize| {
            solutions.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            solutions.truncate(count);
        };
        if !self.exact && self.deduction.status != Status::Solved {
            // The envelopes that a sample meets most often are flattered by it, so they are counted anew.
            keep_best(&mut solutions, limit.saturating_mul(2).max(8));
            let recount = |&(cards, _): &(CardSet, f64)| Some((cards, self.chance_of(cards, budget)?));
            solutions = solutions.iter().map(recount).collect::<Option<_>>().unwrap_or(solutions);
        }
        keep_best(&mut solutions, limit);
        // Only a deduction gives certainty: neither a sample that met one envelope nor rounding does.
        let most = if self.deduction.status == Status::Solved { 1.0 } else { 1f64.next_down() };
        solutions.iter_mut().for_each(|(_, chance)| *chance = chance.min(most));
        solutions
    }

    fn chance_of(&self, envelope: CardSet, budget: &Budget) -> Option<f64> {
        let total = self.deals.count()?;
        let mut position = self.deduction.position.clone();
        position.add(Fact::Has(Holder::Envelope, envelope));
        Some(recount(&position, budget)?.count()? / total)
    }
}

/// Whose game it is, and what they can be sure of.
fn deduce_for_seat<'a>(game: &'a Game, budget: &Budget) -> Result<(Player, Deduction<'a>), NoAdvice> {
    let setup = game.setup();
    let me = setup.me().filter(|&me| setup.seat(me).hand.is_some()).ok_or(NoAdvice::NoSeat)?;
    let deduction =
        budget.portion(budget.remaining() / 4, |part| Position::of(game).deduce(Method::Auto, part));
    if deduction.status == Status::Contradictory {
        return Err(NoAdvice::Contradictory);
    }
    Ok((me, deduction))
}

/// The players but `me` who can still win, in the order in which they play.
fn contenders(game: &Game, me: Player) -> impl Iterator<Item = Player> + Clone {
    let mut out = game.gone();
    for entry in game.entries().iter().filter(|entry| !entry.ignored) {
        if let Event::Accusation { by, correct: false, .. } = entry.event {
            out = out.with(by);
        }
    }
    game.setup().players_after(me).filter(move |&player| !out.contains(player))
}

/// The deals of a position that is one of many, if they are quick to count.
fn recount<'a>(position: &Position<'a>, budget: &Budget) -> Option<Deals<'a>> {
    budget.portion(RECOUNT_STEPS, |part| position.deduce(Method::Auto, part).deals(part))
}
