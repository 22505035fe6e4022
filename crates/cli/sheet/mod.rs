//! A report as the detective's sheet.

mod conflict;
mod grid;

use whodunit_api::{Engine, HiddenCards, Holding, Odds, OverlookedCard, Reading, Report, Status};
use whodunit_core::{Category, Game, Holder, printable};
use whodunit_format::Label;
use whodunit_messages::english::percent;
use whodunit_messages::{Message, message};

use self::grid::{Cell, Grid};
use crate::output::line;
use crate::output::style::{FAINT, GOOD, HEADING, OPEN, PLAIN};

const HAS: &str = "✓";
const LACKS: &str = "·";
const MAYBE: &str = "?";
/// How many of the opponent model's hunches are listed under the sheet.
const HUNCHES: usize = 3;

/// One holder's column.
struct Column<'a> {
    name: &'a str,
    heading: String,
    /// How many cards they hold: a number, or two.
    size: String,
    cards: &'a Holding,
}

pub(crate) fn render(game: &Game, report: &Report, engine: Engine) -> String {
    let checked = report.checked.map(describe_check).unwrap_or_default();
    if let Some(conflict) = &report.conflict {
        return conflict::render(game, conflict) + &checked;
    }
    let mut text = format!("{}\n{}", grid(game, report), describe_solution(game, report));
    text.extend(report.odds.as_ref().map(|odds| line(PLAIN, describe_odds(odds))));
    text.extend(report.reading.as_ref().map(describe_model));
    if let Some(cards) = &report.overlooked {
        text += &describe_overlooked(cards, report.complete);
    }
    text.extend(report.timeline.as_ref().map(|_| line(PLAIN, message!("cli-timeline"))));
    text += &checked;
    if !report.complete {
        text += &line(
            OPEN,
            if engine == Engine::Matrix { message!("cli-only-rules") } else { message!("cli-budget-spent") },
        );
    }
    if report.status == Status::Unknown {
        text += &line(OPEN, message!("cli-no-deal-found"));
    }
    let maybe = if report.reading.as_ref().is_some_and(|reading| reading.cards.is_some()) {
        "hunch"
    } else if report.odds.as_ref().is_some_and(|odds| odds.cards.is_some()) {
        "chance"
    } else {
        "maybe"
    };
    text + &line(FAINT, message!("cli-legend", open = maybe))
}

fn describe_overlooked(cards: &[OverlookedCard], is_complete: bool) -> String {
    if cards.is_empty() && is_complete {
        return line(PLAIN, message!("cli-nothing-overlooked"));
    }
    cards.iter().map(|card| line(OPEN, &card.text)).collect()
}

fn describe_check(confirmed: bool) -> String {
    if confirmed { line(PLAIN, message!("cli-confirmed")) } else { line(OPEN, message!("cli-not-confirmed")) }
}

fn columns<'a>(game: &Game, report: &'a Report) -> Vec<Column<'a>> {
    let setup = game.setup();
    let players = report.players.iter().map(|player| (&*player.name, player.name.to_string(), &player.cards));
    let envelope =
        report.envelope.iter().map(|cards| ("envelope", message!("cli-envelope").to_string(), cards));
    let face_down =
        report.face_down.iter().map(|cards| ("face_down", message!("cli-face-down").to_string(), cards));
    let size =
        |holder: Holder| match holder.player().map(|player| &report.players[player.index()].hand_sizes[..]) {
            Some([fewest, most]) => format!("{fewest}–{most}"),
            Some([size]) => size.to_string(),
            _ => setup.size_of(holder).to_string(),
        };
    let column = |((name, heading, cards), holder)| Column { name, heading, size: size(holder), cards };
    players.chain(envelope).chain(face_down).zip(setup.holders()).map(column).collect()
}

