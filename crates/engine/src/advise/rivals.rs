//! The game as the other seats may see it: how close they are, and which card would help them least.
//!
//! A rival's hand and the cards shown to them are unknown, so both are imagined from deals that fit.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Card, CardSet, Deal, Event, Fact, Game, Holder, Player, Response, Setup};

use super::{Beliefs, RECOUNT_STEPS, contenders, recount};
use crate::{Budget, Method, Odds, Position};

const IMAGINED_DEALS: usize = 96;
const IMAGINED_DEALS_FOR_SHOWING: usize = 32;

/// How close one rival is to the solution.
#[derive(Clone, Copy, Debug)]
pub struct Rival {
    /// Who.
    pub player: Player,
    /// The chance that what they have seen forces the whole envelope.
    pub solved: f64,
    /// The expected number of envelopes that their remaining candidates make.
    pub envelopes: f64,
}

/// What showing a card would tell the asker.
#[derive(Clone, Copy, Debug)]
pub struct Reveal {
    /// The card.
    pub card: Card,
    /// How much nearer it brings them to the true envelope, beyond what any answer would.
    /// `None` if the game is too wide to tell.
    pub bits: Option<f64>,
    /// Whether they can be sure already that this seat holds it.
    pub known: bool,
}

/// What a rival is known to have seen, and the answers that they saw but this seat did not.
struct Outlook<'a> {
    rival: Player,
    common: Position<'a>,
    unseen: Vec<(Player, CardSet)>,
    rng: Pcg64Mcg,
}

impl<'a> Outlook<'a> {
    fn new(view: &'a Game, rival: Player) -> Self {
        let setup = view.setup();
        let mut unseen = Vec::new();
        for (entry, gone) in view.timeline().filter(|(entry, _)| !entry.ignored) {
            if let Event::Suggestion { by, cards, ref answer } = entry.event
                && by == rival
            {
                answer.for_each_response(setup, by, gone, |player, response| {
                    if response == Response::Showed(None) {
                        unseen.push((player, cards | setup.deck().unnamed_categories(cards)));
                    }
                });
            }
        }
        let mut common = Position::of(view);
        // These facts are part of a game that fits a deal, so they cannot clash.
        let _ = common.simplify();
        Self { rival, common, unseen, rng: Pcg64Mcg::seed_from_u64(0) }
    }

    /// What the rival would know if `deal` were the true one.
    fn imagine(&mut self, deal: &Deal) -> Position<'a> {
        let mut position = self.common.clone();
        position.add(Fact::Has(self.rival.into(), deal[self.rival]));
        for &(player, cards) in &self.unseen {
            let shown = (cards & deal[player]).iter().choose(&mut self.rng);
            position.add(Fact::Has(player.into(), shown.into_iter().collect()));
        }
        position
    }
}

/// The cards that may be in the envelope.
pub(super) fn candidates(position: &Position, budget: &Budget) -> CardSet {
    let deduction = budget.portion(RECOUNT_STEPS, |part| position.deduce(Method::Auto, part));
    deduction.has(Holder::Envelope) | deduction.maybe(Holder::Envelope)
}

/// How many envelopes `candidates` make.
pub(super) fn envelopes(setup: &Setup, candidates: CardSet) -> f64 {
    setup.deck().categories().iter().map(|category| (category.cards & candidates).len() as f64).product()
}

impl Beliefs<'_> {
    /// Seeded deals that fit, for as long as `budget` lasts.
    pub(super) fn imagined(&self, count: usize, budget: &Budget) -> impl Iterator<Item = Deal> {
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let cost = 50 + self.game.entries().len() as u64;
        (0..count).take_while(move |_| budget.spend(cost).is_ok()).map(move |_| self.deals.draw(&mut rng))
    }

    /// The other players who can still win, in the order in which they play. One for whom the budget
    /// allowed no estimate is left out.
    pub fn rivals(&self, budget: &Budget) -> Vec<Rival> {
        self.for_each_rival(budget, Self::rival)
    }

    pub(super) fn for_each_rival<T>(
        &self,
        budget: &Budget,
        assess: impl Fn(&Self, Player, &Budget) -> Option<T>,
    ) -> Vec<T> {
        let rivals = contenders(self.game, self.me);
        let share = budget.remaining().min(IMAGINED_DEALS as u64 * RECOUNT_STEPS)
            / rivals.clone().count().max(1) as u64;
        rivals.filter_map(|player| budget.portion(share, |part| assess(self, player, part))).collect()
    }

    fn rival(&self, player: Player, budget: &Budget) -> Option<Rival> {
        let view = self.game.seen_by(Some(player));
        let mut outlook = Outlook::new(&view, player);
        let left = |deal: Deal| envelopes(view.setup(), candidates(&outlook.imagine(&deal), budget));
        let counts: Vec<f64> = self.imagined(IMAGINED_DEALS, budget).map(left).collect();
        let mean = |of: fn(f64) -> f64| counts.iter().copied().map(of).sum::<f64>() / counts.len() as f64;
        (!counts.is_empty()).then(|| Rival {
            player,
            solved: mean(|count| f64::from(count == 1.0)),
            envelopes: mean(|count| count),
        })
    }

    /// This seat's cards among the `cards` that `asker` names, the one that tells least first.
    pub fn reveals(&self, asker: Player, cards: CardSet, budget: &Budget) -> Vec<Reveal> {
        let me = Holder::from(self.me);
        let held = cards & self.deduction.has(me);
        let view = self.game.seen_by(Some(asker));
        let mut outlook = Outlook::new(&view, asker);
        let known = budget.portion(RECOUNT_STEPS, |part| outlook.common.deduce(Method::Auto, part).has(me));
        outlook.common.add(Fact::OneOf(me, cards));

        // By Bayes' rule, a card raises the true envelope's chance as much as that envelope raises the card's.
        let shares = |position: &Position| match recount(position, budget)?.odds() {
            Odds::Exact { marginals: shares, .. } => Some(shares),
            Odds::Estimated { .. } | Odds::Unavailable { .. } => None,
        };
        let gains = |deal: Deal| {
            let mut position = outlook.imagine(&deal);
            let before = shares(&position)?;
            position.add(Fact::Has(Holder::Envelope, deal[Holder::Envelope]));
            let after = shares(&position)?;
            Some(
                held.iter().map(|card| (after.of(me, card) / before.of(me, card)).log2()).collect::<Vec<_>>(),
            )
        };
        let wanted = if (held - known).is_empty() { 0 } else { IMAGINED_DEALS_FOR_SHOWING };
        let gains: Vec<Vec<f64>> = self.imagined(wanted, budget).map_while(gains).collect();
        let reveal = |(index, card)| {
            let mean = gains.iter().map(|gains: &Vec<f64>| gains[index]).sum::<f64>() / gains.len() as f64;
            let known = known.contains(card);
            Reveal { card, known, bits: if known { Some(0.0) } else { (!gains.is_empty()).then_some(mean) } }
        };
        let mut reveals: Vec<Reveal> = held.iter().enumerate().map(reveal).collect();
        let cost = |reveal: &Reveal| reveal.bits.unwrap_or(f64::INFINITY);
        reveals.sort_by(|a, b| b.known.cmp(&a.known).then(cost(a).total_cmp(&cost(b))));
        reveals.iter_mut().for_each(|reveal| reveal.bits = reveal.bits.map(|bits| bits.max(0.0)));
        reveals
    }
}
