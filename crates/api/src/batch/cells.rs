//! A line's sheet as bit sets and numbers, for callers that want arrays and no documents.

use std::sync::Arc;

use whodunit_core::{Deal, Setup};
use whodunit_engine::{Marginals, Odds};
use whodunit_format::{Imported, Problem};

use super::line::{CheckRequest, read};
use crate::report::decide;
use crate::{Budget, Line, Options, Status};

/// What follows from a game. The cards of a contradictory one mean nothing.
#[derive(Clone, Debug)]
pub struct Cells {
    /// The cards and the holders.
    pub setup: Arc<Setup>,
    /// How far the game is decided.
    pub status: Status,
    /// Whether every open cell is known to be open.
    pub complete: bool,
    /// The cards that each holder has.
    pub has: Deal,
    /// Those that they may have.
    pub maybe: Deal,
    /// The odds, if they were asked for and found, and whether they are exact.
    pub odds: Option<(Marginals, bool)>,
}

/// The line's `id` as JSON, and the cells of its game. Its claims are not judged.
pub fn line_cells<'a>(
    line: &'a Line,
    options: &Options,
    budget: &Budget,
) -> (Option<&'a str>, Result<Cells, Problem>) {
    let (id, cells) = match read(line) {
        Ok(request) => (request.id, Cells::of(&request, &request.options(options), budget)),
        Err(refusal) => (refusal.id, Err(refusal.problem)),
    };
    (id.map(|id| id.get()), cells)
}

impl Cells {
    fn of(request: &CheckRequest, options: &Options, budget: &Budget) -> Result<Self, Problem> {
        let imported = request.game.import(None).map_err(|problem| problem.at("/game"))?;
        let Imported { game, .. } = options.view().apply(imported)?;
        let (deduction, _) = decide(&game, options.slips_in(&game)?.as_ref(), options.engine, budget)?;
        let (status, mut has, mut maybe) = (Status::from(deduction.status), Deal::default(), Deal::default());
        for holder in game.setup().holders() {
            (has[holder], maybe[holder]) = (deduction.has(holder), deduction.maybe(holder));
        }
        let odds = match (options.odds && status != Status::Contradictory).then(|| deduction.odds(budget)) {
            Some(Odds::Exact { marginals, .. }) => Some((marginals, true)),
            Some(Odds::Estimated { marginals, .. }) => Some((marginals, false)),
            Some(Odds::Unavailable { .. }) | None => None,
        };
        Ok(Self { setup: Arc::clone(game.setup()), status, complete: deduction.complete, has, maybe, odds })
    }
}
