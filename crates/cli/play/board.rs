//! `whodunit boards` and `whodunit reach`, and the flags that say where a pawn is.

use std::collections::HashMap;
use std::process::ExitCode;

use whodunit_api::board::{
    self, At, BoardDocument, BoardsRequest, PawnDocument, PlaceDocument, PlanDocument, ReachRequest,
    SquareDocument,
};
use whodunit_core::printable;
use whodunit_messages::english;
use whodunit_messages::message;

use crate::Failure;
use crate::input::Files;
use crate::output::style::{FAINT, GOOD, HEADING, PLAIN};
use crate::output::{line, print_as};

#[derive(clap::Args)]
pub(crate) struct Boards {
    /// List only the plans that fit this edition, with its room names
    #[arg(long)]
    deck: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Boards {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let boards = board::boards(&BoardsRequest { deck: self.deck.map(Into::into) })?;
        print_as(self.json, &boards, |boards| boards.boards.iter().map(draw).collect())?;
        Ok(ExitCode::SUCCESS)
    }
}

/// A built-in plan with its columns and rows numbered, so that squares can be read off it.
fn draw(plan: &PlanDocument) -> String {
    let doorsteps = plan.rooms.iter().flat_map(|room| &room.doorsteps).map(|square| (square.0, '+'));
    let marks: HashMap<[u8; 2], char> =
        doorsteps.chain(plan.starts.values().map(|square| (square.0, '*'))).collect();
    let keys = plan.rooms.iter().map(|room| format!("{} {}", room.letter, room.name));
    let mut keys = keys.chain(["+ a doorstep".into(), "* a start".into()]);

    let columns: String = (1..=plan.grid[0].len()).map(|column| format!("{column:>3}")).collect();
    let mut text = format!(
        "{HEADING}{}{HEADING:#}\n  {FAINT}{columns}{FAINT:#}\n",
        plan.id.as_deref().unwrap_or_default()
    );
    for (marked, row) in plan.grid.iter().zip(1..) {
        let cell = |(mark, column)| format!("{:>3}", marks.get(&[column, row]).copied().unwrap_or(mark));
        let cells: String = marked.replace('#', " ").chars().zip(1..).map(cell).collect();
        text += format!("{FAINT}{row:>2}{FAINT:#}{cells}    {}", keys.next().unwrap_or_default()).trim_end();
        text += "\n";
    }
    let passages = plan.passages.iter().map(|ends| format!("{} to {}", ends[0], ends[1]));
    let decks = plan.decks.as_deref().unwrap_or_default();
    text + &format!("Passages: {}.\nFor the decks {}.\n", english::all_of(passages), english::all_of(decks))
}

#[derive(clap::Args)]
pub(crate) struct Reach {
    /// Where the pawn is: a room, or a square as COLUMN,ROW
    #[arg(long, value_name = "PLACE")]
    from: String,
    /// The total of the dice
    #[arg(long, value_name = "N")]
    roll: usize,
    #[command(flatten)]
    board: BoardArguments,
    /// The edition, or a .json file with the deck, that gives the rooms their names
    #[arg(long)]
    deck: Option<String>,
    #[command(flatten)]
    files: Files,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The floor plan, the dice and the other pawns.
#[derive(clap::Args)]
struct BoardArguments {
    /// A built-in floor plan, or a .json file with one of your own [default: classic]
    #[arg(long, requires = "from")]
    board: Option<String>,
    /// How many dice are rolled: 1 or 2
    #[arg(long, value_name = "N", requires = "from")]
    dice: Option<usize>,
    /// A square on which another pawn stands; may be repeated
    #[arg(long, value_name = "COLUMN,ROW", requires = "from")]
    occupied: Vec<String>,
}

impl BoardArguments {
    fn read(&self, files: Files) -> Result<(BoardDocument, Option<usize>, Vec<PlaceDocument>), Failure> {
        let board = self.board.as_deref().map(|board| files.board(board)).transpose()?.unwrap_or_default();
        Ok((board, self.dice, self.occupied.iter().map(|square| square.as_str().into()).collect()))
    }
}

impl Reach {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let (board, dice, occupied) = self.board.read(self.files)?;
        let deck = self.deck.map(|deck| self.files.deck(&deck)).transpose()?;
        let request = ReachRequest {
            board,
            from: self.from.as_str().into(),
            roll: Some(self.roll),
            occupied,
            deck,
            dice,
        };
        let reach = board::reach(&request).map_err(Failure::without_pointer)?;
        print_as(self.json, &reach, render)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn render(reach: &board::Reach) -> String {
    let mut walks: Vec<(&str, &u16)> = reach.steps.iter().collect();
    walks.sort_by_key(|&(_, steps)| steps);
    let mut text = format!("{HEADING}steps  room{HEADING:#}\n");
    for (room, steps) in walks {
        let is_near = reach.rooms.iter().any(|near| *near == room);
        let note = if is_near { format!("  {GOOD}within reach{GOOD:#}") } else { String::new() };
        let turns = reach.turns.as_ref().and_then(|turns| turns.get(room));
        let turns =
            turns.map(|turns| format!("  {FAINT}({turns:.1} turns on average){FAINT:#}")).unwrap_or_default();
        text += &format!("{steps:>5}  {}{note}{turns}\n", printable(room));
    }
    if let Some(room) = &reach.passage {
        text += &line(PLAIN, message!("cli-passage", room = room.as_str()));
    }
    let squares: Vec<String> =
        reach.squares.iter().map(|SquareDocument([column, row])| format!("{column},{row}")).collect();
    if !squares.is_empty() {
        text += &format!("Squares: {}\n", squares.join(" "));
    } else if reach.rooms.is_empty() {
        text += &line(PLAIN, message!("cli-pawn-blocked"));
    }
    text
}

/// Where the player who wants advice is.
#[derive(clap::Args)]
#[command(next_help_heading = "On the board")]
pub(super) struct PawnPosition {
    /// Also say where to go from this room, or from the square COLUMN,ROW
    #[arg(long, value_name = "PLACE", conflicts_with = "by")]
    from: Option<String>,
    /// The total of the dice, if you have already rolled
    #[arg(long, value_name = "N", requires = "from")]
    roll: Option<usize>,
    /// A suggestion has brought your pawn to that room
    #[arg(long, requires = "from")]
    summoned: bool,
    /// You have just entered that room
    #[arg(long, requires = "from", conflicts_with = "roll")]
    entered: bool,
    #[command(flatten)]
    board: BoardArguments,
    /// A rival's pawn, such as Ben:Plum:Hall or Cy:Green:8,18; may be repeated
    #[arg(long, value_name = "PLAYER:SUSPECT:PLACE", requires = "from", value_parser = pawn)]
    pawn: Vec<PawnDocument>,
}

fn pawn(text: &str) -> Result<PawnDocument, &'static str> {
    let [at, suspect, player] = text.rsplitn(3, ':').collect::<Vec<_>>()[..] else {
        return Err("it needs a player, a suspect and a place, with colons between them");
    };
    Ok(PawnDocument { suspect: suspect.into(), player: Some(player.into()), at: at.into(), summoned: false })
}

impl PawnPosition {
    pub(super) fn to_document(&self, files: Files) -> Result<Option<At>, Failure> {
        let Some(from) = &self.from else { return Ok(None) };
        let (board, dice, occupied) = self.board.read(files)?;
        let Self { roll, summoned, entered, .. } = *self;
        let (from, pawns) = (from.as_str().into(), self.pawn.clone());
        Ok(Some(At { board, from, roll, occupied, dice, summoned, entered, pawns }))
    }
}
