//! The baseline bots. They differ in how much they deduce, and in which candidates they suggest.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use whodunit_core::{CardSet, Category, Deck, Event, Game, Holder, PlayerSet, Response};
use whodunit_engine::{Budget, Method, Position};

use crate::referee::has_room_to_suggest;
use crate::{Bot, Move, Prompt};

/// How often [`Bot::Bluffer`] names a card of its own, in a category of which it has one.
const BLUFF_RATE: f64 = 1.0 / 3.0;

/// Shows a random card, suggests from its notes, and accuses when it is certain.
pub(crate) fn choose(bot: Bot, view: &Game, prompt: Prompt, rng: &mut impl Rng, budget: &Budget) -> Move {
    if let Prompt::Show { matching, .. } = prompt {
        return matching.iter().choose(rng).map_or(Move::Pass, Move::Show);
    }
    let notes = Notes::new(bot, view, budget);
    if notes.is_solved() || must_guess(view) {
        Move::Accuse(notes.accusation(rng))
    } else if prompt == Prompt::Suggest {
        Move::Suggest(notes.suggestion(rng))
    } else {
        Move::Pass
    }
}

/// What a baseline bot concludes from its view.
pub(crate) struct Notes<'a> {
    deck: &'a Deck,
    /// The cards that may be in the envelope, as far as it knows.
    pub(crate) candidates: CardSet,
    /// The candidates that it would suggest.
    preferred: CardSet,
    /// The cards that it may bluff with.
    bluffs: CardSet,
}

impl<'a> Notes<'a> {
    pub(crate) fn new(bot: Bot, view: &'a Game, budget: &Budget) -> Self {
        let (setup, deck) = (view.setup(), &**view.setup().deck());
        let without_preference =
            |candidates| Self { deck, candidates, preferred: candidates, bluffs: CardSet::EMPTY };
        if bot == Bot::Paper {
            return without_preference(candidates_on_paper(view));
        }
        let method = if bot == Bot::Matrix { Method::BasicRules } else { Method::Auto };
        let deduction = Position::of(view).deduce(method, budget);
        let candidates = deduction.has(Holder::Envelope) | deduction.maybe(Holder::Envelope);
        if !matches!(bot, Bot::Focused | Bot::Bluffer) {
            return without_preference(candidates);
        }
        let holders = |card| setup.players().filter(|&it| deduction.maybe(it.into()).contains(card)).count();
        let with_fewest_holders = |category: &Category| {
            let cards = (category.cards & candidates).iter();
            let fewest = cards.clone().map(holders).min();
            cards.filter(move |&card| Some(holders(card)) == fewest)
        };
        let bluffer = setup.me().filter(|_| bot == Bot::Bluffer);
        Self {
            deck,
            candidates,
            preferred: deck.categories().iter().flat_map(with_fewest_holders).collect(),
            bluffs: bluffer.map_or(CardSet::EMPTY, |me| deduction.has(me.into())),
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.candidates.len() == self.deck.categories().len()
    }

    pub(crate) fn suggestion(&self, rng: &mut impl Rng) -> CardSet {
        let pool = |category: &Category| {
            let is_bluff = category.cards.intersects(self.bluffs) && rng.random_bool(BLUFF_RATE);
            category.cards & if is_bluff { self.bluffs } else { self.preferred }
        };
        let pool = self.deck.categories().iter().map(pool).collect();
        self.draw(pool, rng)
    }

    pub(crate) fn accusation(&self, rng: &mut impl Rng) -> CardSet {
        self.draw(self.candidates, rng)
    }

    /// A random card of `pool` in each category.
    fn draw(&self, pool: CardSet, rng: &mut impl Rng) -> CardSet {
        let categories = self.deck.categories().iter().map(|category| category.cards);
        categories.filter_map(|cards| (cards & pool).iter().choose(rng).or(cards.first())).collect()
    }
}

/// No suggestion can tell a face-down card from one in the envelope, so a bot that cannot peek may never be
/// certain. It guesses after as many suggestions as there are cards. Any other bot is certain before then.
pub(crate) fn must_guess(view: &Game) -> bool {
    has_run_out_of_suggestions(view, 1)
}

/// Whether the player has made `per_card` suggestions for each card of the deck, or the log is full.
pub(crate) fn has_run_out_of_suggestions(view: &Game, per_card: usize) -> bool {
    let me = view.setup().me();
    let is_mine = |event: &Event| matches!(event, Event::Suggestion { by, .. } if Some(*by) == me);
    let made = view.entries().iter().filter(|entry| !entry.ignored && is_mine(&entry.event)).count();
    made >= per_card * view.setup().deck().cards().len() || !has_room_to_suggest(view)
}

/// The candidates of a player who only uses their hand, the answers to their own suggestions, and their looks.
fn candidates_on_paper(view: &Game) -> CardSet {
    let setup = view.setup();
    let hand = setup.me().and_then(|me| setup.seat(me).hand).unwrap_or_default();
    let face_down: CardSet = view.entries().iter().filter_map(|entry| entry.as_look()?.1).collect();
    let (mut candidates, mut unanswered) = (setup.hidden_cards() - hand - face_down, CardSet::EMPTY);
    for entry in view.entries() {
        let Event::Suggestion { by, cards, ref answer } = entry.event else { continue };
        if Some(by) != setup.me() {
            continue;
        }
        answer.for_each_response(setup, by, PlayerSet::EMPTY, |_, response| {
            if let Response::Showed(Some(card)) = response {
                candidates -= card;
            }
        });
        if answer.is_unanswered() {
            unanswered |= cards;
        }
    }
    if face_down.len() == setup.size_of(Holder::FaceDown) {
        for card in unanswered & candidates {
            candidates -= setup.deck().category_of(card).cards - card;
        }
    }
    candidates
}
