//! The moves on which advice would have done clearly better.
//!
//! A move is judged only on what the player had seen by then. The counted odds, which are cheap, pick the doubtful
//! moves. The worst of those are then put to advice itself, which reads the rivals, so its own move is never faulted.

use serde::Serialize;
use whodunit_core::{Card, CardSet, Event, Game, Holder, Player, Response};
use whodunit_engine::Deduction;
use whodunit_engine::advise::{Beliefs, Planner, Turn};
use whodunit_engine::opponent::{Effort, Weighting};
use whodunit_messages::{Arg, Message, message};
use whodunit_play::{Bot, Move, Prompt};

use super::{Decision, Reviewer};
use crate::Budget;
use crate::advice::Purpose;
use crate::moves::MoveDocument;
use crate::wording::{estimate, paragraph};

const MAX_MOMENTS: usize = 2;
/// Only this many of a person's last moves are looked at, and only this many doubtful ones are put to advice.
const MAX_SCREENED_MOVES: usize = 100;
const MAX_JUDGED_MOVES: usize = 4;
const STEPS_PER_SCREENING: u64 = 20_000_000;
/// With fewer steps, advice takes a smaller sample than usual, and so may choose another move.
const STEPS_FOR_ADVICE: u64 = 50_000_000;

/// The better move must gain this many bits, since a smaller difference may be sampling noise.
const MIN_GAIN: f64 = 0.25;
/// A better suggestion must also be this many times as informative.
const MIN_FACTOR: f64 = 2.0;
/// A factor is not quoted from here on, because its divisor is mostly noise.
const MAX_QUOTED_FACTOR: f64 = 10.0;
/// A wrong accusation loses the game, so it outweighs all other mistakes, whose costs are in bits.
const WRONG_ACCUSATION: f64 = f64::MAX;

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
    better: Move,
    message: Message,
}

