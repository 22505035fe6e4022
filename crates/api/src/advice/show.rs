//! Advice on answering another player's suggestion.

use serde::{Deserialize, Serialize};
use whodunit_core::{Event, Game};
use whodunit_engine::advise::{Beliefs, ShowOption};
use whodunit_format::{Code, GameInput, Label, Labels, Problem, Warning, find_cards, lenient};
use whodunit_messages::{Message, message};

use super::{check_is_clue, import, reasons, refusal};
use crate::{Budget, View};

/// A suggestion that the game's `me` must answer. It is not yet among the game's events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ShowRequest {
    /// The game.
    pub game: GameInput,
    /// Who makes the suggestion.
    pub by: Label,
    /// What they name. Cards that `me` does not hold may be left out.
    pub cards: Labels,
    /// Advise this player, on what they saw.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub viewer: Option<Label>,
    /// Use only this many events from the start.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    pub after: Option<usize>,
}

impl ShowRequest {
    /// A suggestion that follows the whole of a game.
    pub fn new(game: impl Into<GameInput>, by: impl Into<Label>, cards: Labels) -> Self {
        Self { game: game.into(), by: by.into(), cards, viewer: None, after: None }
    }
}

/// Which card to show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ShowAdvice {
    /// The suggested cards that `me` holds, the least informative first.
    pub cards: Vec<CardToShow>,
    /// What to tell the game's author about how it was parsed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub warnings: Vec<Warning>,
}

/// A card that could be shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CardToShow {
    /// The card.
    pub card: Label,
    /// An estimate of what it tells the asker about the envelope, beyond what any answer would.
    /// Left out when the game is too large to count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bits: Option<f64>,
    /// Whether the asker can be sure already that `me` holds it.
    pub known: bool,
    /// Why, in one sentence.
    pub why: String,
    /// `why` as data.
    pub message: Message,
}

/// Ranks the cards that the game's `me` could show.
pub fn show(request: ShowRequest, budget: &Budget) -> Result<ShowAdvice, Problem> {
    let ShowRequest { game, by, cards, viewer, after } = request;
    View { after, viewer }.answer(import(&game)?, |game| show_in_game(game, &by, &cards, budget))
}

/// Like [`show`], for a game that is already checked.
pub fn show_in_game(game: &Game, by: &str, cards: &[Label], budget: &Budget) -> Result<ShowAdvice, Problem> {
    check_is_clue(game)?;
    let setup = game.setup();
    let asker = setup.find_player(by).map_err(|invalid| Problem::from(invalid).at("/by"))?;
    let cards = find_cards(setup.deck(), cards).map_err(|problem| problem.at("/cards"))?;
    Event::refuted(asker, cards, None, None).check(setup, game.gone())?;
    if Some(asker) == setup.me() {
        return Err(Problem::new(
            Code::InvalidEvent,
            message!("advice-own-suggestion", player = setup.name_of(asker)),
        )
        .at("/by"));
    }
    let options = Beliefs::new(game, budget).map_err(refusal)?.show_options(asker, cards, budget);
    let describe = |&option: &ShowOption| {
        let (card, message) =
            (setup.deck().name(option.card).into(), reasons::for_show(setup, asker, option, options[0]));
        CardToShow { card, bits: option.bits, known: option.known, why: message.to_string(), message }
    };
    Ok(ShowAdvice { cards: options.iter().map(describe).collect(), warnings: Vec::new() })
}
