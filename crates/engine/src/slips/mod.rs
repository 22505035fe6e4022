//! What follows from a game even if some passes were false, because a player overlooked a card.
//!
//! The stages are those of any deduction. The rules close each cell that would need too many false passes.
//! The cases with at most one overlooked card are then deduced as ordinary positions, which settles everything
//! if only one slip is allowed. varisat decides the rest, on a formula that counts the false passes.

mod overlooked;
mod passes;

use whodunit_core::{CardSet, Claim, Deal, Event, Fact, Game, Holder, PlayerSet};

pub use self::overlooked::Overlooked;
use self::passes::{Pass, Passes};
use crate::deduce::Halt;
use crate::explain::Judgement;
use crate::matrix::Rows;
use crate::{Budget, Deduction, Disagreement, Encoding, Exhausted, Method, Position, Status};

/// The most false passes that can be allowed for.
pub const MAX_SLIPS: usize = 3;

/// A game in which up to some number of passes, by players other than `me`, may have been false.
#[derive(Clone, Debug)]
pub struct Slips<'a> {
    /// All that the game tells apart from those passes.
    trusted: Position<'a>,
    passes: Passes,
}

/// The fewest false passes with which a deal fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FewestSlips {
    /// How many passes must be false.
    pub count: usize,
    /// The players who have a false pass in some deal that needs no more.
    pub players: PlayerSet,
}

impl<'a> Slips<'a> {
    /// Allows that up to `limit` passes of `game` were false. A limit above [`MAX_SLIPS`] counts as that.
    pub fn of(game: &'a Game, limit: usize) -> Self {
        Self::after(game, usize::MAX, limit)
    }

    /// Like [`Slips::of`], for the first `count` events.
    pub(crate) fn after(game: &'a Game, count: usize, limit: usize) -> Self {
        let setup = game.setup();
        let (mut trusted, mut list) = (Position::new(setup), Vec::new());
        for (event, (entry, gone)) in
            game.timeline().take(count).enumerate().filter(|(_, (entry, _))| !entry.ignored)
        {
            let is_suggestion = matches!(entry.event, Event::Suggestion { .. });
            trusted.add_event_except(&entry.event, gone, |fact| {
                let Fact::Lacks(Holder::Player(player), cards) = fact else { return false };
                let is_doubted = is_suggestion && Some(player) != setup.me();
                list.extend(is_doubted.then_some(Pass { event, player, cards }));
                is_doubted
            });
        }
        Self { trusted, passes: Passes { list, limit: limit.min(MAX_SLIPS) } }
    }

