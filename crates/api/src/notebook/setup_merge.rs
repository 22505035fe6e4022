//! Merging a set-up that is open in a form with the changes that another device has made meanwhile.

use serde::{Deserialize, Serialize};
use whodunit_format::{GameDocument, Problem};

use super::Renamed;
use super::dispute::Choices;
use super::merge::{Branch, Merge};
use super::name_map::NameMap;

/// The set-up that the form started from, the form's, and the one that is stored now.
#[derive(Deserialize)]
pub(crate) struct SetupMerge {
    base: GameDocument,
    mine: GameDocument,
    /// From the names of `base` to those of `mine`.
    renamed: Renamed,
    theirs: GameDocument,
}

/// A set-up with the changes of both sides.
#[derive(Serialize)]
pub(crate) struct MergedSetup {
    setup: GameDocument,
    /// From the names of `theirs` to those of `setup`.
    renamed: Renamed,
}

impl SetupMerge {
    /// `None` if both sides changed the same part.
    pub(crate) fn run(&self) -> Result<Option<MergedSetup>, Problem> {
        let (base, mine, theirs) = (self.base.to_game()?, self.mine.to_game()?, self.theirs.to_game()?);
        let their_names = NameMap::new(base.setup(), theirs.setup(), None)?.renamed;
        let merge = Merge {
            base: &base,
            mine: Branch { game: &mine, renamed: &self.renamed },
            theirs: Branch { game: &theirs, renamed: &their_names },
            choices: &Choices::default(),
        };
        Ok(merge.merge_setups().map(|(setup, names)| MergedSetup {
            setup: GameDocument::from(&*setup),
            renamed: their_names.reversed().then(&names),
        }))
    }
}
