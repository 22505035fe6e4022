//! Moves as JSON documents.

use serde::{Deserialize, Serialize};
use whodunit_board::Board;
use whodunit_core::Deck;
use whodunit_format::{Code, Label, Labels, Problem, find_cards};
use whodunit_messages::message;
use whodunit_play::{Move, Prompt};

use crate::board::PlaceDocument;

/// A kind of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    /// Ask about `cards`.
    Suggest,
    /// Answer with `card`.
    Show,
    /// Say that `cards` are the envelope.
    Accuse,
    /// End the turn.
    Pass,
    /// Throw the dice.
    Roll,
    /// Take the secret passage.
    Passage,
    /// Walk the roll, `to` a place.
    Move,
}

impl MoveKind {
    /// The kinds that answer `prompt`.
    pub fn open_at(prompt: Prompt) -> Vec<Self> {
        use MoveKind::{Accuse, Move, Pass, Passage, Roll, Show, Suggest};
        match prompt {
            Prompt::Suggest => vec![Suggest, Accuse, Pass],
            Prompt::Conclude => vec![Accuse, Pass],
            Prompt::Show { .. } => vec![Show],
            Prompt::Roll { passage, summoned, shut_in } => {
                let open =
                    [(Roll, true), (Passage, passage), (Suggest, summoned), (Accuse, true), (Pass, shut_in)];
                open.into_iter().filter(|&(_, is_open)| is_open).map(|(kind, _)| kind).collect()
            }
            Prompt::Walk { .. } => vec![Move, Accuse],
        }
    }

    /// The fields that a move of this kind must have. It may have `step`, `why`, `message`, `chance` and `then` too, and no other.
    pub fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Suggest | Self::Accuse => &["cards"],
            Self::Show => &["card"],
            Self::Move => &["to"],
            Self::Pass | Self::Roll | Self::Passage => &[],
        }
    }
}

/// A move. Its `type` decides which of the other fields it has.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct MoveDocument {
    /// The kind of move.
    #[serde(rename = "type")]
    pub kind: MoveKind,
    /// One card of each category, to suggest or accuse.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Labels>,
    /// The card to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Label>,
    /// The place to move to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<PlaceDocument>,
    /// The table's `step` when the move was chosen. At any other, the move is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// The question that advice would ask on arrival. A table does not read it: it is the next move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(no_recursion))]
    pub then: Option<Box<MoveDocument>>,
    /// The reason that advice gave for the move. A table does not read it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
    /// That reason as data. A table does not read it.
    #[serde(
        default,
        deserialize_with = "whodunit_format::lenient::discard",
        skip_serializing_if = "Option::is_none"
    )]
    pub message: Option<whodunit_messages::Message>,
    /// The chance that advice gave an accusation. A table does not read it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<f64>,
}

impl MoveDocument {
    pub(crate) fn of(deck: &Deck, board: Option<&Board>, played: Move) -> Self {
        let bare = |kind| Self {
            kind,
            cards: None,
            card: None,
            to: None,
            step: None,
            then: None,
            why: None,
            message: None,
            chance: None,
        };
        let naming = |kind, cards| Self { cards: Some(Labels::of(deck, cards)), ..bare(kind) };
        match played {
            Move::Suggest(cards) => naming(MoveKind::Suggest, cards),
            Move::Show(card) => Self { card: Some(deck.name(card).into()), ..bare(MoveKind::Show) },
            Move::Accuse(cards) => naming(MoveKind::Accuse, cards),
            Move::Pass => bare(MoveKind::Pass),
            Move::Roll => bare(MoveKind::Roll),
            Move::Passage => bare(MoveKind::Passage),
            Move::Walk(to) => {
                Self { to: board.map(|board| PlaceDocument::of(board, to)), ..bare(MoveKind::Move) }
            }
        }
    }

    /// The move that this document names, with its cards and its place looked up.
    pub fn to_move(&self, deck: &Deck, board: Option<&Board>) -> Result<Move, Problem> {
        self.check_fields()?;
        let cards = || {
            find_cards(deck, self.cards.as_deref().unwrap_or_default())
                .map_err(|problem| problem.at("/cards"))
        };
        let card = || {
            let found = deck.find(self.card.as_deref().unwrap_or_default());
            found.map_err(|unknown| Problem::from(unknown).at("/card"))
        };
        let board = || board.ok_or_else(|| Problem::new(Code::IllegalMove, message!("table-has-no-board")));
        let to = || {
            self.to.as_ref().ok_or_else(|| self.wrong_fields())?.to_place(board()?).map_err(|it| it.at("/to"))
        };
        Ok(match self.kind {
            MoveKind::Suggest => Move::Suggest(cards()?),
            MoveKind::Show => Move::Show(card()?),
            MoveKind::Accuse => Move::Accuse(cards()?),
            MoveKind::Pass => Move::Pass,
            MoveKind::Roll => board().map(|_| Move::Roll)?,
            MoveKind::Passage => board().map(|_| Move::Passage)?,
            MoveKind::Move => board().and_then(|_| to()).map(Move::Walk)?,
        })
    }

    fn check_fields(&self) -> Result<(), Problem> {
        let given =
            [("cards", self.cards.is_some()), ("card", self.card.is_some()), ("to", self.to.is_some())];
        if given.iter().all(|(field, is_given)| self.kind.fields().contains(field) == *is_given) {
            return Ok(());
        }
        Err(self.wrong_fields())
    }

    fn wrong_fields(&self) -> Problem {
        let detail = match self.kind {
            MoveKind::Move => message!("table-move-takes-place"),
            _ if self.to.is_some() => message!("table-move-takes-no-place"),
            MoveKind::Roll | MoveKind::Passage => message!("table-move-takes-no-cards"),
            MoveKind::Suggest | MoveKind::Accuse => message!("table-move-takes-cards"),
            MoveKind::Show => message!("table-move-takes-one-card"),
            MoveKind::Pass => message!("table-move-pass-takes-no-cards"),
        };
        Problem::new(Code::IllegalMove, detail)
    }
}
