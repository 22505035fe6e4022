//! A table as one caller sees it. While the game goes on, hidden cards enter a view in two places only: the
//! referee's view for the caller's seat, and the caller's own prompt.

use serde::Serialize;
use whodunit_core::{Card, Player};
use whodunit_format::{GameDocument, Label, Labels};
use whodunit_play::board::BoardState;
use whodunit_play::{Prompt, Referee};

use super::state::Seat;
use super::{
    BotName, Help, MoveKind, Notice, Reaction, Role, RuledOut, Series, Table, TableOptions, TableResult,
};
use crate::board::BoardView;
use crate::learn::Review;
use crate::{Budget, Extras, Report};

/// A table at one revision, as the caller may see it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TableView {
    /// The table's id.
    pub id: String,
    /// 1 at first, and one more with each change.
    pub revision: i64,
    /// The join code, until the game ends.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub code: Option<String>,
    /// How far the game is.
    pub status: Stage,
    /// How it is played.
    pub options: TableOptions,
    /// The caller.
    pub you: You,
    /// The seats, in playing order.
    pub seats: Vec<SeatView>,
    /// Whether a newcomer can have a seat.
    pub vacant: bool,
    /// The suspects that the seats can play.
    pub characters: Labels,
    /// How many have come to watch.
    pub spectators: usize,
    /// Whose turn it is.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub turn: Option<Label>,
    /// How many moves have been played. A move that names it is played at this step or never.
    pub step: usize,
    /// The suggestion that is being answered.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub suggestion: Option<OpenSuggestion>,
    /// Who must act.
    pub waiting_for: Vec<Label>,
    /// When the turn timer runs out, in milliseconds since 1970.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub deadline_ms: Option<i64>,
    /// What the caller is asked to do.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub prompt: Option<PromptView>,
    /// Whether the caller may skip to the end, since only bots can still win.
    pub may_skip: bool,
    /// What the caller has seen, once the cards are dealt.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub game: Option<GameDocument>,
    /// What follows from `game`, if the help is `sheet` or `advice`, or the game is over.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub report: Option<Report>,
    /// What happened apart from the events of `game`, oldest first: the last 100 passes, and all about seats and keys.
    pub notices: Vec<Notice>,
    /// The last ten reactions, oldest first.
    pub reactions: Vec<Reaction>,
    /// For a seat during play, the accusations that its own sheet rules out.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub ruled_out: Option<RuledOut>,
    /// Its place among the group's games.
    pub series: Series,
    /// How it ended.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub result: Option<TableResult>,
    /// The board, if the table has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<BoardView>,
}

/// How far a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Seats are being taken.
    Lobby,
    /// The cards are dealt.
    Playing,
    /// Somebody has won.
    Finished,
}

/// The caller's place at the table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct You {
    /// The id of their seat, unless they watch.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub seat: Option<u32>,
    /// Their name, unless they watch.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub name: Option<Label>,
    /// Whether they made the table.
    pub host: bool,
    /// Whether they watch because somebody else freed their seat.
    pub unseated: bool,
}

/// What everyone knows of a seat.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SeatView {
    /// The id, which routes take.
    pub id: u32,
    /// The player's name.
    pub name: Label,
    /// The suspect that the seat plays, unless the table has too few.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub character: Option<Label>,
    /// Whether a person has the seat's token.
    pub person: bool,
    /// The bot that plays the seat now.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub bot: Option<BotName>,
    /// Whether it is the host's seat.
    pub host: bool,
    /// Whether the player has accused wrongly.
    pub out: bool,
    /// Whether a bot plays for the seat's person.
    pub stand_in: bool,
    /// Whether its person has left the table.
    pub left: bool,
    /// The games that it has won in this series.
    pub wins: u32,
    /// Whether a key to the seat is waiting to be used.
    pub key_out: bool,
    /// How often such a key has been used at this table.
    pub handed_back: u32,
}

/// A suggestion that is being answered.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OpenSuggestion {
    /// Who asked.
    pub by: Label,
    /// What they named.
    pub cards: Labels,
}

/// What a player is asked to do.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PromptView {
    /// The moves that are open.
    pub moves: Vec<MoveKind>,
    /// For `show`, the cards to choose from.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub cards: Option<Labels>,
    /// For `suggest` on a board, the room that it must name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<Label>,
}

/// The part of a view that needs the solver.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    report: Option<Report>,
    review: Vec<Review>,
}

impl Table {
    /// Solves what `seat` has seen, as far as the table's help allows. `None` is a spectator.
    pub fn analyse(&self, seat: Option<u32>, extras: Extras, budget: &Budget) -> Analysis {
        let help = if self.is_over() { Help::Advice } else { self.options().help };
        let Some(referee) = self.referee.as_ref().filter(|_| help.deduces()) else {
            return Analysis::default();
        };
        let extras = Extras { reading: extras.reading && help == Help::Advice, ..extras };
        let review = if self.is_over() { self.review(referee, budget) } else { Vec::new() };
        Analysis { review, report: Some(Report::of(&referee.view(self.viewer(seat)), extras, budget)) }
    }