    /// Decides every cell over the deals that need no more false passes than allowed. Odds and advice cannot
    /// build on the result.
    pub fn deduce(&self, method: Method, budget: &Budget) -> Deduction<'a> {
        let mut deduction = Deduction::begin(self.trusted.clone());
        let outcome = match method {
            Method::Auto => self.run_all_stages(&mut deduction, budget),
            Method::Sat => deduction.run_sat_solver(
                |position| self.passes.encode(Encoding::new(position)),
                method,
                budget,
            ),
            Method::Matrix | Method::BasicRules => self.run_rules_alone(&mut deduction, method, budget),
        };
        deduction.finish(&outcome, method, |supposed| match method {
            Method::Sat => supposed.solve(|position| self.passes.encode(Encoding::compact(position)), budget),
            Method::Auto | Method::Matrix | Method::BasicRules => self.find_hands(supposed.clone(), budget),
        });
        deduction
    }

    /// Whether varisat alone comes to the same result as `deduction`. It is `false` if either is incomplete.
    pub fn confirm(&self, deduction: &Deduction, budget: &Budget) -> Result<bool, Disagreement> {
        let Some(other) =
            deduction.complete.then(|| self.deduce(Method::Sat, budget)).filter(|it| it.complete)
        else {
            return Ok(false);
        };
        if other.status != deduction.status {
            return Err(Disagreement::Status);
        }
        for holder in self.trusted.setup().holders().filter(|_| other.status != Status::Contradictory) {
            let differ = |one: CardSet, other: CardSet| (one | other) - (one & other);
            let cards = differ(other.has(holder), deduction.has(holder))
                | differ(other.maybe(holder), deduction.maybe(holder));
            if let Some(card) = cards.first() {
                return Err(Disagreement::Cell(holder, card));
            }
            if let Some(player) =
                holder.player().filter(|&it| other.hand_sizes(it) != deduction.hand_sizes(it))
            {
                return Err(Disagreement::HandSize(player));
            }
        }
        Ok(true)
    }

    /// Judges `claim` against the deals that need no more false passes than allowed.
    pub fn judge(&self, claim: Claim, budget: &Budget) -> Judgement {
        Judgement::from_deals(self.find_deal(claim.facts(), budget).and_then(|example| {
            let mut against = claim.facts().map(|fact| self.find_deal([fact.denial()], budget));
            Ok((example, against.find_map(Result::transpose).transpose()?))
        }))
    }

    /// The fewest false passes with which a deal fits, or `None` if the allowed ones are not enough.
    pub fn fewest(mut self, budget: &Budget) -> Result<Option<FewestSlips>, Exhausted> {
        for count in 0..=self.passes.limit {
            self.passes.limit = count;
            if self.find_deal([], budget)?.is_none() {
                continue;
            }
            let mut players = PlayerSet::EMPTY;
            for player in self.trusted.setup().players() {
                let passed = self.passes.list.iter().filter(|pass| pass.player == player);
                let cards: CardSet = passed.map(|pass| pass.cards).collect();
                if self.find_deal([Fact::AtLeast(player.into(), cards, 1)], budget)?.is_some() {
                    players = players.with(player);
                }
            }
            return Ok(Some(FewestSlips { count, players }));
        }
        Ok(None)
    }

    fn find_deal(
        &self,
        facts: impl IntoIterator<Item = Fact>,
        budget: &Budget,
    ) -> Result<Option<Deal>, Exhausted> {
        budget.spend(4 * self.trusted.rules().cost())?;
        let mut position = self.trusted.clone();
        facts.into_iter().for_each(|fact| position.add(fact));
        Ok(self.find_hands(position, budget)?.map(|hands| self.trusted.shape.deal(&hands)))
    }

    fn find_hands(&self, mut position: Position, budget: &Budget) -> Result<Option<Rows>, Exhausted> {
        let mut search = || -> Result<Option<Rows>, Halt> {
            let passes = self.passes.simplify(&mut position, budget)?;
            let (cases, is_exhaustive) = passes.cases(&position, budget)?;
            for matrix in cases {
                if let Some(hands) = (Position { matrix, ..position.clone() }).find_hands(budget)? {
                    return Ok(Some(hands));
                }
            }
            if is_exhaustive {
                return Ok(None);
            }
            Ok(position.solve(|position| passes.encode(Encoding::residual(position)), budget)?)
        };
        match search() {
            Ok(hands) => Ok(hands),
            Err(Halt::Contradiction) => Ok(None),
            Err(Halt::Exhausted) => Err(Exhausted),
        }
    }

    fn run_rules_alone(
        &self,
        deduction: &mut Deduction,
        method: Method,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let passes = self.passes.simplify(&mut deduction.position, budget)?;
        deduction.position.apply_rules(method)?;
        passes.simplify(&mut deduction.position, budget)?;
        deduction.accept_if_decided();
        Ok(())
    }

    fn run_all_stages(&self, deduction: &mut Deduction, budget: &Budget) -> Result<(), Halt> {
        let passes = self.passes.simplify(&mut deduction.position, budget)?;
        let (cases, is_exhaustive) = passes.cases(&deduction.position, budget)?;
        for matrix in cases {
            if matrix.can.iter().zip(deduction.seen).all(|(can, seen)| can.is_subset(seen)) {
                continue;
            }
            budget.spend(4 * deduction.position.rules().cost())?;
            let case = Position { matrix, ..deduction.position.clone() }.deduce(Method::Auto, budget);
            if case.status == Status::Contradictory {
                continue;
            }
            deduction.hands = case.hands.or(deduction.hands);
            if !case.complete {
                return Err(Halt::Exhausted);
            }
            deduction.seen.iter_mut().zip(case.position.matrix.can).for_each(|(seen, can)| *seen |= can);
        }
        if !is_exhaustive {
            // A neighbour of a model may need more false passes, so only the models themselves are witnesses.
            return deduction.run_sat_solver(|it| passes.encode(Encoding::residual(it)), Method::Sat, budget);
        }
        deduction.position.matrix.can = deduction.seen;
        deduction.hands.map(drop).ok_or(Halt::Contradiction)
    }
}
