//! The plain bots, which differ in how they narrow the envelope and in which candidates they ask about.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use whodunit_core::{CardSet, Category, Event, Game, Holder, PlayerSet, Response};
use whodunit_engine::{Budget, Method, Position};

use crate::referee::has_room_to_suggest;
use crate::{Bot, Move, Prompt};

/// How often [`Bot::Bluffer`] names a card of its own, in a category of which it has one.
const BLUFFS: f64 = 1.0 / 3.0;

/// What a plain bot makes of its view.
pub(crate) struct Notes {
    /// The cards that it takes to be possibly in the envelope.
    pub(crate) candidates: CardSet,
    /// Those that it would ask about.
    favourites: CardSet,
    /// The cards that it may bluff with.
    bluffs: CardSet,
}

/// Asks about its favourites, shows a random card, and accuses when certain.
pub(crate) fn choose(bot: Bot, view: &Game, prompt: Prompt, rng: &mut impl Rng, budget: &Budget) -> Move {
    if let Prompt::Show { matching, .. } = prompt {
        return matching.iter().choose(rng).map_or(Move::Pass, Move::Show);
    }
    let notes = Notes::new(bot, view, budget);
    if notes.candidates.len() == view.setup().size_of(Holder::Envelope) || must_guess(view) {
        Move::Accuse(draw(view, notes.candidates, rng))
    } else if prompt == Prompt::Suggest {
        Move::Suggest(notes.question(view, rng))
    } else {
        Move::Pass
    }
}

impl Notes {
    pub(crate) fn new(bot: Bot, view: &Game, budget: &Budget) -> Self {
        let plain = |candidates| Self { candidates, favourites: candidates, bluffs: CardSet::EMPTY };
        if bot == Bot::Paper {
            return plain(crossing_off(view));
        }
        let method = if bot == Bot::Matrix { Method::BasicRules } else { Method::Auto };
        let (setup, deduction) = (view.setup(), Position::of(view).deduce(method, budget));
        let candidates = deduction.has(Holder::Envelope) | deduction.maybe(Holder::Envelope);
        if !matches!(bot, Bot::Focused | Bot::Bluffer) {
            return plain(candidates);
        }
        let holders = |card| setup.players().filter(|&it| deduction.maybe(it.into()).contains(card)).count();
        let nearest = |category: &Category| {
            let cards = (category.cards & candidates).iter();
            let fewest = cards.clone().map(holders).min();
            cards.filter(move |&card| Some(holders(card)) == fewest)
        };
        let bluffer = setup.me().filter(|_| bot == Bot::Bluffer);
        Self {
            candidates,
            favourites: setup.deck().categories().iter().flat_map(nearest).collect(),
            bluffs: bluffer.map_or(CardSet::EMPTY, |me| deduction.has(me.into())),
        }
    }

    pub(crate) fn question(&self, view: &Game, rng: &mut impl Rng) -> CardSet {
        let pool = |category: &Category| {
            let bluffing = category.cards.intersects(self.bluffs) && rng.random_bool(BLUFFS);
            category.cards & if bluffing { self.bluffs } else { self.favourites }
        };
        let pool = view.setup().deck().categories().iter().map(pool).collect();
        draw(view, pool, rng)
    }
}

/// A random card of `pool` in each category.
pub(crate) fn draw(view: &Game, pool: CardSet, rng: &mut impl Rng) -> CardSet {
    let categories = view.setup().deck().categories().iter().map(|category| category.cards);
    categories.filter_map(|cards| (cards & pool).iter().choose(rng).or(cards.first())).collect()
}

/// No question tells a face-down card from the envelope's, so certainty may never come. A bot that has
/// asked as many questions as there are cards guesses; without face-down cards it is certain before then.
pub(crate) fn must_guess(view: &Game) -> bool {
    has_asked(view, 1)
}

/// Whether the seat has asked so many questions `per_card` of the deck, or can ask no more.
pub(crate) fn has_asked(view: &Game, per_card: usize) -> bool {
    let me = view.setup().me();
    let mine = |event: &Event| matches!(event, Event::Suggestion { by, .. } if Some(*by) == me);
    let asked = view.entries().iter().filter(|entry| mine(&entry.event)).count();
    asked >= per_card * view.setup().deck().cards().len() || !has_room_to_suggest(view)
}

fn crossing_off(view: &Game) -> CardSet {
    let setup = view.setup();
    let hand = setup.me().and_then(|me| setup.seat(me).hand).unwrap_or_default();
    let unseen = setup.hidden_cards() - hand;
    let mut candidates = unseen;
    for entry in view.entries() {
        let Event::Suggestion { by, cards, ref answer } = entry.event else { continue };
        if Some(by) != setup.me() {
            continue;
        }
        let mut answered = false;
        answer.for_each_response(setup, by, PlayerSet::EMPTY, |_, response| {
            if let Response::Showed(card) = response {
                answered = true;
                candidates -= card.into_iter().collect::<CardSet>();
            }
        });
        if !answered && setup.size_of(Holder::FaceDown) == 0 {
            (cards & unseen)
                .iter()
                .for_each(|card| candidates -= setup.deck().category_of(card).cards - card);
        }
    }
    candidates
}
