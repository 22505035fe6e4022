//! The operations that write a game in another format.

use serde::Deserialize;
use whodunit_core::{Game, printable};
use whodunit_engine::{Budget, Position, dimacs};
use whodunit_format::{Code, GameDocument, Imported, Label, Problem, Warning, keywords, lenient};
use whodunit_messages::message;

use super::WithWarnings;
use crate::View;

keywords! {
    /// A format in which a game can be written.
    pub enum Format {
        /// A JSON document.
        Json = "json",
        /// A text log.
        Text = "text",
        /// A spreadsheet.
        Csv = "csv",
    }
}

/// Which part of a game to write, and in which format.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(default, deny_unknown_fields)]
pub struct NormalizeOptions {
    /// The format of the answer. Without it the answer is JSON, unless `Accept` asks for `text/plain` or `text/csv`.
    #[cfg_attr(feature = "openapi", param(inline))]
    pub format: Option<Format>,
    /// Keep only this many events from the start of the game.
    #[serde(deserialize_with = "lenient::number")]
    pub after: Option<usize>,
    /// Keep only what this player saw.
    #[serde(rename = "as")]
    #[cfg_attr(feature = "openapi", param(value_type = Option<String>))]
    pub viewer: Option<Label>,
}

impl NormalizeOptions {
    /// The part of the game that `after` and `as` select.
    pub fn view(&self) -> View {
        View { after: self.after, viewer: self.viewer.clone() }
    }
}

/// The game with every name and default written in full. [`GameDocument::to_text`] and [`GameDocument::to_sheet`]
/// give the other formats, in which the warnings are comments.
pub fn normalize(imported: Imported, view: &View) -> Result<GameDocument, Problem> {
    view.answer(imported, |game| Ok(game.into()))
}

/// The game's whole formula as DIMACS. Comments give the warnings, and name the variable of each card and holder.
pub fn cnf(imported: Imported, view: &View) -> Result<String, Problem> {
    view.answer(imported, Dimacs::of).map(|formula| formula.0)
}

struct Dimacs(String);

impl Dimacs {
    fn of(game: &Game) -> Result<Self, Problem> {
        let position = Position::of(game);
        let too_large = |_| Problem::new(Code::TooLarge, message!("formula-too-large"));
        position.check_formula_size(&Budget::default()).map_err(too_large)?;
        Ok(Self(dimacs(&position)))
    }
}

impl WithWarnings for Dimacs {
    fn with_warnings(self, warnings: Vec<Warning>) -> Self {
        let comments = warnings.iter().map(|warning| format!("c Warning: {}\n", printable(&warning.detail)));
        Self(comments.chain([self.0]).collect())
    }
}
