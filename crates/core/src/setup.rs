//! What is known before the first turn: the deck, the seats, the rules and the hands in view.

use std::ops::RangeInclusive;
use std::sync::Arc;

use whodunit_messages::{Message, message};

use crate::draft::{find_player, unknown_player};
use crate::name::{adds_mark, key};
use crate::{
    Answering, Asking, CardSet, Deck, Direction, Fact, Fault, Holder, Invalid, Name, Player, Question,
    SeatDraft, SetupDraft,
};

const ENVELOPE: &str = "envelope";
const FACE_DOWN: &str = "face_down";

/// One player of a [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// The player's name.
    pub name: Name,
    /// How many cards they hold, or with `may_have_extra` the smaller of the two possible numbers.
    pub hand_size: usize,
    /// Whether they may be one of the players who got [a card more](Setup::extra_cards).
    pub may_have_extra: bool,
    /// Their whole hand, if it is known.
    pub hand: Option<CardSet>,
}

/// A checked set-up: names are distinct, and the hand sizes use up the deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    deck: Arc<Deck>,
    pub(crate) seats: Vec<Seat>,
    /// The key of each seat's name.
    keys: Vec<Name>,
    pub(crate) me: Option<Player>,
    answering: Answering,
    direction: Direction,
    asking: Asking,
    question: Question,
    extra_cards: usize,
    face_up: CardSet,
    face_down: usize,
    peek: bool,
}

impl Setup {
    /// Checks `draft`.
    pub fn new(draft: SetupDraft) -> Result<Self, Invalid> {
        draft.check_player_count()?;
        let keys = draft.check_names()?;
        draft.check_edition()?;
        let (share, extra_cards) = draft.even_share()?;
        if extra_cards > 0 {
            draft.check_hands_fit(share)?;
        }
        let SetupDraft {
            deck,
            seats,
            me,
            hand,
            answering,
            direction,
            asking,
            question,
            face_up,
            face_down,
            peek,
        } = draft;
        let refuse = |pointer: &str, message: Message| Err(Invalid::new(Fault::BadSetup, pointer, message));
        if me.is_some_and(|me| me.index() >= seats.len()) {
            return refuse("/me", message!("me-not-a-player"));
        }
        if me.is_none() && hand.is_some() {
            return refuse("/hand", message!("hand-without-me"));
        }
        if !face_up.is_subset(deck.cards()) {
            return refuse("/face_up", message!("face-up-card-outside-deck"));
        }
        let mut setup = Self {
            deck,
            seats: Vec::with_capacity(seats.len()),
            keys,
            me,
            answering,
            direction,
            asking,
            question,
            extra_cards,
            face_up,
            face_down,
            peek: peek || face_down == 0,
        };
        for (index, seat) in seats.into_iter().enumerate() {
            let hand_size = seat.stated_size().unwrap_or(share);
            let may_have_extra = extra_cards > 0 && seat.stated_size().is_none();
            setup.seats.push(Seat { name: seat.name, hand_size, may_have_extra, hand: None });
            if let Some(hand) = seat.hand {
                let pointer = || format!("/players/{index}/hand");
                setup.set_hand(index, hand).map_err(|why| Invalid::new(Fault::BadSetup, pointer(), why))?;
            }
        }
        if let Some((me, hand)) = me.zip(hand) {
            setup
                .settle_hand_size(me, hand.len())
                .map_err(|why| Invalid::new(Fault::BadSetup, "/hand", why))?;
            setup.set_hand(me.index(), hand).map_err(|why| Invalid::new(Fault::BadSetup, "/hand", why))?;
        }
        Ok(setup)
    }

    /// Fixes an open hand size, and then the others if that leaves them no choice.
    fn settle_hand_size(&mut self, player: Player, size: usize) -> Result<(), Message> {
        let seat = &mut self.seats[player.index()];
        if !seat.may_have_extra {
            return Ok(());
        }
        let fewest = seat.hand_size;
        if !(fewest..=fewest + 1).contains(&size) {
            return Err(message!(
                "hand-of-neither-size",
                player = &seat.name,
                listed = size,
                fewest,
                most = fewest + 1
            ));
        }
        (seat.hand_size, seat.may_have_extra) = (size, false);
        self.extra_cards -= size - fewest;
        let open = self.seats.iter().filter(|seat| seat.may_have_extra).count();
        if self.extra_cards == 0 || self.extra_cards == open {
            let extra = std::mem::take(&mut self.extra_cards) / open;
            for seat in self.seats.iter_mut().filter(|seat| seat.may_have_extra) {
                (seat.hand_size, seat.may_have_extra) = (seat.hand_size + extra, false);
            }
        }
        Ok(())
    }

