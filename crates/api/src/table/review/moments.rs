//! The moves on which advice would have done clearly better.
//!
//! A move is judged only on what the player had seen by then, and by the counted odds. Neither hindsight nor the
//! opponent model is held against them.

use serde::Serialize;
use whodunit_core::{Card, CardSet, Event, Holder, Player, Response};
use whodunit_engine::Deduction;
use whodunit_engine::advise::{Beliefs, Planner, Turn};
use whodunit_engine::opponent::Weighting;
use whodunit_messages::{Arg, Message, message};
use whodunit_play::board::BoardRecommendation;
use whodunit_play::{Move, Prompt};

use super::Reviewer;
use super::history::Decision;
use crate::Budget;
use crate::advice::Purpose;
use crate::table::MoveDocument;
use crate::wording::{estimate, paragraph};

const MAX_MOMENTS: usize = 2;
/// Only this many of a person's last moves are judged.
const MAX_JUDGED_MOVES: usize = 100;
const STEPS_PER_MOVE: u64 = 20_000_000;

/// The better move must gain this many bits, since a smaller difference may be sampling noise.
const MIN_GAIN: f64 = 0.25;
/// A better suggestion must also be this many times as informative.
const MIN_FACTOR: f64 = 2.0;
/// A factor is not quoted from here on, because its divisor is mostly noise.
const MAX_QUOTED_FACTOR: f64 = 10.0;
/// The costs of the two mistakes that lose a game. They outweigh all others, whose costs are in bits.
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
    /// `why` as data.
    pub message: Message,
}

struct Mistake {
    cost: f64,
    better: Move,
    message: Message,
}