    /// The table as `role` sees it, with the `analysis` for that role's seat if there is one.
    ///
    /// The caller gives the table an id, counts its revisions, and fills in `code`, `spectators`,
    /// `deadline_ms` and the ids in `series` if it has such things.
    pub fn view(&self, id: &str, revision: i64, role: Role, analysis: Option<&Analysis>) -> TableView {
        let viewer = self.viewer(role.seat);
        let name = |player: Player| self.seat(player).name.clone();
        let playing = self.referee.as_ref().filter(|_| !self.is_over());
        let awaited = playing.and_then(Referee::awaited);
        let own = awaited.filter(|&(player, _)| Some(player) == viewer && self.seat(player).bot.is_none());
        let seen = self.referee.as_ref().map(|referee| referee.view(viewer));
        let report = analysis.and_then(|analysis| analysis.report.as_ref());
        let seats = self.seats.iter().zip(self.played_characters()).enumerate();
        let mut result = self.referee.as_ref().and_then(TableResult::of);
        if let Some((result, analysis)) = result.as_mut().zip(analysis) {
            result.review.clone_from(&analysis.review);
        }
        TableView {
            id: id.to_owned(),
            revision,
            code: None,
            status: match (&self.referee, playing) {
                (None, _) => Stage::Lobby,
                (Some(_), Some(_)) => Stage::Playing,
                (Some(_), None) => Stage::Finished,
            },
            options: self.options().clone(),
            you: You {
                seat: role.seat,
                name: viewer.map(name),
                host: role.is_host,
                unseated: role.was_unseated,
            },
            seats: seats.map(|(index, (seat, character))| self.seat_view(index, seat, character)).collect(),
            vacant: self.has_vacancy(),
            characters: self.characters().into_iter().map(|card| self.deck.name(card)).collect(),
            spectators: 0,
            turn: playing.map(Referee::turn).map(name),
            step: self.moves,
            suggestion: playing.and_then(|referee| {
                let cards = Labels::of(&self.deck, referee.open_suggestion()?);
                Some(OpenSuggestion { by: name(referee.turn()), cards })
            }),
            waiting_for: awaited.map(|(player, _)| name(player)).into_iter().collect(),
            deadline_ms: None,
            prompt: own.map(|(_, prompt)| self.prompt_view(prompt)),
            may_skip: self.may_skip(role),
            game: seen.as_ref().map(Into::into),
            report: report.cloned(),
            notices: self.notices.iter().map(Notice::from).collect(),
            reactions: self.reactions.clone(),
            ruled_out: playing.and(viewer).and(seen.as_ref()).map(|seen| RuledOut::of(seen, report)),
            series: self.series(),
            result,
            board: self.board_state().map(|state| BoardView::of(&state, self.referee.as_ref(), name)),
        }
    }

    /// Before the deal, the pawns stand on their starting squares.
    fn board_state(&self) -> Option<BoardState> {
        match &self.referee {
            Some(referee) => referee.board_state().cloned(),
            None => BoardState::seating(self.board.clone()?, &self.pawns()?),
        }
    }

    fn viewer(&self, seat: Option<u32>) -> Option<Player> {
        self.player_in(seat?).ok()
    }

    fn seat_view(&self, index: usize, seat: &Seat, character: Option<Card>) -> SeatView {
        SeatView {
            id: seat.id,
            name: seat.name.clone(),
            character: character.map(|card| self.deck.name(card).into()),
            person: seat.has_person,
            bot: seat.bot,
            host: seat.is_host,
            out: self.referee.as_ref().is_some_and(|referee| referee.out().contains(Player::new(index))),
            stand_in: seat.has_person && seat.bot.is_some(),
            left: seat.has_left,
            wins: self.wins(Player::new(index)),
            key_out: seat.key_maker.is_some(),
            handed_back: seat.handed_back,
        }
    }

    fn prompt_view(&self, prompt: Prompt) -> PromptView {
        use MoveKind::Suggest;
        let mut moves = MoveKind::open_at(prompt);
        let cards = if let Prompt::Show { matching, .. } = prompt {
            Some(Labels::of(&self.deck, matching))
        } else {
            None
        };
        moves.retain(|&kind| kind != Suggest || self.has_room_to_suggest());
        let at = self.referee.as_ref().and_then(Referee::board_turn).filter(|_| moves.contains(&Suggest));
        PromptView { moves, cards, room: at.and_then(|at| Some(at.board.name(at.from.room()?).into())) }
    }
}
