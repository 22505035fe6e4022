//! How much a suggestion helps to win: what its answer tells the asker, less what it tells the rivals.
//!
//! Only the first player to name the envelope wins, so a suggestion that sometimes settles nearly everything beats
//! one that always tells a little. The measure is therefore not Shannon entropy but collision probability: the
//! chance that two independent guesses at the envelope agree. Its mean gives lucky answers more weight.

use whodunit_core::{Card, CardSet, Deal, Deck, Game, Holder, Player, Question};

use super::answers::{Answers, Outcome};
use super::ranking::{combination, combinations};
use super::{allowed_by_category, pairs_of, responders};
use crate::opponent::{Effort, Opening, OpponentModel, Race};
use crate::{Budget, Deduction};

// A score is a chance of winning, up to a constant. The weights come from regressing wins on these figures, in games
// where a bot drew each of its suggestions at random from the promising ones.

/// For each bit of [`Evaluation::gain`].
const GAIN_WEIGHT: f64 = 0.04;
/// For [`Evaluation::confidence`].
const CONFIDENCE_WEIGHT: f64 = 0.33;
/// For each of the envelope's cards that all rivals are seen to pass on.
const EXPOSURE_WEIGHT: f64 = 0.11;
/// For the chance that a rival wins in the next round.
const THREAT_WEIGHT: f64 = 0.5;
/// On a board, the other categories count this much beside the rooms, since they can be tested anywhere.
const BESIDE_ROOMS: f64 = 0.3;

/// A suggestion must have this share of the highest gain, or hindering the rivals could go on for ever.
const MIN_GAIN_SHARE: f64 = 0.5;
/// Smaller differences are rounding errors.
const EPSILON: f64 = 1e-9;

/// A suggestion, and what its answer is expected to bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    /// The suggestion.
    pub cards: CardSet,
    /// The best player to ask, where the asker chooses.
    pub ask: Option<Player>,
    /// How far the answer narrows the envelope, in bits. It is 0 if the answer can tell nothing.
    pub gain: f64,
    /// The chance that nobody answers.
    pub unanswered: f64,
    /// The chance that the likeliest envelope after the answer is the right one.
    pub confidence: f64,
    /// The envelope's cards among these, times the share of rivals who pass, as far as the answer leaves doubt.
    exposure: f64,
}

impl Evaluation {
    fn score(&self) -> f64 {
        GAIN_WEIGHT * self.gain + CONFIDENCE_WEIGHT * self.confidence - EXPOSURE_WEIGHT * self.exposure
    }
}