impl Reviewer<'_> {
    /// The costliest mistakes. Once the envelope was `known`, only the first failure to name it counts.
    pub(super) fn moments(&self, known: Option<usize>, budget: &Budget) -> Vec<Moment> {
        let missed = self.missed_wins(known).find(|decision| decision.by_person);
        let open = self.decisions().filter(|it| it.by_person && known.is_none_or(|known| it.after < known));
        let judged =
            open.rev().take(MAX_JUDGED_MOVES).take_while(|_| budget.remaining() >= STEPS_PER_MOVE / 4);
        let mut mistakes: Vec<(&Decision, Mistake)> = judged
            .filter_map(|it| Some((it, budget.portion(STEPS_PER_MOVE, |part| self.judge(it, part))?)))
            .chain(missed.map(|decision| (decision, self.missed_win())))
            .collect();
        mistakes.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));
        mistakes.truncate(MAX_MOMENTS);
        mistakes.sort_by_key(|(decision, _)| decision.step);
        let describe = |(decision, Mistake { better, message, .. }): (&Decision, Mistake)| {
            let board = decision.at.as_ref().map(|at| &*at.board);
            let [played, better] =
                [decision.played, better].map(|it| MoveDocument::of(self.view.setup().deck(), board, it));
            Moment { after: decision.after, played, better, why: message.to_string(), message }
        };
        mistakes.into_iter().map(describe).collect()
    }

    fn missed_win(&self) -> Mistake {
        let message =
            message!("moment-missed-win", player = self.name(), cards = self.names(self.envelope()));
        Mistake { cost: MISSED_WIN, better: Move::Accuse(self.envelope()), message }
    }

    fn judge(&self, decision: &Decision, budget: &Budget) -> Option<Mistake> {
        match (decision.played, decision.prompt) {
            (Move::Suggest(cards), _) => self.weak_suggestion(decision, Some(cards), budget),
            (Move::Pass, Prompt::Suggest) => self.weak_suggestion(decision, None, budget),
            (Move::Accuse(cards), _) if cards != self.envelope() => {
                self.needless_guess(decision, cards, budget)
            }
            (Move::Show(card), _) => self.needless_new_card(decision, card, budget),
            _ => None,
        }
    }

    /// `suggested` is `None` if the player passed instead.
    fn weak_suggestion(
        &self,
        decision: &Decision,
        suggested: Option<CardSet>,
        budget: &Budget,
    ) -> Option<Mistake> {
        let seen = self.view.after(decision.after);
        let planner = Planner::new(&seen, Weighting::Uniform, budget).ok()?;
        let room = decision.at.as_ref().and_then(|at| Some(at.board.card(at.from.room()?)));
        let best = planner.best_suggestion(room.into_iter().collect(), &[], budget)?;
        let gain = suggested.map_or(0.0, |cards| planner.evaluate(cards).gain);
        if best.gain < (gain + MIN_GAIN).max(gain * MIN_FACTOR) {
            return None;
        }
        let (player, deduction) = (self.name(), planner.deduction());
        let fault = match suggested {
            Some(cards) => self.fault_of_suggestion(cards, deduction),
            None => message!("moment-no-suggestion", player),
        };
        let Purpose { tests, blockers, .. } = Purpose::of(best.cards, seen.setup(), deduction);
        let remedy = if tests.is_empty() {
            message!("better-locates-other-cards")
        } else if blockers.is_empty() {
            message!("better-tests", tests = self.names(tests))
        } else {
            message!("better-tests-with-own", player, tests = self.names(tests), own = self.names(blockers))
        };
        let factor = best.gain / gain;
        let benefit =
            (factor < MAX_QUOTED_FACTOR).then(|| message!("better-by-factor", factor = factor.round() as u8));
        let message = paragraph([fault, remedy].into_iter().chain(benefit));
        Some(Mistake { cost: best.gain - gain, better: Move::Suggest(best.cards), message })
    }

    fn fault_of_suggestion(&self, cards: CardSet, deduction: &Deduction) -> Message {
        let (player, setup) = (self.name(), self.view.setup());
        let located = |rival: Player| Some((rival, (deduction.has(rival.into()) & cards).first()?));
        if let Some((rival, card)) = setup.players_after(self.player).find_map(located) {
            let (holder, card) = (setup.name_of(rival), setup.deck().name(card).as_str());
            message!("moment-card-already-located", player, holder, card)
        } else if cards.intersects(deduction.maybe(Holder::Envelope)) {
            message!("moment-uninformative")
        } else {
            message!("moment-no-candidate", player)
        }
    }

    /// A wrong accusation is a mistake, unless advice would have guessed too and the player's sheet allowed it.
    fn needless_guess(&self, decision: &Decision, cards: CardSet, budget: &Budget) -> Option<Mistake> {
        let seen = self.view.after(decision.after);
        let mut planner = Planner::new(&seen, Weighting::Uniform, budget).ok()?;
        let turn = Turn { asked: decision.prompt == Prompt::Conclude, ..Turn::default() };
        let better: Move = match &decision.at {
            Some(at) => BoardRecommendation::new(&mut planner, at, &turn, budget).into(),
            None => planner.recommend(&turn, budget).into(),
        };
        let (player, deduction, chance) =
            (self.name(), planner.deduction(), estimate(planner.guess().chance));
        let ruled_out = cards - deduction.has(Holder::Envelope) - deduction.maybe(Holder::Envelope);
        let is_same =
            |event: &Event| matches!(*event, Event::Accusation { cards: named, .. } if named == cards);
        let fault = if !ruled_out.is_empty() {
            message!("moment-accused-ruled-out", player, cards = self.names(ruled_out))
        } else if seen.entries().iter().any(|entry| is_same(&entry.event)) {
            message!("moment-accusation-repeated")
        } else if matches!(better, Move::Accuse(_)) {
            return None;
        } else {
            message!("moment-long-odds", chance)
        };
        let remedy = if let Move::Accuse(_) = better {
            message!("better-guess", chance)
        } else if let Move::Suggest(_) = better {
            message!("better-suggest-first")
        } else {
            message!("better-play-on", player)
        };
        Some(Mistake { cost: NEEDLESS_GUESS, better, message: paragraph([fault, remedy]) })
    }

    /// Showing a new card is a mistake if one that the asker had already seen would have told much less.
    fn needless_new_card(&self, decision: &Decision, shown: Card, budget: &Budget) -> Option<Mistake> {
        let Prompt::Show { by, cards, matching } = decision.prompt else { return None };
        let repeatable = (matching - shown) & self.shown_to(by, decision);
        if repeatable.is_empty() {
            return None;
        }
        let seen = self.view.after(decision.after);
        let options = Beliefs::new(&seen, budget).ok()?.show_options(by, cards, budget);
        let (best, played) = (options.first()?, options.iter().find(|option| option.card == shown)?);
        let cost = played.bits? - best.bits?;
        let (asker, card) = (seen.setup().name_of(by), seen.setup().deck().name(best.card).as_str());
        (cost >= MIN_GAIN && repeatable.contains(best.card) && !played.known).then(|| Mistake {
            cost,
            better: Move::Show(best.card),
            message: message!("moment-showed-new-card", asker, card),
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

    fn names(&self, cards: CardSet) -> Arg {
        self.view.setup().deck().names(cards)
    }
}
