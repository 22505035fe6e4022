//! Advice that depends on what the rivals know: how close they are, and which card would help them least.
//!
//! A rival's hand and the cards shown to them are unknown, so each result is a mean over sampled deals.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Card, CardSet, Deal, Fact, Game, Holder, Player};

use super::beliefs::{HYPOTHESIS_STEPS, deals_of_hypothesis};
use super::{Beliefs, contenders};
use crate::opponent::{Effort, History, LastTurn, OpponentModel, Weighting, count_envelopes, observe};
use crate::{Budget, Method, Odds, Position};

const DEALS_FOR_PROGRESS: usize = 96;
/// At a large table, the rivals share this many.
const DEALS_FOR_ALL_RIVALS: usize = 480;
const DEALS_FOR_SHOWING: usize = 32;

/// How close one rival is to the solution.
#[derive(Clone, Copy, Debug)]
pub struct RivalProgress {
    /// The rival.
    pub player: Player,
    /// The chance that what they have seen determines the whole envelope.
    pub solved: f64,
    /// The expected number of envelopes that can be made from their candidates.
    pub envelopes: f64,
}

/// A card that could be shown, and what it would tell the asker.
#[derive(Clone, Copy, Debug)]
pub struct ShowOption {
    /// The card.
    pub card: Card,
    /// The information about the true envelope that it gives, beyond what any answer would.
    /// It is `None` if the game is too large to count.
    pub bits: Option<f64>,
    /// Whether the asker already knows who holds it.
    pub known: bool,
}

impl Beliefs<'_> {
    /// The progress of each rival who can still win, in the order in which they play. A rival is left out if the
    /// budget allows no estimate.
    pub fn rivals(&self, budget: &Budget) -> Vec<RivalProgress> {
        let (contenders, histories) =
            (contenders(self.game, self.me), observe(self.game, LastTurn::Open).rivals);
        let steps = budget.remaining().min(DEALS_FOR_PROGRESS as u64 * HYPOTHESIS_STEPS);
        let share = steps / contenders.len().max(1) as u64;
        let deals = DEALS_FOR_PROGRESS.min(DEALS_FOR_ALL_RIVALS / contenders.len().max(1));
        let progress = |&player: &Player| {
            let rival = histories.iter().find(|rival| rival.player == player)?;
            budget.portion(share, |part| self.progress_of(rival, deals, part))
        };
        contenders.iter().filter_map(progress).collect()
    }

    fn progress_of(&self, rival: &History, deals: usize, budget: &Budget) -> Option<RivalProgress> {
        let view = self.game.seen_by(Some(rival.player));
        let (recorded, mut rng) = (simplified(&view), Pcg64Mcg::seed_from_u64(0));
        let envelopes_left = |deal: Deal| {
            let position = rival.position_in(&recorded, &deal, &mut rng);
            let deduction = budget.portion(HYPOTHESIS_STEPS, |part| position.deduce(Method::Auto, part));
            let candidates = deduction.has(Holder::Envelope) | deduction.maybe(Holder::Envelope);
            count_envelopes(view.setup().deck(), candidates)
        };
        let counts: Vec<f64> = self.draw_deals(deals, budget).map(envelopes_left).collect();
        Some(RivalProgress {
            player: rival.player,
            solved: mean(counts.iter().map(|&count| f64::from(count == 1.0)))?,
            envelopes: mean(counts.iter().copied())?,
        })
    }

    /// The chance that no rival wins before this player's next turn, according to the opponent model.
    /// Returns `None` if `budget` is too small.
    pub fn chance_of_another_turn(&self, budget: &Budget) -> Option<f64> {
        let Self { game, me, deduction, .. } = self;
        let model = OpponentModel::new(
            game,
            deduction,
            LastTurn::Ended,
            Weighting::Likelihood,
            Effort::FULL,
            budget,
        )?;
        Some(model.race(&contenders(game, *me), game.gone(), budget).outlook().no_winner)
    }

    /// The cards that this player could show when `asker` suggests `cards`, the least informative first.
    pub fn show_options(&self, asker: Player, cards: CardSet, budget: &Budget) -> Vec<ShowOption> {
        let histories = observe(self.game, LastTurn::Open).rivals;
        let Some(rival) = histories.iter().find(|rival| rival.player == asker) else { return Vec::new() };
        let (me, view) = (Holder::from(self.me), self.game.seen_by(Some(asker)));
        let held = cards & self.deduction.has(me);
        let (mut recorded, mut rng) = (simplified(&view), Pcg64Mcg::seed_from_u64(0));
        let known = budget.portion(HYPOTHESIS_STEPS, |part| recorded.deduce(Method::Auto, part).has(me));
        recorded.add(Fact::AtLeast(me, cards, 1));

        let marginals = |position: &Position| match deals_of_hypothesis(position, budget)?.odds() {
            Odds::Exact { marginals, .. } => Some(marginals),
            Odds::Estimated { .. } | Odds::Unavailable { .. } => None,
        };
        // By Bayes' rule, a card raises the true envelope's chance as much as that envelope raises the card's.
        let bits_by_card = |deal: Deal| -> Option<Vec<f64>> {
            let mut position = rival.position_in(&recorded, &deal, &mut rng);
            let before = marginals(&position)?;
            position.add(Fact::Has(Holder::Envelope, deal[Holder::Envelope]));
            let after = marginals(&position)?;
            Some(held.iter().map(|card| (after.of(me, card) / before.of(me, card)).log2()).collect())
        };
        let deals = if held.is_subset(known) { 0 } else { DEALS_FOR_SHOWING };
        let bits_by_deal: Vec<Vec<f64>> = self.draw_deals(deals, budget).map_while(bits_by_card).collect();
        let option = |(index, card): (usize, Card)| {
            let known = known.contains(card);
            let bits = if known { Some(0.0) } else { mean(bits_by_deal.iter().map(|bits| bits[index])) };
            ShowOption { card, bits, known }
        };
        let mut options: Vec<ShowOption> = held.iter().enumerate().map(option).collect();
        let cost = |option: &ShowOption| option.bits.unwrap_or(f64::INFINITY);
        options.sort_by(|a, b| b.known.cmp(&a.known).then(cost(a).total_cmp(&cost(b))));
        options.iter_mut().for_each(|option| option.bits = option.bits.map(|bits| bits.max(0.0)));
        options
    }

    /// Up to `count` seeded deals, for as long as `budget` lasts.
    fn draw_deals(&self, count: usize, budget: &Budget) -> impl Iterator<Item = Deal> {
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let cost = 50 + self.game.entries().len() as u64;
        (0..count).take_while(move |_| budget.spend(cost).is_ok()).map(move |_| self.deals.draw(&mut rng))
    }
}

fn simplified(view: &Game) -> Position<'_> {
    let mut position = Position::of(view);
    // These facts come from a game that fits a deal, so they cannot contradict each other.
    let _ = position.simplify();
    position
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> Option<f64> {
    let count = values.len();
    (count > 0).then(|| values.sum::<f64>() / count as f64)
}
