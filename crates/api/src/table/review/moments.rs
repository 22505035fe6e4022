//! The moves on which advice would have done clearly better. Each is judged on what the player had seen by then,
//! with counted odds, so that neither hindsight nor a reading of the rivals is held against them.

use serde::Serialize;
use whodunit_core::{Card, CardSet, Event, Game, Holder, Player, Response};
use whodunit_engine::Deduction;
use whodunit_engine::advise::{Beliefs, Planner, Turn};
use whodunit_messages::english::percent;
use whodunit_play::board::Course;
use whodunit_play::{Move, Prompt};

use super::Hindsight;
use super::history::Decision;
use crate::Budget;
use crate::table::MoveDocument;

const MOMENTS: usize = 2;
/// Only the last so many of a person's moves are weighed, each with at most so many steps.
const WEIGHED_MOVES: usize = 100;
const STEPS_PER_MOVE: u64 = 20_000_000;

/// Advice must gain so many bits, and a question be so many times as telling: less may be the noise of a sample.
const CLEAR_GAIN: f64 = 0.25;
const CLEAR_RATIO: f64 = 2.0;
/// What the two moves that cost a game weigh, against the bits that the others cost.
const MISSED_WIN: f64 = f64::INFINITY;
const NEEDLESS_GUESS: f64 = f64::MAX;

/// A move on which advice would have done clearly better.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Moment {
    /// How many of the game's events came before it.
    pub after: usize,
    /// What the person did.
    pub played: MoveDocument,
    /// What advice would have done.
    pub better: MoveDocument,
    /// Why that is better, in a few short sentences.
    pub why: String,
}

struct Slip {
    cost: f64,
    better: Move,
    why: String,
}

