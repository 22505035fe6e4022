//! `whodunit arena` and `whodunit simulate`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use whodunit_agents::simulation::{Observer, Standings, Tournament, TournamentOptions};

use crate::Failure;
use crate::arguments::Dealing;
use crate::output::style::{FAINT, HEADING};
use crate::output::{print_as, write_json_line};

/// The table that both commands play at.
#[derive(clap::Args)]
struct Table {
    #[command(flatten)]
    dealing: Dealing,
    /// Do not let a player look at a face-down card when nobody answers their suggestion
    #[arg(long)]
    no_peek: bool,
    /// Play on a floor plan: classic, or a .json file with one of your own
    #[arg(long, num_args = 0..=1, default_missing_value = "classic")]
    board: Option<String>,
    /// How many dice are rolled on it: 1 or 2 [default: 2]
    #[arg(long, value_name = "N", requires = "board")]
    dice: Option<usize>,
}

impl Table {
    fn options(&self, bots: Vec<String>) -> Result<TournamentOptions, Failure> {
        let Dealing { seed, ref deck, files, answering, face_up, face_down } = self.dealing;
        let (deck, board) = (files.deck(deck)?, self.board.as_deref().map(|it| files.board(it)).transpose()?);
        Ok(TournamentOptions {
            bots,
            deck,
            answering,
            face_up,
            face_down,
            peek: Some(!self.no_peek),
            seed,
            board,
            dice: self.dice,
            truth: false,
        })
    }
}

#[derive(clap::Args)]
pub(crate) struct Arena {
    /// One bot for each seat: paper, matrix, logic, adviser, focused, bluffer, quick_reader or reader
    #[arg(long, value_delimiter = ',', default_value = "adviser,logic,logic")]
    bots: Vec<String>,
    /// How many games to play; each bot moves to the next seat after every game
    #[arg(long, default_value = "1000")]
    games: NonZeroU64,
    #[command(flatten)]
    table: Table,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arena {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let tournament = Tournament::new(&self.table.options(self.bots)?)?;
        let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} games, {eta} left");
        let progress = ProgressBar::new(self.games.get()).with_style(style.expect("the template is valid"));
        let standings = tournament.standings(self.games.get(), || progress.inc(1));
        progress.finish_and_clear();
        print_as(self.json, &standings, render)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn render(standings: &Standings) -> String {
    let width = standings.bots.iter().map(|bot| bot.name.len()).fold(8, usize::max);
    let mut text =
        format!("{HEADING}{:<width$} {:>8} {:>7}  95% interval{HEADING:#}\n", "bot", "wins", "rate");
    for bot in &standings.bots {
        let [rate, low, high] = [bot.rate, bot.interval[0], bot.interval[1]].map(|share| 100.0 * share);
        text += &format!("{:<width$} {:>8} {rate:>6.1}%  {low:.1}% to {high:.1}%\n", bot.name, bot.wins);
    }
    let fair = 100.0 / standings.bots.len() as f64;
    text + &format!("{FAINT}{} games; a fair share is {fair:.1}%.{FAINT:#}\n", standings.games)
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum View {
    /// One player's record, from the next seat each game
    Seat,
    /// No hand and no shown card
    Spectator,
    /// Every hand and every shown card
    Referee,
}

#[derive(clap::Args)]
pub(crate) struct Simulate {
    /// How many games to play
    #[arg(long, default_value_t = 10)]
    games: u64,
    /// Seats at the table, which --bots fill in turn [default: one for each of --bots, or 4]
    #[arg(long, value_name = "N")]
    players: Option<u8>,
    /// The bots that play: paper, matrix, logic, adviser, focused, bluffer, quick_reader or reader
    #[arg(long, value_delimiter = ',', default_value = "paper")]
    bots: Vec<String>,
    /// Whose record to print
    #[arg(long, value_enum, default_value_t = View::Seat)]
    view: View,
    /// Print only each game's last position, not one for every turn
    #[arg(long)]
    last: bool,
    /// Add the true deal and the winner to each line, as its `meta`
    #[arg(long)]
    truth: bool,
    #[command(flatten)]
    table: Table,
}

impl Simulate {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let seats = self.players.map_or(if self.bots.len() > 1 { self.bots.len() } else { 4 }, usize::from);
        let mut options = self.table.options(self.bots.iter().cycle().take(seats).cloned().collect())?;
        options.truth = self.truth;
        let tournament = Tournament::new(&options)?;
        let observer = match self.view {
            View::Seat => Observer::Seat,
            View::Spectator => Observer::Spectator,
            View::Referee => Observer::Referee,
        };
        let mut out = io::BufWriter::new(io::stdout().lock());
        for game in 0..self.games {
            for position in tournament.positions(game, observer, self.last) {
                write_json_line(&mut out, &position)?;
            }
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
