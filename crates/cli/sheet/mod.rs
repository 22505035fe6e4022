//! A report as the detective's sheet.

mod conflict;
mod grid;

use anstyle::Style;
use whodunit_api::{Engine, Holding, Odds, Reading, Report, Status};
use whodunit_core::{Game, printable};
use whodunit_format::Label;
use whodunit_messages::english::{count, percent, thousands};

use self::grid::{Cell, Grid};
use crate::output::style::{FAINT, GOOD, HEADING, OPEN};

const HAS: &str = "✓";
const LACKS: &str = "·";
const MAYBE: &str = "?";
/// Hunches that are listed under the sheet.
const HUNCHES: usize = 3;

/// One holder's column.
struct Column<'a> {
    name: &'a str,
    heading: &'a str,
    size: usize,
    cards: &'a Holding,
}

pub(crate) fn render(game: &Game, report: &Report, engine: Engine) -> String {
    let checked = report.checked.map(describe_check);
    if let Some(conflict) = &report.conflict {
        return conflict::render(game, conflict) + &checked.map(|line| line + "\n").unwrap_or_default();
    }
    let mut lines = vec![grid(game, report).to_string(), verdict(report)];
    lines.extend(report.odds.as_ref().map(describe_odds));
    lines.extend(report.reading.iter().flat_map(describe_reading));
    lines.extend(checked);
    if !report.complete {
        let cause =
            if engine == Engine::Matrix { "Only the rules were applied" } else { "The work budget ran out" };
        lines.push(format!("{OPEN}{cause}: some open cells may in fact be decided.{OPEN:#}"));
    }
    if report.status == Status::Unknown {
        lines.push(format!("{OPEN}No deal was found, so the record may be contradictory.{OPEN:#}"));
    }
    let maybe = if report.reading.as_ref().is_some_and(|reading| reading.cards.is_some()) {
        "~% hunch"
    } else if report.odds.as_ref().is_some_and(|odds| odds.cards.is_some()) {
        "% chance"
    } else {
        "? maybe"
    };
    lines.push(format!("{FAINT}{HAS} has   {LACKS} lacks   {maybe}{FAINT:#}\n"));
    lines.join("\n")
}

fn describe_check(confirmed: bool) -> String {
    if confirmed {
        "The SAT solver has confirmed this.".into()
    } else {
        format!(
            "{OPEN}Not checked: the work budget ran out before the SAT solver had confirmed this.{OPEN:#}"
        )
    }
}

fn columns<'a>(game: &Game, report: &'a Report) -> Vec<Column<'a>> {
    let setup = game.setup();
    let players = report.players.iter().map(|player| (&*player.name, &*player.name, &player.cards));
    let envelope = report.envelope.iter().map(|cards| ("envelope", "Envelope", cards));
    let face_down = report.face_down.iter().map(|cards| ("face_down", "Face down", cards));
    let column =
        |((name, heading, cards), holder)| Column { name, heading, size: setup.size_of(holder), cards };
    players.chain(envelope).chain(face_down).zip(setup.holders()).map(column).collect()
}

fn grid(game: &Game, report: &Report) -> Grid {
    let (setup, columns) = (game.setup(), columns(game, report));
    let mut grid = Grid::default();
    grid.row(Cell::default(), columns.iter().map(|column| Cell::new(column.heading, HEADING)));
    for category in setup.deck().categories() {
        grid.rule(Cell::new(&category.name, HEADING));
        for card in category.cards {
            let name = Label::from(setup.deck().name(card));
            let envelope = report.envelope.as_ref();
            let title = if setup.face_up().contains(card) {
                Cell::new(&format!("  {name} (face up)"), FAINT)
            } else if envelope.is_some_and(|envelope| envelope.has.contains(&name)) {
                Cell::new(&format!("  {name}"), GOOD)
            } else if envelope.is_some_and(|envelope| envelope.lacks.contains(&name)) {
                Cell::new(&format!("  {name}"), FAINT)
            } else {
                Cell::new(&format!("  {name}"), Style::new())
            };
            grid.row(title, columns.iter().map(|column| mark(column, &name, report)));
        }
    }
    grid.rule(Cell::default());
    let known =
        |column: &Column<'_>| Cell::new(&format!("{}/{}", column.cards.has.len(), column.size), FAINT);
    grid.row(Cell::new("cards known", FAINT), columns.iter().map(known));
    grid
}

fn mark(column: &Column<'_>, card: &Label, report: &Report) -> Cell {
    if column.cards.has.contains(card) {
        return Cell::new(HAS, GOOD);
    }
    if column.cards.lacks.contains(card) {
        return Cell::new(LACKS, FAINT);
    }
    if let Some(&read) = report.reading.as_ref().and_then(|it| it.cards.as_ref()?.get(card)?.get(column.name))
    {
        return Cell::new(&format!("~{}", percent(read)), OPEN);
    }
    let chance = report.odds.as_ref().and_then(|odds| odds.cards.as_ref()?.get(card)?.get(column.name));
    Cell::new(&chance.map_or(MAYBE.into(), |&chance| percent(chance)), OPEN)
}

fn verdict(report: &Report) -> String {
    let solution = report.solution.iter().flat_map(|solution| solution.iter());
    if report.status == Status::Solved {
        let cards: Vec<_> = solution.filter_map(|(_, card)| card.as_deref().map(printable)).collect();
        return format!("{GOOD}Solved: {}.{GOOD:#}", cards.join(", "));
    }
    let describe = |(category, card): (&str, &Option<Label>)| match card {
        Some(card) => format!("{} {GOOD}{}{GOOD:#}", printable(category), printable(card)),
        None => format!("{} {OPEN}open{OPEN:#}", printable(category)),
    };
    format!("Not solved yet: {}.", solution.map(describe).collect::<Vec<_>>().join(", "))
}

fn describe_reading(reading: &Reading) -> Vec<String> {
    if let Some(reason) = &reading.reason {
        return vec![format!("There is no reading: {reason}")];
    }
    let deals = count(reading.effective_deals as usize, "deal");
    let hunches = reading.hunches.iter().take(HUNCHES).map(|hunch| format!("  {}", printable(&hunch.why)));
    [format!("The chances are read from how the others play, and are worth {deals}.")]
        .into_iter()
        .chain(hunches)
        .collect()
}

fn describe_odds(odds: &Odds) -> String {
    match (odds.deals.as_deref(), odds.error) {
        (Some("1"), _) => "Exactly one deal fits.".into(),
        (Some(deals), _) => format!("{} deals fit, and each counts once.", thousands(deals)),
        (None, Some(error)) => {
            format!("The chances are estimates, within {:.1} points.", (error * 1e3).ceil() / 10.0)
        }
        (None, None) => format!("There are no odds: {}", odds.reason.as_deref().unwrap_or_default()),
    }
}