pub(super) struct Evaluator<'a> {
    deck: &'a Deck,
    me: Player,
    question: Question,
    rivals: usize,
    effort: Effort,
    /// For each choice of whom to ask. There is at least one.
    answers: Vec<Answers>,
    /// Each card's chance of being in the envelope.
    pub(super) chances: Vec<f64>,
    /// One's own cards and the face-up ones, which nobody can show.
    pub(super) blockers: CardSet,
    /// The cards that a rival is known to hold. Being shown one again would waste the turn.
    held_by_rivals: CardSet,
    /// The rooms, if the game is played on a board.
    pub(super) rooms: CardSet,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(game: &'a Game, me: Player, deduction: &Deduction, model: &OpponentModel) -> Self {
        let (deck, shape) = (game.setup().deck(), &deduction.position.shape);
        let deal = |hands: &[CardSet]| {
            let mut deal = Deal::default();
            hands.iter().enumerate().for_each(|(row, &hand)| deal[shape.holder(row)] = hand);
            deal
        };
        let deals: Vec<Deal> = model.resample().map(deal).collect();
        let mut chances = vec![0.0; deck.cards().len()];
        for card in deals.iter().flat_map(|deal| deal[Holder::Envelope]) {
            chances[card.index()] += 1.0 / deals.len() as f64;
        }
        Self {
            deck,
            me,
            question: game.setup().question(),
            rivals: responders(game, me).count().max(1),
            effort: model.effort,
            answers: Answers::for_each_addressee(game, me, &deals),
            chances,
            blockers: deduction.has(me.into()) | game.setup().face_up(),
            held_by_rivals: responders(game, me).map(|rival| deduction.has(rival.into())).collect(),
            rooms: CardSet::EMPTY,
        }
    }

    /// The suggestion of `cards`, put to the player who would tell the most.
    pub(super) fn evaluate(&self, cards: CardSet) -> Evaluation {
        let others = self.answers[1..].iter().map(|answers| self.evaluate_with(answers, cards));
        others.fold(self.evaluate_with(&self.answers[0], cards), more_informative)
    }

    fn evaluate_with(&self, answers: &Answers, cards: CardSet) -> Evaluation {
        let (outcomes, deals) = (answers.outcomes(cards), answers.deals() as f64);
        let before = self.collision_probability(&self.chances, 1.0);
        let (mut mean_root, mut exposure) = (0.0, 0.0);
        for Outcome { answer, total, by_card } in outcomes.iter() {
            mean_root += total / deals * (self.collision_probability(by_card, total) / before).sqrt();
            let in_envelope = cards.iter().filter_map(|card| by_card.get(card.index())).sum::<f64>() / deals;
            let passed = answers.passes_before(answer, cards.len()) as f64 / self.rivals as f64;
            exposure += in_envelope * passed * outcomes.doubt_after(answer);
        }
        let gain = 2.0 * mean_root.log2();
        Evaluation {
            cards,
            ask: answers.asked,
            gain: if gain > EPSILON { gain } else { 0.0 },
            unanswered: outcomes.unanswered,
            confidence: outcomes.confidence,
            exposure,
        }
    }

    /// The chance that two guesses agree, if each draws its cards with these `weights` out of `total`.
    fn collision_probability(&self, weights: &[f64], total: f64) -> f64 {
        let of =
            |cards: CardSet| cards.iter().map(|card| (weights[card.index()] / total).powi(2)).sum::<f64>();
        let categories = self.deck.categories().iter().map(|category| category.cards);
        let others: f64 = categories.filter(|&cards| cards != self.rooms).map(of).product();
        if self.rooms.is_empty() { others } else { of(self.rooms) * others.powf(BESIDE_ROOMS) }
    }

    /// The suggestion with the highest gain.
    pub(super) fn best(&self, among: CardSet, exclude: &[CardSet], budget: &Budget) -> Option<Evaluation> {
        self.evaluate_all(among, exclude, budget).into_iter().reduce(more_informative)
    }

    /// The suggestion that is likeliest to win, if each also has some `cost`. The finalists are played out in `race`.
    pub(super) fn choose<'r>(
        &self,
        among: CardSet,
        exclude: &[CardSet],
        cost: &dyn Fn(CardSet) -> f64,
        race: impl FnOnce() -> &'r Race<'r>,
        budget: &Budget,
    ) -> Option<Evaluation> {
        let race = (self.effort.finalists > 1).then(race);
        let mut all = self.evaluate_all(among, exclude, budget);
        let highest = all.iter().map(|suggestion| suggestion.gain).fold(0.0, f64::max);
        all.retain(|suggestion| suggestion.gain >= MIN_GAIN_SHARE * highest);
        let mut scores: Vec<f64> =
            all.iter().map(|suggestion| suggestion.score() - cost(suggestion.cards)).collect();
        let mut best: Option<(f64, Evaluation)> = None;
        for _ in 0..self.effort.finalists {
            let Some(next) = (0..all.len()).rev().max_by(|&a, &b| scores[a].total_cmp(&scores[b])) else {
                break;
            };
            let (score, finalist) = (scores.remove(next), all.remove(next));
            let Some(race) = race else { return Some(finalist) };
            // A threat only lowers a score, so a finalist that is already behind need not be played out.
            if best.is_some_and(|(best, _)| score <= best || budget.spend(race.cost()).is_err()) {
                break;
            }
            let score = score - THREAT_WEIGHT * self.threat_after(&finalist, race);
            if best.is_none_or(|(best, _)| score > best + EPSILON) {
                best = Some((score, finalist));
            }
        }
        best.map(|(_, suggestion)| suggestion)
    }

    /// The chance that the answer to `suggestion` leaves the envelope in doubt, and a rival then wins at once.
    fn threat_after(&self, &Evaluation { cards, ask, .. }: &Evaluation, race: &Race) -> f64 {
        let answers = self.answers.iter().find(|answers| answers.asked == ask).unwrap_or(&self.answers[0]);
        let doubts = answers.doubts(cards, race.stride);
        let outlooks = race.play(Some(Opening { by: self.me, cards, ask }));
        let threats = outlooks.zip(&doubts).map(|(outlook, doubt)| doubt * (1.0 - outlook.no_winner));
        threats.sum::<f64>() / doubts.len() as f64
    }

    /// The promising suggestions, as many as half of the budget allows, and at least one if any is allowed.
    fn evaluate_all(&self, among: CardSet, exclude: &[CardSet], budget: &Budget) -> Vec<Evaluation> {
        let cost = |answers: &Answers| answers.cost(answers.envelopes.len()) + 4 * self.chances.len() as u64;
        let (cost, reserve) = (self.answers.iter().map(cost).sum(), budget.remaining() / 2);
        let mut evaluations = Vec::new();
        for cards in self.candidates(among, exclude) {
            evaluations.push(self.evaluate(cards));
            if budget.spend(cost).is_err() || budget.remaining() < reserve {
                break;
            }
        }
        evaluations
    }

    fn candidates(&self, among: CardSet, exclude: &[CardSet]) -> Vec<CardSet> {
        let allowed: Vec<CardSet> = allowed_by_category(self.deck, among).collect();
        let is_allowed = |cards: &CardSet| !exclude.contains(cards);
        if self.question == Question::AnyTwo {
            let cards = self.by_promise(allowed.into_iter().collect());
            return pairs_of(&cards)
                .map(CardSet::from_iter)
                .filter(is_allowed)
                .take(self.effort.candidates as usize)
                .collect();
        }
        let mut choices: Vec<Vec<Card>> =
            allowed.iter().map(|&category| self.cards_to_try(category)).collect();
        while combinations(&choices) > self.effort.candidates {
            choices.iter_mut().max_by_key(|cards| cards.len()).and_then(Vec::pop);
        }
        let all = (0..combinations(&choices) as usize)
            .map(|number| combination(&choices, number).into_iter().collect());
        let candidates: Vec<CardSet> = all.filter(is_allowed).collect();
        if candidates.is_empty() {
            Vec::from_iter(self.likeliest(&allowed, CardSet::EMPTY, exclude))
        } else {
            candidates
        }
    }

    /// The cards of `category` that are worth naming, the most promising first. Blockers all have the same effect
    /// on the answer, so one of them is enough, but any suspect may be named for the pawn that it summons.
    fn cards_to_try(&self, category: CardSet) -> Vec<Card> {
        let mut cards = self.by_promise(category - self.blockers);
        let useful = (category - self.blockers - self.held_by_rivals).len();
        cards.truncate(useful.max(usize::from(!category.intersects(self.blockers))));
        let count = if self.rooms.is_empty() || category.intersects(self.rooms) { 1 } else { usize::MAX };
        let second = cards.len().min(1);
        cards.splice(second..second, (category & self.blockers).iter().take(count));
        cards
    }

    /// Completes `chosen` with the likeliest card of each of `categories`, avoiding the excluded suggestions.
    fn likeliest(&self, categories: &[CardSet], chosen: CardSet, exclude: &[CardSet]) -> Option<CardSet> {
        let Some((category, others)) = categories.split_first() else {
            return (!exclude.contains(&chosen)).then_some(chosen);
        };
        self.by_promise(*category).into_iter().find_map(|card| self.likeliest(others, chosen | card, exclude))
    }

    /// `cards` with those likeliest to be in the envelope first, and those that a rival is known to hold last.
    fn by_promise(&self, cards: CardSet) -> Vec<Card> {
        let mut cards: Vec<Card> = cards.iter().collect();
        let rank =
            |card: &Card| self.chances[card.index()] - 2.0 * f64::from(self.held_by_rivals.contains(*card));
        cards.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        cards
    }
}

/// `best`, unless `other` has a higher gain.
fn more_informative(best: Evaluation, other: Evaluation) -> Evaluation {
    if other.gain > best.gain + EPSILON { other } else { best }
}
