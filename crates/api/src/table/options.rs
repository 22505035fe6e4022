//! The options that a table keeps.

use serde::{Deserialize, Serialize};
use whodunit_core::Deck;
use whodunit_format::{Code, DeckDocument, Problem, Rules, keywords};
use whodunit_messages::message;
use whodunit_play::Leftovers;

use crate::board::BoardDocument;
use crate::saved::SavedFormat;

/// How a table is played.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TableOptions {
    /// The cards.
    pub deck: DeckDocument,
    /// Who answers, and in which direction.
    pub rules: Rules,
    /// What becomes of the cards that do not go round evenly.
    pub leftovers: LeftoverRule,
    /// Cards set aside unseen.
    pub face_down: usize,
    /// Whether a player whose suggestion nobody answers sees a face-down card that they have not seen.
    // A table that was stored without this field was played without the rule.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub peek: bool,
    /// How much help the players get.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub help: Help,
    /// Whether views carry a report during play, as they do with the help `sheet` or `advice`.
    pub assistance: bool,
    /// How long a person may keep the table waiting before a bot is put in.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub turn_seconds: Option<usize>,
    /// How long after it is asked a bot moves.
    pub bot_pause_ms: usize,
    /// The floor plan, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<BoardDocument>,
    /// How many dice are rolled on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<usize>,
}

impl TableOptions {
    /// Tables from before `help` stored only `assistance`.
    pub(super) fn migrated(self) -> Self {
        let is_pencil = self.help.deduces() && !self.assistance;
        Self { help: if is_pencil { Help::Pencil } else { self.help }, ..self }
    }

    /// The oldest saved form that can hold these options, of which `deck` is the deck.
    pub(super) fn format(&self, deck: &Deck) -> SavedFormat {
        if self.peek && self.face_down > 0 || matches!(self.help, Help::Coach | Help::Sheet) {
            return SavedFormat::WithCounts;
        }
        SavedFormat::of_table(deck, self.rules.direction.map(Into::into).unwrap_or_default())
    }
}

keywords! {
    /// How much help the players get during play.
    #[derive(Default)]
    pub enum Help {
        /// None: they keep their own sheets.
        Pencil = "pencil",
        /// They keep their own sheets, and may ask the coach about their marks.
        Coach = "coach",
        /// Views have a report with deductions and counted odds.
        Sheet = "sheet",
        /// Reports may also use the opponent model, and the app advises on every move.
        #[default]
        Advice = "advice",
    }
}

impl Help {
    /// Whether views have a report.
    pub(super) fn deduces(self) -> bool {
        matches!(self, Self::Sheet | Self::Advice)
    }

    /// The level that a request names, if it names one. It may have both fields, as a view's options do.
    pub(super) fn requested(help: Option<Self>, assistance: Option<bool>) -> Result<Option<Self>, Problem> {
        match (help, assistance) {
            (Some(help), Some(assistance)) if help.deduces() != assistance => {
                Err(Problem::new(Code::InvalidOption, message!("table-help-contradicted")).at("/assistance"))
            }
            (None, Some(true)) => Ok(Some(Self::Advice)),
            (None, Some(false)) => Ok(Some(Self::Pencil)),
            _ => Ok(help),
        }
    }
}

/// What becomes of the cards that do not go round evenly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum LeftoverRule {
    /// The first seats get a card more.
    #[default]
    Dealt,
    /// They lie face up.
    FaceUp,
}

impl From<LeftoverRule> for Leftovers {
    fn from(rule: LeftoverRule) -> Self {
        match rule {
            LeftoverRule::Dealt => Self::Dealt,
            LeftoverRule::FaceUp => Self::FaceUp,
        }
    }
}
