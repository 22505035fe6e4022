//! A set-up as it was entered, and the checks that it must pass.

use std::sync::Arc;

use whodunit_messages::message;

use crate::name::{key, new_key};
use crate::{
    Answering, Asking, CardSet, Deck, Direction, Edition, Fault, Invalid, Name, Player, Question, limits,
    nearest,
};

/// One player of a [`SetupDraft`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatDraft {
    /// The player's name.
    pub name: Name,
    /// How many cards they hold. Left out, it is the length of `hand` or else an even share.
    pub hand_size: Option<usize>,
    /// Their whole hand, if it is known.
    pub hand: Option<CardSet>,
}

/// A set-up that is not checked yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupDraft {
    /// The cards.
    pub deck: Arc<Deck>,
    /// The players, clockwise.
    pub seats: Vec<SeatDraft>,
    /// Whose record this is, unless a spectator's or a referee's.
    pub me: Option<Player>,
    /// The hand of `me`. Unlike a seat's own `hand`, it must have a size that the deal can give.
    pub hand: Option<CardSet>,
    /// Who answers a suggestion.
    pub answering: Answering,
    /// The order of answering.
    pub direction: Direction,
    /// Whom a suggestion is put to.
    pub asking: Asking,
    /// What a suggestion names.
    pub question: Question,
    /// Leftover cards that everyone sees.
    pub face_up: CardSet,
    /// How many cards lie aside unseen.
    pub face_down: usize,
    /// Whether a suggestion that nobody answers lets the asker look at one of those.
    pub peek: bool,
}

impl SetupDraft {
    /// A spectator's view of these players, under the deck's usual rules.
    pub fn new(deck: Arc<Deck>, players: impl IntoIterator<Item = impl Into<Name>>) -> Self {
        let seat = |name: Name| SeatDraft { name, ..SeatDraft::default() };
        Self {
            answering: deck.edition().map(Edition::answering).unwrap_or_default(),
            direction: Direction::default(),
            asking: Asking::default(),
            question: Question::default(),
            deck,
            seats: players.into_iter().map(|name| seat(name.into())).collect(),
            me: None,
            hand: None,
            face_up: CardSet::EMPTY,
            face_down: 0,
            peek: true,
        }
    }

    /// The player that `name` stands for, however it is typed.
    pub fn find_player(&self, name: &str) -> Result<Player, Invalid> {
        self.check_player_count()?;
        let names = self.seats.iter().map(|seat| seat.name.as_str());
        // If the list of players has an invalid name, that is the likelier cause.
        find_player(names.clone(), names.map(key), name)
            .map_err(|miss| self.check_names().err().unwrap_or(miss))
    }

    pub(crate) fn check_player_count(&self) -> Result<(), Invalid> {
        match self.seats.len() {
            0 => Err(Invalid::new(Fault::BadSetup, "/players", message!("no-players"))),
            1..=limits::PLAYERS => Ok(()),
            count => Err(Invalid::too_many("players", count, limits::PLAYERS, "/players")),
        }
    }

    /// The key of each player's name.
    pub(crate) fn check_names(&self) -> Result<Vec<Name>, Invalid> {
        let mut keys: Vec<Name> = Vec::with_capacity(self.seats.len());
        for (index, SeatDraft { name, .. }) in self.seats.iter().enumerate() {
            let pointer = || format!("/players/{index}");
            let key = new_key(name, pointer)?;
            let message = if matches!(key.as_str(), "envelope" | "facedown" | "nobody") {
                message!("reserved-player-name", name = name.as_str())
            } else if let Some(seat) = keys.iter().position(|earlier| *earlier == key) {
                message!("duplicate-player", first = self.seats[seat].name.as_str(), second = name.as_str())
            } else {
                keys.push(key);
                continue;
            };
            return Err(Invalid::new(Fault::BadName, pointer(), message));
        }
        Ok(keys)
    }

    /// The number of cards that go to players.
    pub fn dealt(&self) -> Result<usize, Invalid> {
        let outside = self.deck.cards().len() - self.deck.hidden();
        let face_up = self.face_up.len();
        outside.checked_sub(face_up.saturating_add(self.face_down)).ok_or_else(|| {
            let message = message!("too-many-aside", face_up, face_down = self.face_down, outside);
            Invalid::new(Fault::BadSetup, if self.face_down > 0 { "/face_down" } else { "/face_up" }, message)
        })
    }

