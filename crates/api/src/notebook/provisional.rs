//! The provisional sheet of a record whose events contradict each other.

use serde::Serialize;
use whodunit_core::{CardSet, Event, Game, PerHolder};
use whodunit_engine::{Method, Position, Status};
use whodunit_format::{EventInput, GameDocument, Problem};

use super::WhatIf;
use super::history::rebuild;
use crate::why::{Conflict, Repair};
use crate::{Budget, Options, Report, deduce};

/// The budget's steps for copying an event, checking it and reading its facts.
const WORK_PER_EVENT: u64 = 20;

/// What can be deduced from a record that still has mistakes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Provisional {
    /// The record, in which the doubtful events are ignored, followed by the `added` ones.
    pub game: GameDocument,
    /// What follows from that game. It is contradictory only if the set-up alone fails, or the budget ran out.
    pub report: Report,
    /// The numbers of the events that were ignored, in order.
    pub without: Vec<usize>,
    /// The numbers of the facts at the end of `game`, which hold whichever ignored event is the wrong one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub added: Vec<usize>,
}

/// Keeps what holds under every repair of a single event. Without a complete list of such repairs, as when a record
/// has several mistakes, it ignores contradictory events until the rest are consistent.
pub fn without_clashes(game: &Game, options: &Options, budget: &Budget) -> Result<Provisional, Problem> {
    let mut what_if = WhatIf::default();
    loop {
        let rest = what_if.apply(game)?;
        // The search for repairs uses all the budget that it gets, and the next round needs some too.
        let report = budget.portion(budget.remaining() / 2, |budget| deduce(&rest, options, budget))?;
        // The repairs take every other pass to be true, which `slips` does not.
        if what_if.ignore.is_empty()
            && options.slips.unwrap_or(0) == 0
            && let Some(conflict) = &report.conflict
            && let Some((common, without)) =
                budget.portion(budget.remaining() / 2, |budget| common_to_repairs(game, conflict, budget))
        {
            let added = (game.entries().len() + 1..=common.entries().len()).collect();
            let report = deduce(&common, options, budget)?;
            return Ok(Provisional { game: (&common).into(), report, without, added });
        }
        let clashing = report.conflict.iter().flat_map(|conflict| &conflict.events);
        let clashing: Vec<usize> =
            clashing.copied().filter(|number| !what_if.ignore.contains(number)).collect();
        if clashing.is_empty() {
            what_if.ignore.sort_unstable();
            return Ok(Provisional {
                game: (&rest).into(),
                report,
                without: what_if.ignore,
                added: Vec::new(),
            });
        }
        what_if.ignore.extend(clashing);
    }
}

/// A game whose sheet has just the marks that all repairs agree on, and the events that it ignores. Since it is
/// an ordinary game, odds, advice and explanations work on it.
fn common_to_repairs(game: &Game, conflict: &Conflict, budget: &Budget) -> Option<(Game, Vec<usize>)> {
    if !conflict.complete || conflict.repairs.is_empty() {
        return None;
    }
    // Deleting an event allows every deal that changing it does, unless it is a departure, which affects later events.
    let is_widest = |repair: &&Repair| {
        repair.replace_with.is_none()
            || matches!(game.entries()[repair.event - 1].event, Event::Leaves { .. })
    };
    let mut possible = PerHolder::<CardSet>::default();
    for repair in conflict.repairs.iter().filter(is_widest) {
        let cells = possible_cells(&repaired(game, repair)?, budget)?;
        game.setup().holders().for_each(|holder| possible[holder] |= cells[holder]);
    }
    let mut ignore: Vec<usize> = conflict.repairs.iter().map(|repair| repair.event).collect();
    ignore.sort_unstable();
    ignore.dedup();
    let what_if = WhatIf { ignore, ..WhatIf::default() };
    let mut common = what_if.apply(game).ok()?;
    let mut cells = possible_cells(&common, budget)?;
    for holder in game.setup().holders() {
        let cards = cells[holder] - possible[holder];
        if !cards.is_empty() {
            common.push(Event::Lacks { holder, cards }).ok()?;
            cells = possible_cells(&common, budget)?;
        }
    }
    // Ignoring a departure adds passes to later events, which may rule out too much.
    (cells == possible).then_some((common, what_if.ignore))
}

fn repaired(game: &Game, repair: &Repair) -> Option<Game> {
    let mut entries = game.entries().to_vec();
    let entry = &mut entries[repair.event - 1];
    match repair.replace_with.clone() {
        Some(event) => *entry = EventInput::from(event).to_entry(game.setup()).ok()?,
        None => entry.ignored = true,
    }
    rebuild(game, entries, None).ok()
}

/// The cards that each holder has in some deal. `None` if no deal fits, or the budget runs out.
fn possible_cells(game: &Game, budget: &Budget) -> Option<PerHolder<CardSet>> {
    budget.spend(WORK_PER_EVENT * game.entries().len() as u64).ok()?;
    let deduction = Position::of(game).deduce(Method::Auto, budget);
    let mut cells = PerHolder::default();
    game.setup().holders().for_each(|holder| cells[holder] = deduction.has(holder) | deduction.maybe(holder));
    (deduction.complete && deduction.status != Status::Contradictory).then_some(cells)
}