impl Reviewer<'_> {
    /// The costliest mistakes. Once the envelope was known, only the first failure to name it counts.
    /// Looking for doubtful moves takes at most `screening_steps` of the budget.
    pub(super) fn moments(&self, screening_steps: u64, budget: &Budget) -> Vec<Moment> {
        let missed = self.missed_wins().find(|decision| decision.by_person).zip(self.known);
        let doubtful = budget.portion(screening_steps, |part| self.doubtful_moves(part));
        let judged = (doubtful.into_iter().take(MAX_JUDGED_MOVES))
            .take_while(|_| budget.remaining() >= STEPS_FOR_ADVICE)
            .filter_map(|decision| Some((decision, self.judge(decision, budget)?)));
        let mut mistakes: Vec<(&Decision, Mistake)> = (missed.into_iter())
            .map(|(decision, (_, envelope))| (decision, self.missed_win(envelope)))
            .chain(judged)
            .take(MAX_MOMENTS)
            .collect();
        mistakes.sort_by_key(|(decision, _)| decision.after);
        let describe = |(decision, Mistake { better, message }): (&Decision, Mistake)| {
            let board = decision.at.as_ref().map(|at| &*at.board);
            let [played, better] =
                [decision.played, better].map(|it| MoveDocument::of(self.view.setup().deck(), board, it));
            Moment { after: decision.after, played, better, why: message.to_string(), message }
        };
        mistakes.into_iter().map(describe).collect()
    }

    fn missed_win(&self, envelope: CardSet) -> Mistake {
        let message = message!("moment-missed-win", player = self.name(), cards = self.names(envelope));
        Mistake { better: Move::Accuse(envelope), message }
    }

    /// The moves that may have been mistakes, the costliest first.
    fn doubtful_moves(&self, budget: &Budget) -> Vec<&Decision> {
        // After a card that the record does not name, the player knew more than the review does.
        let ends = [self.known.map(|(events, _)| events), self.first_unnamed_card().map(|index| index + 1)];
        let end = ends.into_iter().flatten().min().unwrap_or(usize::MAX);
        let open = self.decisions().filter(|it| it.by_person && it.after < end);
        let mut costs: Vec<(&Decision, f64)> = (open.rev().take(MAX_SCREENED_MOVES))
            .take_while(|_| budget.remaining() >= STEPS_PER_SCREENING / 4)
            .filter_map(|it| Some((it, budget.portion(STEPS_PER_SCREENING, |part| self.cost(it, part))?)))
            .collect();
        costs.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        costs.into_iter().map(|(decision, _)| decision).collect()
    }

    /// What a move cost by the counted odds, if it is doubtful. One with forgotten cards cannot be judged.
    fn cost(&self, decision: &Decision, budget: &Budget) -> Option<f64> {
        let setup = self.view.setup();
        match (decision.played, decision.prompt) {
            (Move::Suggest(cards), _) if cards.len() < setup.suggestion_size() => None,
            (Move::Suggest(_), _) | (Move::Pass, Prompt::Suggest) => {
                let seen = self.view.after(decision.after);
                let planner = Planner::with_effort(&seen, Weighting::Uniform, Effort::QUICK, budget).ok()?;
                let best = planner.best_suggestion(decision.room, &[], budget)?;
                shortfall(gain_of(decision.played, &planner), best.gain)
            }
            (Move::Accuse(cards), _) => (cards.len() == setup.deck().hidden()).then_some(WRONG_ACCUSATION),
            (Move::Show(_), _) => (!self.repeatable_cards(decision).is_empty()).then_some(MIN_GAIN),
            _ => None,
        }
    }

    fn judge(&self, decision: &Decision, budget: &Budget) -> Option<Mistake> {
        let seen = self.view.after(decision.after);
        if let Move::Show(card) = decision.played {
            return self.needless_new_card(&seen, decision, card, budget);
        }
        let planner = Planner::new(&seen, Weighting::Likelihood, budget).ok()?;
        let advised = advised_move(&seen, &planner, decision, budget)?;
        if let Move::Accuse(cards) = decision.played {
            return self.needless_guess(&seen, &planner, cards, advised);
        }
        self.weak_suggestion(&planner, decision, advised, budget)
    }

    /// The player suggested something else than was `advised`, or passed.
    fn weak_suggestion(
        &self,
        planner: &Planner,
        decision: &Decision,
        advised: Move,
        budget: &Budget,
    ) -> Option<Mistake> {
        let best = if let Move::Suggest(cards) = advised {
            planner.evaluate(cards)
        } else {
            planner.best_suggestion(decision.room, &[], budget)?
        };
        let gain = gain_of(decision.played, planner);
        shortfall(gain, best.gain)?;
        let (player, deduction) = (self.name(), planner.deduction());
        let fault = if let Move::Suggest(cards) = decision.played {
            self.fault_of_suggestion(cards, deduction)
        } else {
            message!("moment-no-suggestion", player)
        };
        let Purpose { tests, blockers, .. } = Purpose::of(best.cards, self.view.setup(), deduction);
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
        Some(Mistake { better: Move::Suggest(best.cards), message })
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
    fn needless_guess(
        &self,
        seen: &Game,
        planner: &Planner,
        cards: CardSet,
        better: Move,
    ) -> Option<Mistake> {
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
        Some(Mistake { better, message: paragraph([fault, remedy]) })
    }

    /// Showing a new card is a mistake if one that the asker had already seen would have told much less.
    fn needless_new_card(
        &self,
        seen: &Game,
        decision: &Decision,
        shown: Card,
        budget: &Budget,
    ) -> Option<Mistake> {
        let Prompt::Show { by, cards, .. } = decision.prompt else { return None };
        let options = Beliefs::new(seen, budget).ok()?.show_options(by, cards, budget);
        let (best, played) = (options.first()?, options.iter().find(|option| option.card == shown)?);
        let cost = played.bits? - best.bits?;
        let (asker, card) = (seen.setup().name_of(by), seen.setup().deck().name(best.card).as_str());
        (cost >= MIN_GAIN && self.repeatable_cards(decision).contains(best.card) && !played.known).then(
            || Mistake {
                better: Move::Show(best.card),
                message: message!("moment-showed-new-card", asker, card),
            },
        )
    }

    /// The cards that this player had shown to the asker before, and could have shown in place of a new one.
    fn repeatable_cards(&self, decision: &Decision) -> CardSet {
        let (Prompt::Show { by: asker, matching, .. }, Move::Show(played)) =
            (decision.prompt, decision.played)
        else {
            return CardSet::EMPTY;
        };
        let mut shown = CardSet::EMPTY;
        for (entry, gone) in self.view.timeline().take(decision.after).filter(|(entry, _)| !entry.ignored) {
            let Event::Suggestion { by, ref answer, .. } = entry.event else { continue };
            answer.for_each_response(self.view.setup(), by, gone, |player, response| {
                if let Response::Showed(Some(card)) = response
                    && (by, player) == (asker, self.player)
                {
                    shown.insert(card);
                }
            });
        }
        if shown.contains(played) { CardSet::EMPTY } else { shown & matching }
    }

    fn names(&self, cards: CardSet) -> Arg {
        self.view.setup().deck().names(cards)
    }
}

/// The move that advice gives in place of `decision`. `None` if the player made that very move.
fn advised_move(seen: &Game, planner: &Planner, decision: &Decision, budget: &Budget) -> Option<Move> {
    let is_other = |advised: &Move| *advised != decision.played;
    if let Some(at) = &decision.at {
        let rng = &mut whodunit_play::seeded(0, 0);
        return Some(Bot::Reader.choose(seen, Some(at), decision.prompt, rng, budget)).filter(is_other);
    }
    let recommend = |among| {
        let turn = Turn { asked: decision.prompt == Prompt::Conclude, among, ..Turn::default() };
        Some(planner.recommend(&turn, budget).into()).filter(is_other)
    };
    // A record does not say whether the player asked for advice on any room, or on the one that they were in.
    let anywhere = recommend(CardSet::EMPTY)?;
    if decision.room.is_empty() { Some(anywhere) } else { recommend(decision.room) }
}

/// The bits that a suggestion, or a pass in place of one, was likely to gain.
fn gain_of(played: Move, planner: &Planner) -> f64 {
    if let Move::Suggest(cards) = played { planner.evaluate(cards).gain } else { 0.0 }
}

/// How far `gain` is below the `best`, if it is clearly so.
fn shortfall(gain: f64, best: f64) -> Option<f64> {
    (best >= (gain + MIN_GAIN).max(gain * MIN_FACTOR)).then_some(best - gain)
}
