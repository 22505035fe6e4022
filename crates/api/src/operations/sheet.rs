//! A report with the deck that is needed to draw it as a table.

use serde::Serialize;
use whodunit_format::{Imported, Keyed, Labels, Problem, Warning};

use super::WithWarnings;
use crate::{Budget, Options, Report, deduce};

#[derive(Serialize)]
pub(super) struct Sheet {
    report: Report,
    categories: Keyed<Labels>,
    face_up: Labels,
}

impl Sheet {
    pub(super) fn of(imported: Imported, options: &Options, budget: &Budget) -> Result<Self, Problem> {
        options.view().answer(imported, |game| {
            let deck = game.setup().deck();
            Ok(Self {
                report: deduce(game, options, budget)?,
                categories: deck
                    .categories()
                    .iter()
                    .map(|it| (&it.name, Labels::of(deck, it.cards)))
                    .collect(),
                face_up: Labels::of(deck, game.setup().face_up()),
            })
        })
    }
}

impl WithWarnings for Sheet {
    fn with_warnings(self, warnings: Vec<Warning>) -> Self {
        Self { report: self.report.with_warnings(warnings), ..self }
    }
}
