//! A floor plan matched with a deck: which card each room is, and which suspects have pawns.

use std::sync::Arc;

use whodunit_core::{Card, CardSet, Deck, Edition, Role};
use whodunit_messages::{Arg, message};

use crate::{Dice, Place, Plan, PlanError, Room, Square};

/// What a game is played on.
#[derive(Clone, Debug)]
pub struct Board {
    plan: Arc<Plan>,
    deck: Arc<Deck>,
    dice: Dice,
    room_cards: Vec<Card>,
    starts: Vec<(Card, Square)>,
}

impl Board {
    /// Matches `plan` with `deck`. The plan's rooms must be one whole category of the deck.
    pub fn new(plan: Arc<Plan>, deck: Arc<Deck>, dice: Dice) -> Result<Self, PlanError> {
        let finder = CardFinder::of(&plan, &deck);
        let room_cards = match_rooms(&finder)?;
        let starts = match_starts(&finder, room_cards.iter().copied().collect())?;
        Ok(Self { plan, deck, dice, room_cards, starts })
    }

    /// `plan` with its own names, for when there is no game.
    pub fn of(plan: Arc<Plan>, dice: Dice) -> Self {
        let deck = Arc::clone(&plan.deck);
        Self::new(plan, deck, dice).expect("a plan fits the deck that is made of it")
    }

    /// The floor plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The cards.
    pub fn deck(&self) -> &Arc<Deck> {
        &self.deck
    }

    /// The dice.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The card of `room`.
    pub fn card(&self, room: Room) -> Card {
        self.room_cards[room.index()]
    }

    /// The deck's name for `room`.
    pub fn name(&self, room: Room) -> &str {
        self.deck.name(self.card(room))
    }

    /// The room that is among `cards`, if one is.
    pub fn room_among(&self, cards: CardSet) -> Option<Room> {
        self.plan.rooms().find(|&room| cards.contains(self.card(room)))
    }

    /// The room that `name` stands for, however it is typed.
    pub fn find_room(&self, name: &str) -> Option<Room> {
        self.room_among(self.deck.find(name).ok()?.into())
    }

    /// The suspects who have a pawn, in the deck's order, and where each begins.
    pub fn starts(&self) -> &[(Card, Square)] {
        &self.starts
    }

    /// [`Plan::expected_turns`] with these dice.
    pub fn expected_turns(&self, from: Place, room: Room) -> f64 {
        self.plan.expected_turns(self.dice, from, room)
    }
}

/// Finds the cards that a plan's names stand for.
struct CardFinder<'a> {
    plan: &'a Plan,
    deck: &'a Deck,
    /// For a built-in plan, the edition whose card names the deck uses.
    edition: Option<Edition>,
}

impl<'a> CardFinder<'a> {
    fn of(plan: &'a Plan, deck: &'a Deck) -> Self {
        let with_edition = |edition| Self { plan, deck, edition };
        let has_rooms =
            |finder: &Self| plan.spec().rooms.iter().all(|room| finder.find(&room.name).is_some());
        let editions =
            Edition::all().filter(|&it| plan.id.is_some() && deck.edition().is_none_or(|own| own == it));
        editions.map(Some).map(with_edition).find(has_rooms).unwrap_or(with_edition(None))
    }

    fn find(&self, name: &str) -> Option<Card> {
        let (Some(edition), Some(own)) = (self.edition, self.plan.deck.edition()) else {
            return self.deck.find(name).ok();
        };
        let id = own.cards().find(|card| card.name == name)?.id;
        let card = edition.cards().find(|card| card.id == id)?;
        [card.name, card.short].iter().chain(card.aliases).find_map(|name| self.deck.named(name))
    }
}

fn match_rooms(finder: &CardFinder) -> Result<Vec<Card>, PlanError> {
    let CardFinder { plan, deck, .. } = *finder;
    let rooms = &plan.spec().rooms;
    let found: Vec<Option<Card>> = rooms.iter().map(|room| finder.find(&room.name)).collect();
    let first = found.iter().flatten().next().map(|&card| deck.category_of(card));
    let mut unmatched = deck.category_with(Role::Room).or(first).map_or(CardSet::EMPTY, |rooms| rooms.cards);
    let mut unknown = Vec::new();
    for (room, card) in rooms.iter().zip(&found) {
        match *card {
            Some(card) if unmatched.contains(card) => unmatched -= card,
            _ => unknown.push(room.name.as_str()),
        }
    }
    if !unknown.is_empty() {
        return Err(PlanError::new("/rooms", message!("plan-unknown-rooms", rooms = unknown)));
    }
    if !unmatched.is_empty() {
        let rooms = Arg::list(unmatched.iter().map(|card| deck.name(card).as_str()));
        return Err(PlanError::new("/rooms", message!("plan-missing-rooms", rooms)));
    }
    Ok(found.into_iter().flatten().collect())
}

/// On a built-in plan, a new suspect takes the square of one who is not in the deck, as Orchid takes White's.
fn match_starts(finder: &CardFinder, rooms: CardSet) -> Result<Vec<(Card, Square)>, PlanError> {
    let CardFinder { plan, deck, .. } = *finder;
    let found: Vec<Option<Card>> = plan.spec().starts.iter().map(|(name, _)| finder.find(name)).collect();
    let first = found.iter().flatten().next().copied().or((deck.cards() - rooms).first());
    let category = deck.category_with(Role::Suspect).or(first.map(|card| deck.category_of(card)));
    let mut unplaced = category.map_or(CardSet::EMPTY, |suspects| suspects.cards) - rooms;

    let (mut starts, mut vacant) = (Vec::new(), Vec::new());
    for ((name, square), card) in plan.spec().starts.iter().zip(found) {
        match card {
            Some(card) if unplaced.contains(card) => {
                unplaced -= card;
                starts.push((card, *square));
            }
            _ if plan.id.is_some() => vacant.push(*square),
            _ => {
                return Err(PlanError::new(
                    "/starts",
                    message!("plan-unknown-suspect", suspect = name.as_str()),
                ));
            }
        }
    }
    starts.extend(unplaced.iter().zip(vacant));
    starts.sort_by_key(|&(card, _)| card.index());
    Ok(starts)
}
