//! Near-identical records, among which one cell is held, not held and open.
//!
//! A random walk changes which cards the turns of one game name, and deduces each record that it reaches. Its usual
//! move exchanges a card between two answers of one player. That leaves the sheet and every tally as it was, so only
//! a chain of inference can tell the records apart.

use std::collections::HashSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use whodunit_api::Budget;
use whodunit_api::why::Level;
use whodunit_core::{Card, CardSet, Deal, Event, Holder, PlayerSet, Setup};
use whodunit_engine::{Exhausted, Method, Position, Status};

use super::sample::{Sampler, any, named_cards};
use super::surface::{OpenAnswer, Sheet, Tallies, hash};

/// A walk ends after so many moves. Each that settles a promising cell earns it more, up to a limit.
const FIRST_MOVES: usize = 12;
const EARNED_MOVES: usize = 20;
const MAX_MOVES: usize = 400;
/// How often a move is drawn before the walk gives up on it.
const DRAWS: usize = 30;
/// The chance that a move starts from an earlier record, which keeps the records close to each other.
const RETURN_CHANCE: f64 = 0.2;
/// What it costs to draw a move, and to deduce from one turn.
const WORK_PER_DRAW: u64 = 6;
const WORK_PER_TURN: u64 = 16;

/// How alike the three records of a question are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    /// Besides the sheet, the [`Tallies`] are the same. So is each open answer that the cell's holder gives, or
    /// that has the cell's card as a candidate.
    Tallies,
    /// The sheet is the same, as stated and, unless the level is `basic`, after the basic rules. So are the sizes
    /// of the open answers, and the turns in which the cell's card is named.
    Sheet,
    /// The same players ask, pass and show.
    Players,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) holder: Holder,
    pub(super) card: Card,
}

/// A record that some deal fits.
pub(super) struct Variant {
    pub(super) events: Vec<Event>,
    /// The cells that the level settles, and no easier one does.
    held: Deal,
    not_held: Deal,
    open: Deal,
    /// How many different open answers each holder gives. An exchange can make two the same.
    distinct_answers: u64,
}

