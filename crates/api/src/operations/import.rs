//! A trial import: what a file leaves open, and how it is understood with the user's answers.

use serde::{Deserialize, Serialize};
use whodunit_format::text::{Supplement, Survey};
use whodunit_format::{GameDocument, Imported, Problem, Warning, size};

#[derive(Deserialize)]
pub(super) struct PreviewRequest {
    text: String,
    answers: Supplement,
}

/// Either `game` or `problem` is given.
#[derive(Serialize)]
pub(super) struct Preview {
    /// `None` for JSON, which leaves nothing open.
    survey: Option<Survey>,
    game: Option<GameDocument>,
    warnings: Vec<Warning>,
    problem: Option<Problem>,
}

impl PreviewRequest {
    pub(super) fn run(&self) -> Preview {
        let survey = self.answers.survey(&self.text);
        let storable = |imported: Imported| size::check_storable(&imported.game, None).map(|()| imported);
        match self.answers.import(&self.text).and_then(storable) {
            Ok(Imported { game, warnings }) => {
                Preview { survey, game: Some((&game).into()), warnings, problem: None }
            }
            Err(problem) => Preview { survey, game: None, warnings: Vec::new(), problem: Some(problem) },
        }
    }
}
