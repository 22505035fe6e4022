//! Reactions: a few fixed remarks that everyone at a table sees. Each client words them in its own language.

use serde::{Deserialize, Serialize};
use whodunit_format::{Code, Label, Problem, keywords};
use whodunit_messages::message;

use super::{Change, Role, Table};

/// Each reaction is stored, so a seat has only so many at one table.
const MAX_REACTIONS: usize = 50;
/// How many of the latest reactions a view lists.
const MAX_LISTED: usize = 10;

keywords! {
    /// A remark to the table.
    pub enum ReactionKind {
        /// A greeting.
        Hello = "hello",
        /// The player is puzzled.
        Hmm = "hmm",
        /// The player has found something out.
        Aha = "aha",
        /// The player has slipped up.
        Oops = "oops",
        /// Praise for another player.
        WellPlayed = "well_played",
        /// Thanks for the game.
        GoodGame = "good_game",
    }
}

/// A reaction to send.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ReactionRequest {
    /// Which one.
    pub reaction: ReactionKind,
}

/// A reaction that a player has sent.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Reaction {
    /// Its number at this table, from 1.
    pub number: usize,
    /// Who sent it.
    pub player: Label,
    /// Which one.
    pub reaction: ReactionKind,
}

impl Table {
    pub(super) fn react(&self, role: Role, reaction: ReactionKind) -> Result<Change, Problem> {
        let seat = role.require_seat()?;
        if self.seat(self.player_in(seat)?).reactions >= MAX_REACTIONS {
            return Err(Problem::new(
                Code::LimitReached,
                message!("table-reaction-limit", most = MAX_REACTIONS),
            ));
        }
        Ok(Change::Reacted { seat, reaction })
    }

    pub(super) fn apply_reaction(&mut self, seat: u32, reaction: ReactionKind) -> Result<(), Problem> {
        let index = self.player_in(seat)?.index();
        let seat = &mut self.seats[index];
        seat.reactions += 1;
        let number = self.reactions.last().map_or(1, |last| last.number + 1);
        if self.reactions.len() == MAX_LISTED {
            self.reactions.remove(0);
        }
        self.reactions.push(Reaction { number, player: seat.name.clone(), reaction });
        Ok(())
    }
}
