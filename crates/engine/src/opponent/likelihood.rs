//! The likelihood of the rivals' choices in a given deal.
//!
//! Three things are unknown, so the likelihood sums over them: each rival's strategy, whether all rivals share
//! one, and whether a board limits the choice of rooms. A rival's factor depends only on their hand and on the
//! cards shown to them. Many deals agree on those, so the factors are cached.

use foldhash::HashMap;
use rand::Rng;
use smallvec::SmallVec;
use whodunit_core::{Card, CardSet, Game, Role};

use super::history::{Action, History, LastTurn, Observed, draw_cards, observe};
use super::knowledge::PublicKnowledge;
use super::strategy::{STRATEGIES, Situation};
use crate::matrix::Shape;

/// The prior chance that all rivals follow one strategy, other than by coincidence.
const SAME_STRATEGY: f64 = 0.15;
/// The prior chance that the game is played on a board.
const ON_BOARD: f64 = 0.6;
/// The share of players on a board who name whichever room they reach. The others walk where they want to ask.
const FOLLOWS_DICE: f64 = 0.6;
/// The share of players who show someone the same card again when they can.
const CAREFUL: f64 = 0.5;
/// How often a careful player shows a random card anyway.
const LAPSE: f64 = 0.05;

type ByStrategy = [f64; STRATEGIES.len()];

/// The likelihood of one rival's history under each strategy. The values are scaled to avoid underflow.
#[derive(Clone, Copy, Debug)]
struct RivalLikelihood {
    off_board: ByStrategy,
    on_board: ByStrategy,
    /// The logarithm of the factor by which the values were divided.
    log_scale: f64,
}

impl RivalLikelihood {
    fn add(&mut self, other: &Self) {
        let log_scale = self.log_scale.max(other.log_scale);
        let [own, theirs] = [self.log_scale, other.log_scale].map(|scale| (scale - log_scale).exp());
        let values = other.off_board.iter().chain(&other.on_board);
        self.values_mut().zip(values).for_each(|(sum, value)| *sum = own * *sum + theirs * value);
        self.log_scale = log_scale;
    }

    fn values_mut(&mut self) -> impl Iterator<Item = &mut f64> {
        self.off_board.iter_mut().chain(&mut self.on_board)
    }
}

/// A card for each of a rival's hidden shows.
pub(super) type ShownCards = SmallVec<[Card; 16]>;

pub(super) struct Likelihood<'a> {
    pub(super) shape: Shape<'a>,
    pub(super) rivals: Vec<History>,
    /// What everyone knows after the last event.
    pub(super) public: PublicKnowledge,
    /// The category in which a board would limit the choice.
    rooms: CardSet,
    /// For each rival, keyed by their hand and by the cards shown to them.
    cache: Vec<HashMap<(CardSet, u128), RivalLikelihood>>,
}

impl<'a> Likelihood<'a> {
    pub(super) fn new(game: &'a Game, last_turn: LastTurn) -> Self {
        let Observed { rivals, public } = observe(game, last_turn);
        let rooms = game.setup().deck().category_with(Role::Room);
        Self {
            shape: Shape::new(game.setup()),
            rooms: rooms.map_or(CardSet::EMPTY, |rooms| rooms.cards),
            cache: vec![HashMap::default(); rivals.len()],
            rivals,
            public,
        }
    }

    /// The cost in budget steps of a deal for which nothing is cached.
    pub(super) fn cost(&self) -> u64 {
        let categories = self.shape.setup.deck().categories().len() as u64;
        let cost = |action: &Action| match action {
            Action::Suggested { public, .. } | Action::Accused { public, .. } => {
                public.cost() + 8 * categories
            }
            Action::Waited { public } => public.cost(),
            Action::Saw(_) | Action::SawHidden => 1,
        };
        self.rivals.iter().map(|rival| 10 + rival.actions.iter().map(cost).sum::<u64>()).sum()
    }

    /// Makes room in the cache for so many more `deals`.
    pub(super) fn reserve(&mut self, deals: usize) {
        self.cache.iter_mut().for_each(|cache| cache.reserve(deals));
    }

