//! The suggestions that a player could make, ranked by what their answers would tell about the envelope.

use foldhash::{HashMap, HashSet};
use whodunit_core::{Card, CardSet, Player, Question};

use super::answers::Answers;
use super::forecast::{Forecast, Forecaster, ShowChance};
use super::{Beliefs, allowed_by_category, pairs_of};
use crate::Budget;

/// With more suggestions than this, only the most promising cards of each category are combined.
const MAX_SUGGESTIONS: usize = 10_000;
/// There are then at most so many combinations.
const SHORTLIST: u64 = 1_500;
const LIKELY_CARDS: usize = 3;

/// A card that a suggestion may bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LikelyCard {
    /// Who would show it.
    pub player: Player,
    /// The card.
    pub card: Card,
    /// The chance that they show it.
    pub probability: f64,
}

/// A suggestion and what it may bring.
#[derive(Clone, Debug)]
pub struct RankedSuggestion {
    /// One card of each category, or any two where that is the rule.
    pub cards: CardSet,
    /// The best player to ask, where the asker chooses.
    pub ask: Option<Player>,
    /// The expected information about the envelope.
    pub bits: f64,
    /// The chance that nobody answers.
    pub unanswered: f64,
    /// The likeliest cards to be shown, likeliest first.
    pub likely: Vec<LikelyCard>,
}

/// Suggestions, best first.
#[derive(Clone, Debug)]
pub struct Ranking {
    /// The suggestions.
    pub suggestions: Vec<RankedSuggestion>,
    /// Whether every possible suggestion was ranked.
    pub complete: bool,
}

impl Beliefs<'_> {
    /// Ranks the suggestions. `among` restricts only the categories of which it has a card.
    pub fn rank_suggestions(&self, among: CardSet, budget: &Budget) -> Ranking {
        let all_answers = Answers::for_each_addressee(self.game, self.me, self.sample());
        let (addressees, steps) = (all_answers.len(), budget.remaining() / 2);
        let mut ranking = Ranking { suggestions: Vec::new(), complete: true };
        for answers in all_answers {
            let part = self.rank(&Forecaster::new(self, answers), among, steps / addressees as u64, budget);
            ranking.suggestions.extend(part.suggestions);
            ranking.complete &= part.complete;
        }
        ranking.suggestions.sort_by(|a, b| b.bits.total_cmp(&a.bits));
        if addressees > 1 {
            let mut listed = HashSet::default();
            ranking.suggestions.retain(|suggestion| listed.insert(suggestion.cards));
        }
        ranking
    }

    /// The suggestions to one addressee, unsorted, and as many as about `steps` allow.
    fn rank(&self, forecaster: &Forecaster, among: CardSet, steps: u64, budget: &Budget) -> Ranking {
        let deck = self.game.setup().deck();
        let affordable = (steps / forecaster.cost()).clamp(1, MAX_SUGGESTIONS as u64);
        let allowed = allowed_by_category(deck, among);
        let (candidates, mut complete) = match self.game.setup().question() {
            Question::OneOfEach => one_of_each(allowed, affordable, forecaster),
            Question::AnyTwo => pairs(allowed.collect(), affordable, forecaster),
        };
        let classes: Vec<_> = deck.cards().iter().map(|card| forecaster.answers.class_of(card)).collect();
        let mut forecasts: HashMap<Vec<_>, Forecast> = HashMap::default();
        let mut suggestions = Vec::new();
        for cards in candidates {
            let forecast = forecasts
                .entry(cards.iter().map(|card| classes[card.index()]).collect())
                .or_insert_with(|| {
                    let _ = budget.spend(forecaster.cost());
                    forecaster.forecast(&cards)
                });
            suggestions.push(ranked(&cards, forecaster.answers.asked, forecast));
            if budget.remaining() == 0 {
                complete = false;
                break;
            }
        }
        Ranking { suggestions, complete }
    }
}

/// At most `limit` suggestions of a card of each of `categories`, and whether there are no others.
fn one_of_each(
    categories: impl Iterator<Item = CardSet>,
    limit: u64,
    forecaster: &Forecaster,
) -> (Vec<Vec<Card>>, bool) {
    let mut choices: Vec<Vec<Card>> = categories.map(|cards| cards.iter().collect()).collect();
    let complete = !shortlist(&mut choices, limit, forecaster);
    ((0..combinations(&choices) as usize).map(|number| combination(&choices, number)).collect(), complete)
}

/// At most `limit` suggestions of two of `cards`, and whether there are no others.
fn pairs(cards: CardSet, limit: u64, forecaster: &Forecaster) -> (Vec<Vec<Card>>, bool) {
    let most_cards = (1 + 8 * limit).isqrt().div_ceil(2);
    let mut choices = [cards.iter().collect()];
    let complete = !shortlist(&mut choices, most_cards, forecaster);
    (pairs_of(&choices[0]).map(Vec::from).collect(), complete)
}

fn ranked(cards: &[Card], ask: Option<Player>, forecast: &Forecast) -> RankedSuggestion {
    let likely = |&ShowChance { player, index, probability }: &ShowChance| LikelyCard {
        player,
        card: cards[index],
        probability,
    };
    RankedSuggestion {
        cards: cards.iter().copied().collect(),
        ask,
        bits: forecast.bits,
        unanswered: forecast.unanswered,
        likely: forecast.shown.iter().take(LIKELY_CARDS).map(likely).collect(),
    }
}

pub(super) fn combinations(choices: &[Vec<Card>]) -> u64 {
    choices.iter().map(|cards| cards.len() as u64).product()
}

/// The combination with this `number`, where the last category changes fastest.
pub(super) fn combination(choices: &[Vec<Card>], mut number: usize) -> Vec<Card> {
    let mut cards: Vec<Card> = Vec::with_capacity(choices.len());
    for choice in choices.iter().rev() {
        cards.push(choice[number % choice.len()]);
        number /= choice.len();
    }
    cards.reverse();
    cards
}

/// Cuts `choices` down to at most `limit` combinations, and returns whether it had to. It keeps the cards
/// that are most informative on their own, and in each category one that nobody can show.
fn shortlist(choices: &mut [Vec<Card>], limit: u64, forecaster: &Forecaster) -> bool {
    if combinations(choices) <= limit {
        return false;
    }
    for cards in choices.iter_mut() {
        let mut rated: Vec<(Card, Forecast)> =
            cards.iter().map(|&card| (card, forecaster.forecast(&[card]))).collect();
        rated.sort_by(|a, b| b.1.bits.total_cmp(&a.1.bits));
        if let Some(blocker) = rated.iter().skip(1).position(|(_, forecast)| forecast.shown.is_empty()) {
            rated[1..blocker + 2].rotate_right(1);
        }
        *cards = rated.into_iter().map(|(card, _)| card).collect();
    }
    while combinations(choices) > limit.min(SHORTLIST) {
        choices.iter_mut().max_by_key(|cards| cards.len()).and_then(Vec::pop);
    }
    true
}