    fn set_hand(&mut self, index: usize, hand: CardSet) -> Result<(), Message> {
        let Seat { name, hand_size, hand: known, .. } = &self.seats[index];
        let (player, card_name) = (name.as_str(), |card| self.deck.name(card).as_str());
        if known.is_some_and(|known| known != hand) {
            return Err(message!("hand-given-twice", player));
        }
        if hand.len() != *hand_size {
            return Err(message!("hand-of-wrong-size", player, listed = hand.len(), size = *hand_size));
        }
        if !hand.is_subset(self.deck.cards()) {
            return Err(message!("hand-card-outside-deck", player));
        }
        if let Some(card) = (hand & self.face_up).first() {
            return Err(message!("hand-card-face-up", player, card = card_name(card)));
        }
        for other in self.seats.iter().filter(|other| other.name != name) {
            if let Some(card) = (hand & other.hand.unwrap_or_default()).first() {
                let first = other.name.as_str();
                return Err(message!("card-in-two-hands", card = card_name(card), first, second = player));
            }
        }
        self.seats[index].hand = Some(hand);
        Ok(())
    }

    /// This set-up as a draft, which can be changed and checked again.
    pub fn to_draft(&self) -> SetupDraft {
        let draft = |seat: &Seat| SeatDraft {
            name: seat.name.clone(),
            hand_size: (!seat.may_have_extra).then_some(seat.hand_size),
            hand: seat.hand,
        };
        SetupDraft {
            deck: Arc::clone(&self.deck),
            seats: self.seats.iter().map(draft).collect(),
            me: self.me,
            hand: None,
            answering: self.answering,
            direction: self.direction,
            asking: self.asking,
            question: self.question,
            face_up: self.face_up,
            face_down: self.face_down,
            peek: self.peek,
        }
    }

    /// The cards.
    #[inline]
    pub fn deck(&self) -> &Arc<Deck> {
        &self.deck
    }

    /// The seats, clockwise.
    #[inline]
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seat of `player`, who must be one of the players.
    #[inline]
    pub fn seat(&self, player: Player) -> &Seat {
        &self.seats[player.index()]
    }

    /// Whose record this is, unless a spectator's or a referee's.
    pub fn me(&self) -> Option<Player> {
        self.me
    }

    /// Who answers a suggestion.
    pub fn answering(&self) -> Answering {
        self.answering
    }

    /// The order of answering.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Whom a suggestion is put to.
    pub fn asking(&self) -> Asking {
        self.asking
    }

    /// What a suggestion names.
    pub fn question(&self) -> Question {
        self.question
    }

    /// Whether there are face-down cards, and a suggestion that nobody answers lets the asker look at one.
    pub fn peek(&self) -> bool {
        self.peek && self.face_down > 0
    }

    /// How many cards a suggestion names, counting forgotten ones.
    #[inline]
    pub fn suggestion_size(&self) -> usize {
        match self.question {
            Question::OneOfEach => self.deck.categories().len(),
            Question::AnyTwo => 2,
        }
    }

    /// How many of the seats that [may have a card more](Seat::may_have_extra) do. Unless it is 0, it is
    /// less than their number.
    #[inline]
    pub fn extra_cards(&self) -> usize {
        self.extra_cards
    }

    /// What a card that was forgotten from a suggestion of `named` could be.
    #[inline]
    pub fn forgotten_cards(&self, named: CardSet) -> CardSet {
        match self.question {
            Question::OneOfEach => self.deck.unnamed_categories(named),
            Question::AnyTwo if named.has_several() => CardSet::EMPTY,
            Question::AnyTwo => self.deck.cards() - named,
        }
    }

    /// Leftover cards that everyone sees.
    pub fn face_up(&self) -> CardSet {
        self.face_up
    }

    /// The cards that some holder has: all but the face-up ones.
    #[inline]
    pub fn hidden_cards(&self) -> CardSet {
        self.deck.cards() - self.face_up
    }

    /// The players, clockwise.
    #[inline]
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> + Clone + use<> {
        (0..self.seats.len()).map(Player::new)
    }

