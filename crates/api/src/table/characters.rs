//! The suspects that the seats play. A bot that was given no name has its character's.
//!
//! A character is stored as its index among the table's characters, so that a seat keeps its place when the deck changes.

use serde::{Deserialize, Serialize};
use whodunit_core::{Card, Role as CategoryRole};
use whodunit_format::{Code, Label, Problem};
use whodunit_messages::message;

use super::state::Seat;
use super::{Change, Role, Table};

/// Each choice is stored, and a guest must not be able to fill the table's storage.
const MAX_CHOICES: usize = 50;

/// A character to play.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct CharacterRequest {
    /// One of the table's `characters`.
    pub character: Label,
}

/// The name and the character that a seat has from now on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Casting {
    seat: u32,
    name: Label,
    character: Option<usize>,
}

impl Table {
    /// The suspects that can be played: those with a pawn on the board, or else all.
    pub(super) fn characters(&self) -> Vec<Card> {
        match (&self.board, self.deck.category_with(CategoryRole::Suspect)) {
            (Some(board), _) => board.starts().iter().map(|&(suspect, _)| suspect).collect(),
            (None, Some(suspects)) => suspects.cards.iter().collect(),
            (None, None) => Vec::new(),
        }
    }

    /// The index of each seat's character. Seats that were stored without one get the others in order, while they last.
    pub(super) fn cast(&self) -> Vec<Option<usize>> {
        let count = self.characters().len();
        let chosen = |seat: &Seat| seat.character.filter(|&index| index < count);
        let mut spare = (0..count).filter(|&index| self.seats.iter().all(|seat| chosen(seat) != Some(index)));
        self.seats.iter().map(|seat| chosen(seat).or_else(|| spare.next())).collect()
    }

    /// Each seat's character.
    pub(super) fn played_characters(&self) -> Vec<Option<Card>> {
        let characters = self.characters();
        self.cast().into_iter().map(|index| Some(characters[index?])).collect()
    }

    /// The free character for a newcomer: the one that has their `name`, or else the first.
    pub(super) fn free_character(&self, name: Option<&str>) -> Option<usize> {
        let (characters, cast) = (self.characters(), self.cast());
        let mut free = (0..characters.len()).filter(|&index| !cast.contains(&Some(index)));
        let namesake = name.and_then(|name| self.deck.named(name));
        free.clone().find(|&index| Some(characters[index]) == namesake).or_else(|| free.next())
    }

    /// The name of `character` if a new seat can have it, or else a numbered one.
    pub(super) fn bot_name(&self, character: Option<usize>) -> Label {
        let numbered = (1..=self.seats.len() + 1).map(|number| format!("Bot {number}").into());
        let mut names = self.character_name(character).into_iter().chain(numbered);
        names.find(|name| self.checked_name(name).is_ok()).unwrap_or_default()
    }

    /// The index of the character called `name`.
    pub(super) fn find_character(&self, name: &str) -> Result<usize, Problem> {
        let card = self.deck.find(name).map_err(|unknown| Problem::from(unknown).at("/character"))?;
        self.characters().iter().position(|&suspect| suspect == card).ok_or_else(|| {
            let detail = message!("table-not-a-character", card = self.deck.name(card).as_str());
            Problem::new(Code::InvalidOption, detail).at("/character")
        })
    }

    /// Gives the character called `name` to a seat. A bot that has it takes the seat's old one.
    pub(super) fn choose_character(&self, role: Role, id: u32, name: &str) -> Result<Change, Problem> {
        role.require_host_or_owner(id)?;
        self.require_lobby()?;
        let (chooser, wanted, mut cast) =
            (self.player_in(id)?.index(), self.find_character(name)?, self.cast());
        if let Some(holder) = cast.iter().position(|&index| index == Some(wanted)) {
            let seat = &self.seats[holder];
            if holder != chooser && seat.has_person {
                let detail = message!("table-character-taken", player = seat.name.as_str());
                return Err(Problem::new(Code::CharacterTaken, detail).at("/character"));
            }
            cast[holder] = cast[chooser];
        }
        cast[chooser] = Some(wanted);
        if self.changes().filter(|change| matches!(change, Change::Chose { seat, .. } if *seat == id)).count()
            >= MAX_CHOICES
        {
            return Err(Problem::new(Code::LimitReached, message!("table-choice-limit", most = MAX_CHOICES)));
        }
        Ok(Change::Chose { seat: id, cast: self.recast(&cast, Self::new(self.options().clone())?) })
    }

    /// The seats as they would be under the options of the empty table `next`.
    pub(super) fn cast_at(&self, next: &Self) -> Vec<Casting> {
        let mut seated = next.clone();
        seated.seats.clone_from(&self.seats);
        self.recast(&seated.cast(), next.clone())
    }

    /// The seats with the characters `cast` at the empty table `next`. The other names come first, so that no bot takes one.
    fn recast(&self, cast: &[Option<usize>], mut next: Self) -> Vec<Casting> {
        let (mut bots, before) = (Vec::new(), self.cast());
        for ((seat, &character), old) in self.seats.iter().zip(cast).zip(before) {
            let is_renamed = !seat.has_person && self.character_name(old).as_ref() == Some(&seat.name);
            (if is_renamed { &mut bots } else { &mut next.seats }).push(Seat { character, ..seat.clone() });
        }
        for bot in bots {
            next.seats.push(Seat { name: next.bot_name(bot.character), ..bot });
        }
        let casting = |seat: Seat| Casting { seat: seat.id, name: seat.name, character: seat.character };
        next.seats.into_iter().map(casting).collect()
    }

    pub(super) fn apply_cast(&mut self, cast: &[Casting]) {
        for seat in &mut self.seats {
            if let Some(casting) = cast.iter().find(|casting| casting.seat == seat.id) {
                (seat.name, seat.character) = (casting.name.clone(), casting.character);
            }
        }
    }

    fn character_name(&self, character: Option<usize>) -> Option<Label> {
        Some(self.deck.name(*self.characters().get(character?)?).into())
    }
}
