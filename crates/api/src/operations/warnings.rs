//! How a game's warnings get into every answer about it.

use whodunit_core::Game;
use whodunit_format::{GameDocument, Imported, Problem, Warning};

use crate::advice::{Advice, ShowAdvice};
use crate::learn::{Coaching, GameReview};
use crate::notebook::Provisional;
use crate::why::{Certificate, Finding};
use crate::{Report, View};

/// An answer about a game, which has a place for the game's warnings.
pub trait WithWarnings {
    /// The same answer with these warnings.
    #[must_use]
    fn with_warnings(self, warnings: Vec<Warning>) -> Self;
}

impl View {
    /// Runs `operation` on this part of a game, and adds the warnings of the game and of the view to its answer.
    ///
    /// Operations get their game from here, so one whose answer has no place for warnings does not compile.
    pub fn answer<A: WithWarnings>(
        &self,
        imported: Imported,
        operation: impl FnOnce(&Game) -> Result<A, Problem>,
    ) -> Result<A, Problem> {
        let Imported { game, warnings } = self.apply(imported)?;
        Ok(operation(&game)?.with_warnings(warnings))
    }
}

macro_rules! warnings_in {
    ($($answer:ty => $($field:ident).+;)+) => {
        $(impl WithWarnings for $answer {
            fn with_warnings(mut self, warnings: Vec<Warning>) -> Self {
                self.$($field).+ = warnings;
                self
            }
        })+
    };
}

warnings_in! {
    Advice => warnings;
    Certificate => finding.warnings;
    Coaching => warnings;
    Finding => warnings;
    GameDocument => warnings;
    GameReview => warnings;
    Provisional => report.warnings;
    Report => warnings;
    ShowAdvice => warnings;
}