/// A walk from one game.
pub(super) struct Walk<'a> {
    sampler: &'a Sampler,
    setup: &'a Setup,
    level: Level,
    likeness: Likeness,
    /// The game's sheet as stated, and after the rules that must give the same sheet for each variant.
    stated: Sheet,
    known: Sheet,
    /// The turns that may change, each with the holder of an open answer to it.
    turns: Vec<(usize, Option<Holder>)>,
    pub(super) variants: Vec<Variant>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(
        sampler: &'a Sampler,
        (setup, events): &'a (Setup, Vec<Event>),
        level: Level,
        likeness: Likeness,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Self, Exhausted> {
        let stated = Sheet::stated(setup, events);
        let known = match level {
            Level::Basic => stated.clone(),
            _ => Sheet::deduced(setup, &position(setup, events).deduce(Method::BasicRules, budget)),
        };
        let mut turns = Vec::new();
        for (turn, event) in events.iter().enumerate() {
            known.for_each_open_answer(setup, event, |answer| turns.push((turn, Some(answer.holder))));
            turns.extend((likeness == Likeness::Players).then_some((turn, None)));
        }
        let mut walk = Self { sampler, setup, level, likeness, stated, known, turns, variants: Vec::new() };
        walk.explore(events, rng, budget)?;
        Ok(walk)
    }

    fn explore(&mut self, start: &[Event], rng: &mut impl Rng, budget: &Budget) -> Result<(), Exhausted> {
        let (mut seen, mut held, mut not_held) = (HashSet::new(), Deal::default(), Deal::default());
        let (mut current, mut moves, mut allowed) = (start.to_vec(), 0, FIRST_MOVES);
        while moves < allowed.min(MAX_MOVES) {
            moves += 1;
            if rng.random_bool(RETURN_CHANCE)
                && let Some(earlier) = self.variants.choose(rng)
            {
                current.clone_from(&earlier.events);
            }
            let Some(events) = self.next(&current, rng, budget)? else { continue };
            let answers = self.known.open_answers(self.setup, &events);
            let key = if self.likeness == Likeness::Players { hash(&events) } else { hash(&answers) };
            if !seen.insert(key) {
                continue;
            }
            let Some(variant) = self.deduce(events, answers, budget)? else { continue };
            // Ticks are much rarer than crosses.
            let gain = |it: Holder| {
                (variant.held[it] - held[it]) | ((variant.not_held[it] - not_held[it]) & held[it])
            };
            if self.setup.holders().any(|holder| !gain(holder).is_empty()) {
                allowed += EARNED_MOVES;
            }
            for holder in self.setup.holders() {
                held[holder] |= variant.held[holder];
                not_held[holder] |= variant.not_held[holder];
            }
            current.clone_from(&variant.events);
            self.variants.push(variant);
        }
        Ok(())
    }

    /// `events` after one random move that keeps them alike.
    fn next(
        &self,
        events: &[Event],
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Option<Vec<Event>>, Exhausted> {
        for _ in 0..DRAWS {
            let (Some(&(one, holder)), Some(&(other, its_holder))) =
                (self.turns.choose(rng), self.turns.choose(rng))
            else {
                break;
            };
            budget.spend(WORK_PER_DRAW)?;
            let old = [&events[one], &events[other]];
            let new = match holder {
                _ if one == other && self.likeness == Likeness::Tallies => None,
                _ if self.likeness != Likeness::Tallies => {
                    self.sampler.redraw(old[0], rng).map(|new| [new, old[1].clone()])
                }
                Some(holder) if Some(holder) == its_holder => {
                    any(named_cards(old[0]) & self.known.maybe[holder], rng)
                        .and_then(|card| self.sampler.exchange(old, card, rng))
                }
                _ => None,
            };
            if let Some([first, second]) = new.filter(|new| self.keeps_tallies(old, new)) {
                let mut events = events.to_vec();
                // After a redraw the second turn is as it was, and may be the same turn as the first.
                (events[other], events[one]) = (second, first);
                return Ok(Some(events));
            }
        }
        Ok(None)
    }

    fn keeps_tallies(&self, old: [&Event; 2], new: &[Event; 2]) -> bool {
        let is_kept = |sheet| {
            let (old, new) = (Tallies::of(self.setup, sheet, old), Tallies::of(self.setup, sheet, new));
            old.sizes == new.sizes && (old.mentions == new.mentions || self.likeness != Likeness::Tallies)
        };
        self.likeness == Likeness::Players
            || !new.iter().any(|event| self.stated.gains_from(self.setup, event))
                && is_kept(&self.known)
                && is_kept(&self.stated)
    }

    /// The variant with these `events`, unless no deal fits them or their sheet gives them away.
    fn deduce(
        &self,
        events: Vec<Event>,
        mut answers: Vec<OpenAnswer>,
        budget: &Budget,
    ) -> Result<Option<Variant>, Exhausted> {
        budget.spend(WORK_PER_TURN * events.len() as u64)?;
        let (setup, position) = (self.setup, position(self.setup, &events));
        let by = |method| Sheet::deduced(setup, &position.deduce(method, budget));
        let basic = by(Method::BasicRules);
        let is_alike = || {
            (self.level == Level::Basic || basic == self.known)
                && Sheet::stated(setup, &events) == self.stated
        };
        if self.likeness != Likeness::Players && !is_alike() {
            return Ok(None);
        }
        let all = position.deduce(Method::Auto, budget);
        if all.status == Status::Contradictory || !all.complete {
            return Ok(None);
        }
        let all = Sheet::deduced(setup, &all);
        let counting = || if all == basic { basic.clone() } else { by(Method::Matrix) };
        let (easier, within) = match self.level {
            Level::Basic => (Sheet::stated(setup, &[]), basic.clone()),
            // Explanations have rules for counts that the engine's matrix lacks.
            Level::Counting if self.sampler.has_counts() => (basic.clone(), all.clone()),
            Level::Counting => (basic.clone(), counting()),
            Level::Cases => (counting(), all.clone()),
        };
        let (mut held, mut not_held) = (Deal::default(), Deal::default());
        for holder in setup.holders() {
            let mut settled = easier.maybe[holder] - within.maybe[holder];
            if self.likeness != Likeness::Players {
                settled &= self.known.maybe[holder];
            }
            (held[holder], not_held[holder]) = (settled & all.has[holder], settled - all.has[holder]);
        }
        answers.dedup();
        let distinct_answers = hash(answers.iter().map(|answer| answer.holder).collect::<Vec<_>>());
        Ok(Some(Variant { events, held, not_held, open: all.maybe, distinct_answers }))
    }

    /// For each cell that allows it, the closest variants in which it is held, not held and open. The closest
    /// three come first.
    pub(super) fn triples(
        &self,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Vec<(Cell, [&Variant; 3])>, Exhausted> {
        let mut triples = Vec::new();
        for holder in self.setup.holders() {
            let ever = |marks: fn(&Variant) -> &Deal| {
                self.variants.iter().map(|it| marks(it)[holder]).collect::<CardSet>()
            };
            for card in ever(|it| &it.held) & ever(|it| &it.not_held) {
                let cell = Cell { holder, card };
                triples.extend(
                    self.closest_three(cell, budget)?.map(|(distance, three)| (distance, cell, three)),
                );
            }
        }
        triples.shuffle(rng);
        triples.sort_by_key(|&(distance, ..)| distance);
        Ok(triples.into_iter().map(|(_, cell, three)| (cell, three)).collect())
    }

    fn closest_three(
        &self,
        cell: Cell,
        budget: &Budget,
    ) -> Result<Option<(usize, [&Variant; 3])>, Exhausted> {
        let with = |marks: fn(&Variant) -> &Deal| {
            self.variants.iter().filter(move |it| marks(it)[cell.holder].contains(cell.card))
        };
        budget.spend((with(|it| &it.held).count() * with(|it| &it.not_held).count() * 4) as u64)?;
        let pairs = with(|it| &it.held).flat_map(|held| {
            with(|it| &it.not_held).filter_map(move |it| Some((self.distance(cell, held, it)?, held, it)))
        });
        let Some((between, held, not_held)) = pairs.min_by_key(|&(distance, ..)| distance) else {
            return Ok(None);
        };
        // The level's reasoning gets somewhere in the open record too, so finding some tells nothing.
        let open = with(|it| &it.open).filter(|it| {
            self.likeness == Likeness::Players || it.held != Deal::default() || it.not_held != Deal::default()
        });
        let threes = open.filter_map(|open| {
            let distance =
                between + self.distance(cell, held, open)? + self.distance(cell, not_held, open)?;
            Some((distance, [held, not_held, open]))
        });
        Ok(threes.min_by_key(|&(distance, _)| distance))
    }

    /// How many turns differ, if the two variants are alike enough for questions about `cell`.
    fn distance(&self, cell: Cell, one: &Variant, other: &Variant) -> Option<usize> {
        if self.likeness == Likeness::Tallies && one.distinct_answers != other.distinct_answers {
            return None;
        }
        let is_near = |event| {
            let mut is_near = false;
            self.stated.for_each_open_answer(self.setup, event, |answer| {
                is_near |= answer.holder == cell.holder || answer.candidates.contains(cell.card);
            });
            is_near
        };
        let names_card = |event| named_cards(event).contains(cell.card);
        let mut changes = one.events.iter().zip(&other.events).filter(|(one, other)| one != other);
        changes.try_fold(0, |count, (one, other)| {
            let is_allowed = match self.likeness {
                Likeness::Tallies => names_card(one) == names_card(other) && !is_near(one) && !is_near(other),
                Likeness::Sheet => names_card(one) == names_card(other),
                Likeness::Players => true,
            };
            is_allowed.then_some(count + 1)
        })
    }
}

fn position<'a>(setup: &'a Setup, events: &[Event]) -> Position<'a> {
    let mut position = Position::new(setup);
    events.iter().for_each(|event| position.add_event(event, PlayerSet::EMPTY));
    position
}