    /// Each seat's stated hand size, or else its share of the rest, as a deal that starts at the first seat gives it.
    pub fn hand_sizes(&self) -> Result<Vec<usize>, Invalid> {
        let stated = self.seats.iter().filter_map(SeatDraft::stated_size);
        let mut sharers = self.seats.len() - stated.clone().count();
        let mut rest = stated.fold(self.dealt()?, usize::saturating_sub);
        let mut share = || {
            let size = rest.div_ceil(sharers);
            (rest, sharers) = (rest - size, sharers - 1);
            size
        };
        Ok(self.seats.iter().map(|seat| seat.stated_size().unwrap_or_else(&mut share)).collect())
    }

    /// How many cards lie aside, in an edition whose hands all have one size.
    pub fn leftovers(&self) -> Option<usize> {
        self.deck.edition().filter(|edition| edition.has_face_up_leftovers())?;
        (self.deck.cards().len() - self.deck.hidden()).checked_rem(self.seats.len())
    }

    /// Refuses a table that the edition's own rules do not provide for.
    pub(crate) fn check_edition(&self) -> Result<(), Invalid> {
        let Some(edition) = self.deck.edition() else { return Ok(()) };
        let (players, game) = (self.seats.len(), edition.title());
        if !edition.players().contains(&players) {
            let (fewest, most) = edition.players().into_inner();
            let message = message!("players-out-of-range", game, fewest, most, players);
            return Err(Invalid::new(Fault::BadSetup, "/players", message));
        }
        // A table that states every hand size may have dealt in its own way.
        let is_stated =
            || self.seats.iter().all(|seat| seat.hand_size.is_some()) && self.even_share().is_ok();
        let Some(needed) = self.leftovers().filter(|_| !is_stated()) else { return Ok(()) };
        let given = self.face_up.len().saturating_add(self.face_down);
        if given == needed {
            return Ok(());
        }
        let message = message!("leftovers-mismatch", game, players, needed, given);
        Err(Invalid::new(Fault::BadSetup, "/face_up", message))
    }

    /// Refuses a hand without a stated size if the open hands, of `share` cards or one more, could not be like it.
    pub(crate) fn check_hands_fit(&self, share: usize) -> Result<(), Invalid> {
        for (index, seat) in self.seats.iter().enumerate().filter(|(_, seat)| seat.hand_size.is_none()) {
            if let Some(listed) = seat.stated_size().filter(|size| !(share..=share + 1).contains(size)) {
                let message = message!("hand-of-no-deal", player = &seat.name, listed);
                return Err(Invalid::new(Fault::BadSetup, format!("/players/{index}/hand"), message));
            }
        }
        Ok(())
    }

    /// The share of each seat that states no hand size, and how many of those seats get a card more.
    pub(crate) fn even_share(&self) -> Result<(usize, usize), Invalid> {
        let dealt = self.dealt()?;
        let stated = self.seats.iter().filter_map(SeatDraft::stated_size).fold(0, usize::saturating_add);
        let sharers = self.seats.iter().filter(|seat| seat.stated_size().is_none()).count();
        match (dealt.checked_sub(stated), sharers) {
            (Some(0), _) => Ok((0, 0)),
            (None, _) | (_, 0) => {
                Err(Invalid::new(Fault::BadSetup, "/players", message!("hand-sizes-mismatch", stated, dealt)))
            }
            (Some(rest), _) => Ok((rest / sharers, rest % sharers)),
        }
    }
}

impl SeatDraft {
    pub(crate) fn stated_size(&self) -> Option<usize> {
        self.hand_size.or(self.hand.map(CardSet::len))
    }
}

pub(crate) fn find_player<'a>(
    names: impl Iterator<Item = &'a str> + Clone,
    mut keys: impl Iterator<Item = impl AsRef<str>>,
    typed: &str,
) -> Result<Player, Invalid> {
    let by_key = || {
        let typed = key(typed);
        keys.position(|key| key.as_ref() == typed)
    };
    let seat = names.clone().position(|name| name == typed).or_else(by_key);
    seat.map(Player::new).ok_or_else(|| unknown_player(typed, names))
}

pub(crate) fn unknown_player<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Invalid {
    Invalid::unknown(typed, nearest(typed, known), |name| message!("unknown-player", name))
}
