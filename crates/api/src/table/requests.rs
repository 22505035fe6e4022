//! Requests to create a table or seat a bot.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use whodunit_core::SetupDraft;
use whodunit_format::{Code, DeckDocument, DirectionRule, Label, Problem, Rules, lenient};
use whodunit_messages::message;
use whodunit_play::Bot;

use super::state::MIN_SEATS;
use super::{Help, LeftoverRule, TableOptions};
use crate::board::{BoardDocument, optional_board};

const TURN_SECONDS: RangeInclusive<usize> = 1..=86_400;
const BOT_PAUSE_MS: RangeInclusive<usize> = 0..=10_000;
const DEFAULT_BOT_PAUSE_MS: usize = 800;

/// A table to create.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct NewTable {
    /// The host's name. Without it the host takes no seat.
    pub name: Option<Label>,
    /// The suspect that the host plays; the first unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<Label>,
    /// Bots to seat after the host.
    #[serde(deserialize_with = "lenient::or_default")]
    pub bots: Vec<BotName>,
    /// Deal at once.
    #[serde(deserialize_with = "lenient::flag")]
    pub start: bool,
    /// The cards; the classic edition unless given.
    #[serde(deserialize_with = "lenient::or_default")]
    pub deck: DeckDocument,
    /// Who answers, as in the edition unless given, and in which direction. The other rules are not served.
    #[serde(deserialize_with = "lenient::or_default")]
    pub rules: Rules,
    /// What becomes of the cards that do not go round evenly.
    #[serde(deserialize_with = "lenient::or_default")]
    pub leftovers: LeftoverRule,
    /// Cards to set aside unseen. The two-player rule is 4.
    #[serde(deserialize_with = "lenient::number")]
    pub face_down: Option<usize>,
    /// Whether a player whose suggestion nobody answers sees a face-down card; true unless given.
    #[serde(deserialize_with = "lenient::truth", skip_serializing_if = "Option::is_none")]
    pub peek: Option<bool>,
    /// How much help the players get; `advice` unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<Help>,
    /// Short for `help`: true is `advice`, and false is `pencil`.
    #[serde(deserialize_with = "lenient::truth")]
    pub assistance: Option<bool>,
    /// How long a person may keep the table waiting before a bot is put in.
    #[serde(deserialize_with = "lenient::number")]
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 86_400))]
    pub turn_seconds: Option<usize>,
    /// How long after it is asked a bot moves; 800 unless given.
    #[serde(deserialize_with = "lenient::number")]
    #[cfg_attr(feature = "openapi", schema(maximum = 10_000))]
    pub bot_pause_ms: Option<usize>,
    /// The floor plan to play on. Without one, any room can be named on any turn.
    pub board: Option<BoardDocument>,
    /// How many dice are rolled on the board; two unless given.
    #[serde(deserialize_with = "lenient::number")]
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 2))]
    pub dice: Option<usize>,
}

impl NewTable {
    pub(super) fn to_options(&self) -> Result<TableOptions, Problem> {
        self.options_for(usize::from(self.name.is_some()) + self.bots.len())
    }

    /// The options, checked for a table with so many `seats`.
    pub(super) fn options_for(&self, seats: usize) -> Result<TableOptions, Problem> {
        let deck = self.deck.to_deck().map_err(|problem| problem.at("/deck"))?;
        let mut draft = SetupDraft::new(deck, [""; 0]);
        self.rules.apply_to(&mut draft);
        draft.check_playable()?;
        draft.face_down = self.face_down.unwrap_or(0);
        let (seats, dealt) = (seats.max(MIN_SEATS), draft.dealt()?);
        if draft.face_down > 0 && dealt < seats {
            let most = (dealt + draft.face_down).saturating_sub(seats);
            let detail = message!("table-too-many-face-down", most, seats);
            return Err(Problem::new(Code::InvalidOption, detail).at("/face_down"));
        }
        let board = optional_board(self.board.as_ref(), &draft.deck, self.dice)?;
        let help = Help::requested(self.help, self.assistance)?.unwrap_or_default();
        Ok(TableOptions {
            board: board.as_deref().map(Into::into),
            dice: board.map(|board| board.dice().count()),
            deck: (&*draft.deck).into(),
            rules: Rules {
                direction: self.rules.direction.filter(|&rule| rule != DirectionRule::Clockwise),
                ..draft.answering.into()
            },
            leftovers: self.leftovers,
            face_down: draft.face_down,
            peek: self.peek.or(self.rules.peek).unwrap_or(true),
            help,
            assistance: help.deduces(),
            turn_seconds: within(TURN_SECONDS, self.turn_seconds, "turn_seconds")?,
            bot_pause_ms: bot_pause(self.bot_pause_ms)?,
        })
    }
}

pub(super) fn bot_pause(requested_ms: Option<usize>) -> Result<usize, Problem> {
    Ok(within(BOT_PAUSE_MS, requested_ms, "bot_pause_ms")?.unwrap_or(DEFAULT_BOT_PAUSE_MS))
}

/// Refuses a `value` of the option `field` that is outside `range`.
pub fn within(
    range: RangeInclusive<usize>,
    value: Option<usize>,
    field: &str,
) -> Result<Option<usize>, Problem> {
    if value.is_none_or(|value| range.contains(&value)) {
        return Ok(value);
    }
    let detail = message!("table-option-range", field, least = *range.start(), most = *range.end());
    Err(Problem::new(Code::InvalidOption, detail).at(format_args!("/{field}")))
}

/// A bot, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum BotName {
    /// Crosses off the cards that it has seen.
    Paper,
    /// Applies the basic rules.
    Matrix,
    /// Deduces all that follows.
    #[default]
    Logic,
    /// Also weighs the odds.
    Adviser,
    /// Deduces all that follows, and closes in on the cards that others have passed on.
    Focused,
    /// Like `focused`, but often names cards of its own.
    Bluffer,
    /// Like `reader`, but it thinks less.
    QuickReader,
    /// Reads what the others ask, and plays what advice says. The strongest.
    Reader,
}

impl From<BotName> for Bot {
    fn from(name: BotName) -> Self {
        match name {
            BotName::Paper => Self::Paper,
            BotName::Matrix => Self::Matrix,
            BotName::Logic => Self::Logic,
            BotName::Adviser => Self::Adviser,
            BotName::Focused => Self::Focused,
            BotName::Bluffer => Self::Bluffer,
            BotName::QuickReader => Self::QuickReader,
            BotName::Reader => Self::Reader,
        }
    }
}

/// A bot to seat.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SeatRequest {
    /// Which bot; `logic` unless given.
    #[serde(deserialize_with = "lenient::or_default")]
    pub bot: BotName,
    /// Its name at the table; that of its character unless given.
    pub name: Option<Label>,
}

/// A bot to put in for a person.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct BotRequest {
    /// Which bot; `logic` unless given.
    #[serde(deserialize_with = "lenient::or_default")]
    pub bot: BotName,
}
