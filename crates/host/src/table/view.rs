//! A table as one caller sees it. While the game goes on, hidden cards enter a view in two places only: the
//! referee's view for the caller's seat, and the caller's own prompt.

use serde::Serialize;
use utoipa::ToSchema;
use whodunit_api::{GameDocument, Label, Labels, Report};
use whodunit_core::Player;
use whodunit_play::{Prompt, Referee};

use super::state::{Role, Seat, Table};
use super::{BotName, MoveKind, TableOptions, TableResult};

/// A table at one revision, as the caller may see it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TableView {
    /// The table's id.
    pub id: String,
    /// 1 at first, and one more with each change.
    pub revision: i64,
    /// The join code, until the game ends.
    pub code: Option<String>,
    /// How far the game is.
    pub status: Stage,
    /// How it is played.
    pub options: TableOptions,
    /// The caller.
    pub you: You,
    /// The seats, in playing order.
    pub seats: Vec<SeatView>,
    /// How many have come to watch.
    pub spectators: usize,
    /// Whose turn it is.
    pub turn: Option<Label>,
    /// The suggestion that is being answered.
    pub suggestion: Option<OpenSuggestion>,
    /// Who must act.
    pub waiting_for: Vec<Label>,
    /// When the turn timer runs out, in milliseconds since 1970.
    pub deadline_ms: Option<i64>,
    /// What the caller is asked to do.
    pub prompt: Option<PromptView>,
    /// What the caller has seen, once the cards are dealt.
    pub game: Option<GameDocument>,
    /// What follows from `game`, if the table allows assistance or the game is over.
    pub report: Option<Report>,
    /// How it ended.
    pub result: Option<TableResult>,
}

/// A table, and the token that a newcomer has for it.
#[derive(Clone, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Admission {
    /// The newcomer's token. It is not shown again.
    pub token: String,
    /// The table.
    #[serde(flatten)]
    pub table: TableView,
    /// Whether this answers a join that had been made already.
    #[serde(skip)]
    pub replayed: bool,
}

/// How far a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// Seats are being taken.
    Lobby,
    /// The cards are dealt.
    Playing,
    /// Somebody has won.
    Finished,
}

/// The caller's place at the table.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct You {
    /// The id of their seat, unless they watch.
    pub seat: Option<u32>,
    /// Their name, unless they watch.
    pub name: Option<Label>,
    /// Whether they made the table.
    pub host: bool,
}

/// What everyone knows of a seat.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct SeatView {
    /// The id, which routes take.
    pub id: u32,
    /// The player's name.
    pub name: Label,
    /// Whether a person has the seat's token.
    pub person: bool,
    /// The bot that plays the seat now.
    pub bot: Option<BotName>,
    /// Whether it is the host's seat.
    pub host: bool,
    /// Whether the player has accused wrongly.
    pub out: bool,
}

/// A suggestion that is being answered.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct OpenSuggestion {
    /// Who asked.
    pub by: Label,
    /// What they named.
    pub cards: Labels,
}

/// What a player is asked to do.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PromptView {
    /// The moves that are open.
    pub moves: Vec<MoveKind>,
    /// For `show`, the cards to choose from.
    pub cards: Option<Labels>,
}

impl Table {
    pub(super) fn player_of(&self, role: Role) -> Option<Player> {
        self.player_in(role.seat?).ok()
    }

    /// The view without what takes solving.
    pub(super) fn seen_by(&self, id: &str, revision: i64, role: Role) -> TableView {
        let viewer = self.player_of(role);
        let name = |player: Player| self.seat(player).name.clone();
        let playing = self.referee.as_ref().filter(|_| !self.is_over());
        let awaited_person = self.awaited().filter(|(_, seat, _)| seat.bot.is_none());
        TableView {
            id: id.to_owned(),
            revision,
            code: (!self.is_over()).then(|| self.code.clone()),
            status: match (&self.referee, playing) {
                (None, _) => Stage::Lobby,
                (Some(_), Some(_)) => Stage::Playing,
                (Some(_), None) => Stage::Finished,
            },
            options: (*self.options).clone(),
            you: You { seat: role.seat, name: viewer.map(name), host: role.is_host },
            seats: self.seats.iter().enumerate().map(|(index, seat)| self.describe(index, seat)).collect(),
            spectators: self.spectators.len(),
            turn: playing.map(Referee::turn).map(name),
            suggestion: playing.and_then(|referee| {
                let cards = Labels::of(&self.deck, referee.open_suggestion()?);
                Some(OpenSuggestion { by: name(referee.turn()), cards })
            }),
            waiting_for: self.awaited().map(|(player, ..)| name(player)).into_iter().collect(),
            deadline_ms: awaited_person.and_then(|_| self.next_due()),
            prompt: awaited_person
                .filter(|&(player, ..)| Some(player) == viewer)
                .map(|(.., it)| self.word(it)),
            game: self.referee.as_ref().map(|referee| (&referee.view(viewer)).into()),
            report: None,
            result: self.referee.as_ref().and_then(TableResult::of),
        }
    }

    fn describe(&self, index: usize, seat: &Seat) -> SeatView {
        SeatView {
            id: seat.id,
            name: seat.name.clone(),
            person: seat.token.is_some(),
            bot: seat.bot,
            host: seat.token.as_ref() == Some(&self.host),
            out: self.referee.as_ref().is_some_and(|referee| referee.out().contains(Player::new(index))),
        }
    }

    fn word(&self, prompt: Prompt) -> PromptView {
        use MoveKind::{Accuse, Pass, Show, Suggest};
        match prompt {
            Prompt::Suggest => PromptView { moves: vec![Suggest, Accuse, Pass], cards: None },
            Prompt::Show { matching, .. } => {
                PromptView { moves: vec![Show], cards: Some(Labels::of(&self.deck, matching)) }
            }
            _ => PromptView { moves: vec![Accuse, Pass], cards: None },
        }
    }
}