    /// The other players, in the order in which they answer `asker`.
    #[inline]
    pub fn players_after(&self, asker: Player) -> impl Iterator<Item = Player> + Clone + use<> {
        let (seats, direction) = (self.seats.len(), self.direction);
        (1..seats).map(move |distance| {
            let seat =
                asker.index() + if direction == Direction::Clockwise { distance } else { seats - distance };
            Player::new(if seat < seats { seat } else { seat - seats })
        })
    }

    /// The players, then the envelope, then the face-down pile if there is one.
    #[inline]
    pub fn holders(&self) -> impl Iterator<Item = Holder> + Clone + use<> {
        let face_down = (self.face_down > 0).then_some(Holder::FaceDown);
        self.players().map(Holder::Player).chain([Holder::Envelope]).chain(face_down)
    }

    /// The numbers of cards that `holder` may have.
    #[inline]
    pub fn sizes_of(&self, holder: Holder) -> RangeInclusive<usize> {
        let is_open = holder.player().is_some_and(|player| self.seat(player).may_have_extra);
        self.size_of(holder)..=self.size_of(holder) + usize::from(is_open)
    }

    /// How many cards `holder` has at least. Only an [open hand size](Self::sizes_of) allows more.
    #[inline]
    pub fn size_of(&self, holder: Holder) -> usize {
        match holder {
            Holder::Player(player) => self.seat(player).hand_size,
            Holder::Envelope => self.deck.hidden(),
            Holder::FaceDown => self.face_down,
        }
    }

    /// A player's name, `envelope` or `face_down`.
    pub fn name_of(&self, holder: impl Into<Holder>) -> &str {
        match holder.into() {
            Holder::Player(player) => &self.seat(player).name,
            Holder::Envelope => ENVELOPE,
            Holder::FaceDown => FACE_DOWN,
        }
    }

    /// The player that `name` stands for, however it is typed.
    #[inline]
    pub fn find_player(&self, name: &str) -> Result<Player, Invalid> {
        self.player_spelled(name).map_or_else(|| self.find_player_by_key(name), Ok)
    }

    /// The player whose name is exactly `name`.
    #[inline]
    fn player_spelled(&self, name: &str) -> Option<Player> {
        // Most names differ in their first byte, which is much cheaper to compare.
        let is_same = |own: &[u8]| own.first() == name.as_bytes().first() && own == name.as_bytes();
        self.seats.iter().position(|seat| is_same(seat.name.as_bytes())).map(Player::new)
    }

    #[cold]
    fn find_player_by_key(&self, name: &str) -> Result<Player, Invalid> {
        find_player(self.seats.iter().map(|seat| seat.name.as_str()), self.keys.iter(), name)
    }

    /// Like [`Setup::find_player`], for text that may well be no name. "Ben?" and "-Ben" are not Ben.
    pub fn player_named(&self, name: &str) -> Option<Player> {
        let by_key = || {
            let typed = key(name);
            let seat = self.keys.iter().position(|key| *key == typed);
            seat.filter(|&seat| !adds_mark(name, &self.seats[seat].name))
        };
        self.player_spelled(name).or_else(|| by_key().map(Player::new))
    }

    /// Whether some player's name begins with `text`, however it is typed.
    pub fn begins_player_name(&self, text: &str) -> bool {
        let typed = key(text);
        self.keys.iter().any(|key| key.starts_with(typed.as_str()))
    }

    /// The holder that `name` stands for, however it is typed.
    pub fn find_holder(&self, name: &str) -> Result<Holder, Invalid> {
        if let Some(holder) = self.holders().find(|&holder| self.name_of(holder) == name) {
            return Ok(holder);
        }
        let typed = key(name);
        match self.keys.iter().position(|key| *key == typed) {
            Some(seat) => Ok(Player::new(seat).into()),
            None if typed == ENVELOPE => Ok(Holder::Envelope),
            None if typed == key(FACE_DOWN) && self.face_down > 0 => Ok(Holder::FaceDown),
            None if typed == key(FACE_DOWN) => {
                let message = message!("no-face-down-cards");
                Err(Invalid::new(Fault::UnknownName, "", message))
            }
            None => {
                let names = self.holders().map(|holder| self.name_of(holder));
                Err(unknown_player(name, names))
            }
        }
    }

    /// What the hands in view tell.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.players().filter_map(|player| Some(Fact::Has(player.into(), self.seat(player).hand?)))
    }
}
