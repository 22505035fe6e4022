//! A puzzle's deal, and random clues that are true of it.

use rand::{Rng, RngExt};
use whodunit_core::{
    Answer, Answering, CardSet, Count, Deal, Event, Game, Holder, Player, Response, Setup, SetupDraft,
};
use whodunit_format::{Code, Problem};
use whodunit_messages::message;

/// The solver's seat.
const ME: Player = Player::new(0);
/// No more cards are dealt, in all and to one player. The others lie face up, which keeps a puzzle short.
const MAX_DEALT: usize = 18;
const MAX_HAND: usize = 6;
/// How many cards a count is about.
const COUNTED_CARDS: usize = 3;

/// A deal, and the set-up as the solver sees it.
pub(super) struct Case {
    /// The game before its first event.
    pub(super) start: Game,
    pub(super) deal: Deal,
    /// Whether the clues are counts, and not suggestions.
    is_counted: bool,
}

impl Case {
    /// Deals to the players of `table`. Only its deck, names and rule for answering are used. The clues are
    /// counts if `counts` is set, or if Clue cannot be played with the deck.
    pub(super) fn deal(table: &SetupDraft, counts: bool, rng: &mut impl Rng) -> Result<Self, Problem> {
        let (deck, players) = (&table.deck, table.seats.len());
        let mut draft = SetupDraft::new(deck.clone(), table.seats.iter().map(|seat| seat.name.clone()));
        let hand_size = (draft.dealt()?.min(MAX_DEALT) / players).min(MAX_HAND);
        if hand_size == 0 {
            return Err(Problem::new(Code::InvalidPuzzle, message!("mystery-too-few-cards", players)));
        }
        let mut deal = Deal::default();
        let categories = deck.categories().iter();
        deal[Holder::Envelope] = categories.map(|it| draw(it.cards, it.hidden, rng)).collect();
        let mut rest = deck.cards() - deal[Holder::Envelope];
        for (index, seat) in draft.seats.iter_mut().enumerate() {
            let hand = draw(rest, hand_size, rng);
            (deal[Player::new(index)], seat.hand_size, rest) = (hand, Some(hand_size), rest - hand);
        }
        (draft.me, draft.hand, draft.face_up) = (Some(ME), Some(deal[ME]), rest);
        draft.answering = table.answering;
        let is_counted = counts || draft.check_playable().is_err() || deck.categories().len() == 1;
        Ok(Self { start: Game::new(Setup::new(draft)?), deal, is_counted })
    }

    /// What the solver sees of a random turn of the player `by`.
    pub(super) fn clue(&self, by: Player, rng: &mut impl Rng) -> Event {
        if self.is_counted { self.count(by, rng) } else { self.suggestion(by, rng) }
    }

    fn suggestion(&self, by: Player, rng: &mut impl Rng) -> Event {
        let setup = self.start.setup();
        let categories = setup.deck().categories().iter();
        let cards: CardSet = categories.map(|it| draw(it.cards - setup.face_up(), 1, rng)).collect();
        let mut responses = setup.players_after(by).map(|player| {
            let response = match draw(cards & self.deal[player], 1, rng).first() {
                Some(card) => Response::Showed((by == ME || player == ME).then_some(card)),
                None => Response::Passed,
            };
            (player, response)
        });
        if setup.answering() == Answering::Everyone {
            return Event::Suggestion { by, cards, answer: Answer::Listed(responses.collect()) };
        }
        match responses.find(|&(_, response)| response != Response::Passed) {
            Some((player, Response::Showed(card))) => Event::refuted(by, cards, Some(player), card),
            Some((_, Response::Passed)) | None => Event::refuted(by, cards, None, None),
        }
    }

    fn count(&self, by: Player, rng: &mut impl Rng) -> Event {
        let setup = self.start.setup();
        let rivals: Vec<Player> = setup.players().filter(|&player| player != ME && player != by).collect();
        // With two players, the rival's turn has nobody to tell about, so the solver asks instead.
        let (by, asked) = match rivals.len() {
            0 => (ME, by),
            count => (by, rivals[rng.random_range(0..count)]),
        };
        let cards = draw(setup.hidden_cards() - self.deal[ME], COUNTED_CARDS, rng);
        let held = (cards & self.deal[asked]).len() as u8;
        Event::Count { by: Some(by), count: Count { holder: asked.into(), cards, min: held, max: held } }
    }
}

/// So many of `cards` at random, or all if there are fewer.
fn draw(cards: CardSet, count: usize, rng: &mut impl Rng) -> CardSet {
    let mut rest = cards;
    for _ in 0..count.min(cards.len()) {
        let place = rng.random_range(0..rest.len());
        rest -= rest.iter().skip(place).take(1).collect::<CardSet>();
    }
    cards - rest
}