fn grid(game: &Game, report: &Report) -> Grid {
    let (setup, columns) = (game.setup(), columns(game, report));
    let mut grid = Grid::default();
    grid.row(Cell::default(), columns.iter().map(|column| Cell::new(&column.heading, HEADING)));
    for category in setup.deck().categories() {
        grid.rule(Cell::new(&name_of(category), HEADING));
        for card in category.cards {
            let name = Label::from(setup.deck().name(card));
            let envelope = report.envelope.as_ref();
            let title = if setup.face_up().contains(card) {
                Cell::new(&format!("  {}", message!("cli-face-up", card = name.as_str())), FAINT)
            } else if envelope.is_some_and(|envelope| envelope.has.contains(&name)) {
                Cell::new(&format!("  {name}"), GOOD)
            } else if envelope.is_some_and(|envelope| envelope.lacks.contains(&name)) {
                Cell::new(&format!("  {name}"), FAINT)
            } else {
                Cell::new(&format!("  {name}"), PLAIN)
            };
            grid.row(title, columns.iter().map(|column| mark(column, &name, report)));
        }
    }
    grid.rule(Cell::default());
    let known =
        |column: &Column<'_>| Cell::new(&format!("{}/{}", column.cards.has.iter().len(), column.size), FAINT);
    grid.row(Cell::new(&message!("cli-cards-known").to_string(), FAINT), columns.iter().map(known));
    grid
}

fn mark(column: &Column<'_>, card: &Label, report: &Report) -> Cell {
    let events = report.timeline.as_ref().and_then(|timeline| timeline.get(column.name)?.get(card));
    let decided = |sign: &str| events.map_or(sign.into(), |events| format!("{sign}{events}"));
    if column.cards.has.contains(card) {
        return Cell::new(&decided(HAS), GOOD);
    }
    if column.cards.lacks.contains(card) {
        return Cell::new(&decided(LACKS), FAINT);
    }
    if let Some(read) = report.reading.as_ref().and_then(|it| it.cards.as_ref()?.get(card, column.name)) {
        return Cell::new(&format!("~{}", percent(read)), OPEN);
    }
    let chance = report.odds.as_ref().and_then(|odds| odds.cards.as_ref()?.get(card, column.name));
    Cell::new(&chance.map_or(MAYBE.into(), percent), OPEN)
}

fn describe_solution(game: &Game, report: &Report) -> String {
    let solution = report.solution.iter().flat_map(|solution| solution.iter());
    if report.status == Status::Solved {
        let cards: Vec<&str> = solution.flat_map(|(_, cards)| cards.known()).map(Label::as_str).collect();
        return line(GOOD, message!("cli-solved", cards));
    }
    let categories = game.setup().deck().categories().iter().zip(solution);
    let parts: Vec<String> =
        categories.map(|(category, (_, cards))| describe_category(category, cards)).collect();
    format!("{}\n", message!("cli-not-solved", parts))
}

fn name_of(category: &Category) -> String {
    message!("category-name", category = &category.name).to_string()
}

fn describe_category(category: &Category, cards: &HiddenCards) -> String {
    let known = cards.known().iter().map(|card| format!("{GOOD}{}{GOOD:#}", printable(card)));
    let open = match category.hidden - cards.known().len() {
        0 => None,
        count => Some(format!("{OPEN}{}{OPEN:#}", message!("cli-open", count, hidden = category.hidden))),
    };
    format!("{} {}", printable(&name_of(category)), known.chain(open).collect::<Vec<_>>().join(" + "))
}

/// Describes the chances that come from the opponent model.
fn describe_model(model: &Reading) -> String {
    if let Some(reason) = model.message.clone() {
        return line(PLAIN, message!("cli-no-model-odds", reason));
    }
    let mut text = line(PLAIN, message!("cli-model-odds", deals = model.effective_deals));
    text.extend(model.hunches.iter().take(HUNCHES).map(|hunch| line(PLAIN, format_args!("  {}", hunch.why))));
    text
}

fn describe_odds(odds: &Odds) -> Message {
    match (odds.deals.as_deref(), odds.error) {
        (Some("1"), _) => message!("cli-one-deal"),
        (Some(deals), _) => message!("cli-deals", deals),
        (None, Some(error)) => message!("cli-estimated-odds", points = (error * 1e3).ceil() / 10.0),
        (None, None) => message!("cli-no-odds", reasons = Vec::from_iter(odds.message.clone())),
    }
}