    pub(super) fn cache_size(&self) -> usize {
        self.cache.iter().map(HashMap::len).sum()
    }

    /// The log-likelihood of the deal with these `hands`, averaged over `tries` draws of the hidden shows.
    pub(super) fn of_deal(&mut self, hands: &[CardSet], tries: usize, rng: &mut impl Rng) -> f64 {
        let mut log_scale = 0.0;
        let (mut off_board, mut on_board) = (JointLikelihood::ONE, JointLikelihood::ONE);
        for rival in 0..self.rivals.len() {
            let factor = self.mean_of_rival(rival, hands, tries, rng);
            log_scale += factor.log_scale;
            off_board.multiply(&factor.off_board);
            on_board.multiply(&factor.on_board);
        }
        let either = (1.0 - ON_BOARD) * off_board.total() + ON_BOARD * on_board.total();
        log_scale + either.max(f64::MIN_POSITIVE).ln()
    }

    fn mean_of_rival(
        &mut self,
        rival: usize,
        hands: &[CardSet],
        tries: usize,
        rng: &mut impl Rng,
    ) -> RivalLikelihood {
        let mut sum = self.of_rival(rival, hands, &self.draw_shown(rival, hands, rng));
        let mut shows = self.rivals[rival].hidden_shows.iter();
        if tries > 1 && shows.any(|show| (show.cards & hands[self.shape.row(show.from)]).has_several()) {
            for _ in 1..tries {
                sum.add(&self.of_rival(rival, hands, &self.draw_shown(rival, hands, rng)));
            }
            sum.log_scale -= (tries as f64).ln();
        }
        sum
    }

    /// Draws the cards that were shown to `rival`, if the rows hold `hands`.
    pub(super) fn draw_shown(&self, rival: usize, hands: &[CardSet], rng: &mut impl Rng) -> ShownCards {
        let shows = self.rivals[rival].hidden_shows.iter();
        draw_cards(shows, |holder| hands[self.shape.row(holder)], rng).map(|(_, card)| card).collect()
    }

    /// The posterior weight of each of a rival's strategies, not normalized.
    pub(super) fn strategy_weights(&self, rival: usize, hands: &[CardSet], shown: &[Card]) -> ByStrategy {
        let RivalLikelihood { off_board, on_board, .. } =
            replay(&self.shape, self.rooms, &self.rivals[rival], hands, shown);
        let either = |index: usize| (1.0 - ON_BOARD) * off_board[index] + ON_BOARD * on_board[index];
        std::array::from_fn(|index| STRATEGIES[index].prior * either(index))
    }

    fn of_rival(&mut self, rival: usize, hands: &[CardSet], shown: &[Card]) -> RivalLikelihood {
        let history = &self.rivals[rival];
        let hand = hands[history.player.index()];
        // The key is exact for up to 18 cards. Beyond that it is a hash, and a collision costs only accuracy.
        let key = shown.iter().fold(0, |key: u128, card| key.rotate_left(7) ^ card.index() as u128);
        *self.cache[rival].entry((hand, key)).or_insert_with(|| {
            let mut likelihood = replay(&self.shape, self.rooms, history, hands, shown);
            let largest = likelihood.values_mut().map(|value| *value).fold(f64::MIN_POSITIVE, f64::max);
            likelihood.values_mut().for_each(|value| *value /= largest);
            likelihood.log_scale = largest.ln() + of_visible_shows(history, hand).ln();
            likelihood
        })
    }
}

/// The product of several rivals' likelihoods.
struct JointLikelihood {
    /// If each has a strategy of their own.
    independent: f64,
    /// If all follow the same strategy.
    shared: ByStrategy,
}

impl JointLikelihood {
    const ONE: Self = Self { independent: 1.0, shared: [1.0; STRATEGIES.len()] };

    fn multiply(&mut self, factor: &ByStrategy) {
        self.independent *= marginal(factor);
        self.shared.iter_mut().zip(factor).for_each(|(product, value)| *product *= value);
    }

    fn total(&self) -> f64 {
        (1.0 - SAME_STRATEGY) * self.independent + SAME_STRATEGY * marginal(&self.shared)
    }
}

