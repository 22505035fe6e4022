//! Advice on answering another player's suggestion.

use serde::{Deserialize, Serialize};
use whodunit_core::{Event, Game};
use whodunit_engine::advise::Reveal;
use whodunit_format::{Code, GameInput, Label, Labels, Problem, find_cards, lenient};

use super::{beliefs, resolve, wording};
use crate::{Budget, View};

/// A suggestion that the game's `me` must answer. It is not yet among the game's events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ShowRequest {
    /// The game.
    pub game: GameInput,
    /// Who asks.
    pub by: Label,
    /// What they name. Cards that `me` does not hold may be left out.
    pub cards: Labels,
    /// Advise this player, on what they saw.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub viewer: Option<Label>,
    /// Use only the first so many events.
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
    /// The suggested cards that `me` holds, the one that tells least first.
    pub cards: Vec<CardToShow>,
}

/// A card that could be shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CardToShow {
    /// The card.
    pub card: Label,
    /// An estimate of what it tells the asker about the envelope, beyond what any answer would.
    /// Left out when the game is too wide to tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bits: Option<f64>,
    /// Whether the asker can be sure already that `me` holds it.
    pub known: bool,
    /// Why, in one sentence.
    pub why: String,
}

/// Ranks the cards that the game's `me` could show.
pub fn show(request: ShowRequest, budget: &Budget) -> Result<ShowAdvice, Problem> {
    let game = resolve(&request.game, View { after: request.after, viewer: request.viewer })?;
    show_in_game(&game, &request.by, &request.cards, budget)
}

/// Like [`show`], for a game that is already checked.
pub fn show_in_game(game: &Game, by: &str, cards: &[Label], budget: &Budget) -> Result<ShowAdvice, Problem> {
    let setup = game.setup();
    let asker = setup.find_player(by).map_err(|invalid| Problem::from(invalid).at("/by"))?;
    let cards = find_cards(setup.deck(), cards).map_err(|problem| problem.at("/cards"))?;
    Event::refuted(asker, cards, None, None).check(setup, game.gone())?;
    if Some(asker) == setup.me() {
        let detail = format!("{} cannot answer their own suggestion.", setup.name_of(asker));
        return Err(Problem::new(Code::InvalidEvent, detail).at("/by"));
    }
    let describe = |reveal: Reveal| CardToShow {
        card: setup.deck().name(reveal.card).into(),
        bits: reveal.bits,
        known: reveal.known,
        why: wording::why_show(setup, asker, &reveal),
    };
    let reveals = beliefs(game, budget)?.reveals(asker, cards, budget);
    Ok(ShowAdvice { cards: reveals.into_iter().map(describe).collect() })
}
