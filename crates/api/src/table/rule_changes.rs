//! Changing a table's options after it was made.

use serde::{Deserialize, Deserializer, Serialize};
use whodunit_format::{Code, DeckDocument, Problem, Rules, lenient};
use whodunit_messages::message;

use super::requests::bot_pause;
use super::{Attendance, Change, Help, LeftoverRule, NewTable, Role, Table};
use crate::board::{BoardDocument, too_few_pawns};

/// Each change is stored, and a guest must not be able to fill the table's storage.
const MAX_PACE_CHANGES: usize = 100;

/// Options to change. Those that are left out stay as they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct OptionsRequest {
    /// The cards. A new deck brings its edition's rule on who answers, unless `rules` has one.
    pub deck: Option<DeckDocument>,
    /// Who answers, and in which direction.
    #[serde(deserialize_with = "lenient::or_default")]
    pub rules: Rules,
    /// What becomes of the cards that do not go round evenly.
    pub leftovers: Option<LeftoverRule>,
    /// Cards to set aside unseen.
    #[serde(deserialize_with = "lenient::number")]
    pub face_down: Option<usize>,
    /// Whether a player whose suggestion nobody answers sees a face-down card.
    #[serde(deserialize_with = "lenient::truth")]
    pub peek: Option<bool>,
    /// How much help the players get.
    pub help: Option<Help>,
    /// Short for `help`: true is `advice`, and false is `pencil`.
    #[serde(deserialize_with = "lenient::truth")]
    pub assistance: Option<bool>,
    /// How long a person may keep the table waiting. Null removes the limit.
    #[serde(deserialize_with = "given_number", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<usize>, minimum = 1, maximum = 86_400))]
    pub turn_seconds: Option<Option<usize>>,
    /// How long after it is asked a bot moves. Only this can be changed after the deal.
    #[serde(deserialize_with = "lenient::number")]
    #[cfg_attr(feature = "openapi", schema(maximum = 10_000))]
    pub bot_pause_ms: Option<usize>,
    /// The floor plan. Null removes it.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BoardDocument>))]
    pub board: Option<Option<BoardDocument>>,
    /// How many dice are rolled on the board.
    #[serde(deserialize_with = "lenient::number")]
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 2))]
    pub dice: Option<usize>,
}

/// Tells a field that is null from one that is left out.
fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

fn given_number<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Option<usize>>, D::Error> {
    lenient::number(from).map(Some)
}

impl Table {
    /// The host may change every option before the deal. The bots' pause is no rule, so it may change during play,
    /// and guests may change it while the host is away.
    pub(super) fn change_options(
        &self,
        role: Role,
        request: &OptionsRequest,
        attendance: &Attendance,
    ) -> Result<Change, Problem> {
        if let Some(pause_ms) = request.bot_pause_ms
            && *request == (OptionsRequest { bot_pause_ms: Some(pause_ms), ..OptionsRequest::default() })
        {
            attendance.require_lobby_rights(role)?;
            return self.pace(pause_ms);
        }
        role.require_host()?;
        self.require_lobby()?;
        let next = Self::new(self.changed_by(request)?.options_for(self.seats.len())?)?;
        if let Some(board) = next.board.as_ref().filter(|board| board.starts().len() < self.seats.len()) {
            return Err(too_few_pawns(board, self.seats.len()));
        }
        Ok(Change::OptionsChanged { options: Box::new(next.options().clone()), cast: self.cast_at(&next) })
    }

    /// The change that gives the bots another pause.
    pub(crate) fn pace(&self, pause_ms: usize) -> Result<Change, Problem> {
        self.require_not_over()?;
        if self.changes().filter(|change| matches!(change, Change::Paced { .. })).count() >= MAX_PACE_CHANGES
        {
            let detail = message!("table-pace-limit", most = MAX_PACE_CHANGES);
            return Err(Problem::new(Code::LimitReached, detail));
        }
        Ok(Change::Paced { bot_pause_ms: bot_pause(Some(pause_ms))? })
    }

    /// The request that would make a table with these options, as `request` changes them.
    fn changed_by(&self, request: &OptionsRequest) -> Result<NewTable, Problem> {
        let now = self.options();
        let board = request.board.clone().unwrap_or_else(|| now.board.clone());
        let keeps_deck = request.deck.as_ref().is_none_or(|deck| *deck == now.deck);
        Ok(NewTable {
            deck: request.deck.as_ref().unwrap_or(&now.deck).clone(),
            rules: Rules {
                answering: request.rules.answering.or(now.rules.answering.filter(|_| keeps_deck)),
                direction: request.rules.direction.or(now.rules.direction),
                ..request.rules
            },
            leftovers: request.leftovers.unwrap_or(now.leftovers),
            face_down: request.face_down.or(Some(now.face_down)),
            peek: request.peek.or(request.rules.peek).or(Some(now.peek)),
            help: Help::requested(request.help, request.assistance)?.or(Some(now.help)),
            turn_seconds: request.turn_seconds.unwrap_or(now.turn_seconds),
            bot_pause_ms: request.bot_pause_ms.or(Some(now.bot_pause_ms)),
            dice: request.dice.or(now.dice.filter(|_| board.is_some())),
            board,
            ..NewTable::default()
        })
    }
}