fn marginal(values: &ByStrategy) -> f64 {
    values.iter().zip(&STRATEGIES).map(|(value, strategy)| value * strategy.prior).sum()
}

/// The likelihood of a rival's suggestions, accusations and waits, given what they knew at each.
fn replay(
    shape: &Shape,
    rooms: CardSet,
    history: &History,
    hands: &[CardSet],
    hidden_shows: &[Card],
) -> RivalLikelihood {
    let (deck, hand) = (shape.setup.deck(), hands[history.player.index()]);
    let own = hand | shape.setup.face_up();
    let (mut shown, mut previous) = (CardSet::EMPTY, CardSet::EMPTY);
    let mut hidden_shows = hidden_shows.iter().copied();
    // Rooms are kept apart from the rest, since the dice may have chosen them.
    let (mut chosen_rooms, mut rolled_rooms, mut rest) =
        ([1.0; STRATEGIES.len()], 1.0, [1.0; STRATEGIES.len()]);
    // Knowledge only grows, so a wait need not be judged if the next choice is still made without the solution.
    let (mut located, mut wait) = (hand, None);
    let judge = |wait: Option<(&PublicKnowledge, CardSet)>, rest: &mut ByStrategy| {
        if wait.is_some_and(|(public, located)| public.deduce(shape, hands, located).is_solved()) {
            rest.iter_mut().zip(&STRATEGIES).for_each(|(value, strategy)| *value *= 1.0 - strategy.alertness);
        }
    };
    for action in &history.actions {
        match action {
            Action::Saw(cards) => shown |= *cards,
            Action::SawHidden => shown |= hidden_shows.next().into_iter().collect::<CardSet>(),
            Action::Waited { public } => wait = Some((public, located | shown)),
            Action::Suggested { cards, public } | Action::Accused { cards, public } => {
                let knowledge = &public.deduce(shape, hands, located | shown);
                judge(wait.take().filter(|_| knowledge.is_solved()), &mut rest);
                located = knowledge.located;
                let public_candidates = public.candidates(shape);
                let situation = Situation { knowledge, own, shown, public_candidates, previous };
                for category in deck.categories().iter().map(|category| category.cards) {
                    let Some(card) = (*cards & category).first() else { continue };
                    let pools = situation.pools(category);
                    let choice = pools.choice_of(card);
                    if matches!(action, Action::Accused { .. }) {
                        rest.iter_mut().for_each(|value| *value *= choice.in_accusation());
                        continue;
                    }
                    let values = if category == rooms {
                        rolled_rooms *= choice.by_dice();
                        &mut chosen_rooms
                    } else {
                        &mut rest
                    };
                    values.iter_mut().zip(choice.by_strategy()).for_each(|(value, ratio)| *value *= ratio);
                }
                previous = *cards;
            }
        }
    }
    judge(wait, &mut rest);
    RivalLikelihood {
        off_board: std::array::from_fn(|index| rest[index] * chosen_rooms[index]),
        on_board: std::array::from_fn(|index| {
            rest[index] * (FOLLOWS_DICE * rolled_rooms + (1.0 - FOLLOWS_DICE) * chosen_rooms[index])
        }),
        log_scale: 0.0,
    }
}

/// The likelihood of the cards that a rival is known to have shown. A rival who held more of the suggested cards
/// could have shown another, and a careful one would have shown a card that the asker had already seen.
fn of_visible_shows(history: &History, hand: CardSet) -> f64 {
    let (mut careful, mut careless) = (CAREFUL, 1.0 - CAREFUL);
    for show in &history.visible_shows {
        let alternatives = show.others & hand;
        let at_random = 1.0 / (alternatives.len() + 1) as f64;
        let seen_already = (alternatives & show.earlier).len();
        let with_care = match (show.is_repeat, seen_already) {
            (true, _) => 1.0 / (seen_already + 1) as f64,
            (false, 0) => at_random,
            (false, _) => 0.0,
        };
        careless *= at_random;
        careful *= LAPSE * at_random + (1.0 - LAPSE) * with_care;
    }
    careful + careless
}