impl Hindsight<'_> {
    /// The costliest slips. Once the envelope was `known`, nothing counts but the first failure to say so.
    pub(super) fn moments(&self, known: Option<usize>, budget: &Budget) -> Vec<Moment> {
        let missed = self.missed_chances(known).find(|decision| decision.is_persons);
        let open = self.decisions().filter(|it| it.is_persons && known.is_none_or(|known| it.after < known));
        let weighed = open.rev().take(WEIGHED_MOVES).take_while(|_| budget.remaining() >= STEPS_PER_MOVE / 4);
        let mut slips: Vec<(&Decision, Slip)> = weighed
            .filter_map(|it| Some((it, budget.portion(STEPS_PER_MOVE, |budget| self.judge(it, budget))?)))
            .chain(missed.map(|decision| (decision, self.missed_win())))
            .collect();
        slips.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));
        slips.truncate(MOMENTS);
        slips.sort_by_key(|(decision, _)| decision.step);
        let describe = |(decision, slip): (&Decision, Slip)| {
            let board = decision.at.as_ref().map(|at| &*at.board);
            let [played, better] = [decision.played, slip.better]
                .map(|it| MoveDocument::of(self.view.setup().deck(), board, it));
            Moment { after: decision.after, played, better, why: slip.why }
        };
        slips.into_iter().map(describe).collect()
    }

    fn missed_win(&self) -> Slip {
        let (name, envelope) = (self.name(), self.names(self.envelope()));
        let why = format!("What {name} had seen left only {envelope}. That accusation would have won.");
        Slip { cost: MISSED_WIN, better: Move::Accuse(self.envelope()), why }
    }

    fn judge(&self, decision: &Decision, budget: &Budget) -> Option<Slip> {
        let seen = || self.view.after(decision.after);
        match (decision.played, decision.prompt) {
            (Move::Suggest(cards), _) => self.weak_question(&seen(), decision, Some(cards), budget),
            (Move::Pass, Prompt::Suggest) => self.weak_question(&seen(), decision, None, budget),
            (Move::Accuse(cards), _) if cards != self.envelope() => {
                self.needless_guess(&seen(), decision, cards, budget)
            }
            (Move::Show(card), Prompt::Show { by, matching, .. }) => self.generous_answer(
                &seen(),
                decision,
                card,
                (matching - card) & self.shown_to(by, decision),
                budget,
            ),
            _ => None,
        }
    }

    fn weak_question(
        &self,
        seen: &Game,
        decision: &Decision,
        asked: Option<CardSet>,
        budget: &Budget,
    ) -> Option<Slip> {
        let planner = Planner::new(seen, false, budget).ok()?;
        let room = decision.at.as_ref().and_then(|at| Some(at.board.card(at.from.room()?)));
        let best = planner.best_question(room.into_iter().collect(), &[], budget)?;
        let worth = asked.map_or(0.0, |cards| planner.appraise(cards).worth);
        if best.worth < (worth + CLEAR_GAIN).max(worth * CLEAR_RATIO) {
            return None;
        }
        let (name, deduction) = (self.name(), planner.deduction());
        let candidates = deduction.maybe(Holder::Envelope);
        let fault = match asked.map(|cards| (cards, self.placed(cards, deduction))) {
            None => format!("{name} asked nothing, though a question costs nothing."),
            Some((_, Some((holder, card)))) => {
                format!(
                    "{name} could tell already that {holder} had {card}, and {holder} could just show it."
                )
            }
            Some((cards, None)) if !cards.intersects(candidates) => {
                format!("None of these cards was still in doubt for {name}.")
            }
            Some(_) => "The likeliest answers to this question would have changed little.".into(),
        };
        let (tested, blockers) = (best.cards & candidates, best.cards & self.referee.deal()[self.player]);
        let purpose = match (tested.is_empty(), blockers.is_empty()) {
            (true, _) => "shown where other cards lay".into(),
            (false, true) => format!("put {} to the test", self.names(tested)),
            (false, false) => {
                format!(
                    "put {} to the test, behind {name}'s own {}",
                    self.names(tested),
                    self.names(blockers)
                )
            }
        };
        let gain = match best.worth / worth {
            ratio @ ..10.0 => format!(", and was likely to tell about {ratio:.0} times as much"),
            _ => String::new(),
        };
        let why = format!("{fault} Advice's question would have {purpose}{gain}.");
        Some(Slip { cost: best.worth - worth, better: Move::Suggest(best.cards), why })
    }

    /// A rival who is known to hold one of `cards`, and that card.
    fn placed(&self, cards: CardSet, deduction: &Deduction) -> Option<(&str, String)> {
        let setup = self.view.setup();
        setup.players_after(self.player).find_map(|rival| {
            let card = (deduction.has(rival.into()) & cards).first()?;
            Some((setup.name_of(rival), self.names(card.into())))
        })
    }

    /// A wrong accusation, unless advice would have guessed too and the sheet allowed this guess.
    fn needless_guess(
        &self,
        seen: &Game,
        decision: &Decision,
        cards: CardSet,
        budget: &Budget,
    ) -> Option<Slip> {
        let mut planner = Planner::new(seen, false, budget).ok()?;
        let mut turn = Turn::default();
        turn.asked = decision.prompt == Prompt::Conclude;
        let better = match &decision.at {
            Some(at) => Course::plan(seen, &mut planner, at, &turn, budget).played(),
            None => planner.next(&turn, budget).into(),
        };
        let (name, deduction) = (self.name(), planner.deduction());
        let cleared = cards - deduction.has(Holder::Envelope) - deduction.maybe(Holder::Envelope);
        let has_failed =
            |event: &Event| matches!(*event, Event::Accusation { cards: named, .. } if named == cards);
        let fault = if !cleared.is_empty() {
            format!("What {name} had seen ruled out {}.", self.names(cleared))
        } else if seen.entries().iter().any(|entry| has_failed(&entry.event)) {
            "The same accusation had failed before.".into()
        } else if matches!(better, Move::Accuse(_)) {
            return None;
        } else {
            format!("Even the best guess had a chance of {}.", percent(planner.guess().chance))
        };
        let remedy = if let Move::Accuse(_) = better {
            format!("Advice's guess had a chance of {}.", percent(planner.guess().chance))
        } else if let Move::Suggest(_) = better {
            "A question costs nothing, and an accusation can still follow it.".into()
        } else {
            format!("Playing on would have kept {name} in the game.")
        };
        Some(Slip { cost: NEEDLESS_GUESS, better, why: format!("{fault} {remedy}") })
    }

    /// Showing a new card, where one of `old` could have been shown again.
    fn generous_answer(
        &self,
        seen: &Game,
        decision: &Decision,
        shown: Card,
        old: CardSet,
        budget: &Budget,
    ) -> Option<Slip> {
        let (Prompt::Show { by, cards, .. }, false) = (decision.prompt, old.is_empty()) else { return None };
        let reveals = Beliefs::new(seen, budget).ok()?.reveals(by, cards, budget);
        let (best, played) = (reveals.first()?, reveals.iter().find(|reveal| reveal.card == shown)?);
        let cost = played.bits? - best.bits?;
        let (asker, again) = (seen.setup().name_of(by), self.names(best.card.into()));
        (cost >= CLEAR_GAIN && old.contains(best.card) && !played.known).then(|| Slip {
            cost,
            better: Move::Show(best.card),
            why: format!(
                "{asker} had been shown {again} before. Showing it again would have given no card away."
            ),
        })
    }

    /// The cards that this player had shown to `asker` before `decision`.
    fn shown_to(&self, asker: Player, decision: &Decision) -> CardSet {
        let mut shown = CardSet::EMPTY;
        for (entry, gone) in self.view.timeline().take(decision.after) {
            let Event::Suggestion { by, ref answer, .. } = entry.event else { continue };
            answer.for_each_response(self.view.setup(), by, gone, |player, response| {
                if let Response::Showed(Some(card)) = response
                    && (by, player) == (asker, self.player)
                {
                    shown.insert(card);
                }
            });
        }
        shown
    }
}
