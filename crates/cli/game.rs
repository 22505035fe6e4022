//! The commands that read one game, and the arguments that they share.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use whodunit_api::{self as api, Budget, Engine, Options, View};
use whodunit_core::Game;
use whodunit_format::{Exit, GameInput, Imported};

use crate::output::style::{FAINT, HEADING, OPEN};
use crate::output::{print, print_json, tell};
use crate::{Failure, input, sheet};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Fill in the detective's sheet: every card that a game forces
    Deduce {
        #[command(flatten)]
        game: GameFile,
        #[command(flatten)]
        solving: Solving,
        /// Print the report as JSON
        #[arg(long)]
        json: bool,
    },
    /// Check a game and spell it out in full, as a text log, as JSON or as a spreadsheet
    Normalize {
        #[command(flatten)]
        game: GameFile,
        /// Print JSON, not a text log
        #[arg(long)]
        json: bool,
        /// Print a spreadsheet, not a text log
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Print a game's formula as DIMACS, for any SAT solver
    Cnf {
        #[command(flatten)]
        game: GameFile,
    },
    /// List the editions and their cards
    Decks {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

/// A game file, and the part of it to use.
#[derive(clap::Args)]
pub(crate) struct GameFile {
    /// The game, as JSON, a text log or a spreadsheet; - is standard input
    file: PathBuf,
    /// For a game that names no deck: an edition, or a file with a deck of your own
    #[arg(long)]
    deck: Option<String>,
    #[command(flatten)]
    part: Part,
}

impl GameFile {
    pub(crate) fn load(&self) -> Result<Game, Failure> {
        Ok(self.read()?.game)
    }

    /// Reads the game, and prints its warnings.
    fn read(&self) -> Result<Imported, Failure> {
        let deck = self.deck.as_deref().map(input::deck).transpose()?;
        let imported =
            self.part.view().apply(GameInput::read(&input::read(&self.file)?)?.import(deck.as_ref())?)?;
        imported
            .warnings
            .iter()
            .for_each(|warning| tell(&format!("{OPEN}warning:{OPEN:#} "), &warning.detail));
        Ok(imported)
    }
}

#[derive(clap::Args)]
pub(crate) struct Part {
    /// Use only what this player saw
    #[arg(long = "as", value_name = "PLAYER")]
    viewer: Option<String>,
    /// Use only the first N events
    #[arg(long, value_name = "N")]
    after: Option<usize>,
}

impl Part {
    pub(crate) fn view(&self) -> View {
        View { after: self.after, viewer: self.viewer.as_deref().map(Into::into) }
    }
}

#[derive(clap::Args)]
pub(crate) struct Solving {
    /// Also count the deals that fit, and give each card's chances
    #[arg(long)]
    odds: bool,
    /// Give chances that take what the others ask and show as evidence
    #[arg(long)]
    reading: bool,
    /// How cells are decided: by all stages, by the SAT solver alone, by the rules alone, or by all stages
    /// and then confirmed by the SAT solver
    #[arg(long, default_value = "auto", ignore_case = true, value_parser = engines())]
    engine: Engine,
    /// Steps of work for a game, after which its answer is marked incomplete
    #[arg(long, value_name = "STEPS", default_value_t = Budget::DEFAULT_WORK)]
    pub(crate) budget: u64,
}

fn engines() -> impl TypedValueParser<Value = Engine> {
    PossibleValuesParser::new(Engine::WORDS).try_map(|word| Engine::find(&word).ok_or("no such engine"))
}

impl Solving {
    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        (options.odds, options.reading, options.engine) = (self.odds, self.reading, self.engine);
        options
    }
}

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        match self {
            Self::Deduce { game, solving, json } => return deduce(game.read()?, &solving, json),
            Self::Normalize { game, json: true, .. } => print_json(&api::normalize(&game.load()?)),
            Self::Normalize { game, csv: true, .. } => print(&api::normalize(&game.load()?).to_sheet()),
            Self::Normalize { game, .. } => print(&api::normalize(&game.load()?).to_text()),
            Self::Cnf { game } => print(&api::cnf(&game.load()?)),
            Self::Decks { json: true } => print_json(&api::decks()),
            Self::Decks { json: false } => print(&list_decks()),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}

fn deduce(
    Imported { game, warnings, .. }: Imported,
    solving: &Solving,
    json: bool,
) -> Result<ExitCode, Failure> {
    let mut report = api::deduce(&game, &solving.options(), &Budget::new(solving.budget))?;
    report.warnings = warnings;
    if json {
        print_json(&report)?;
    } else {
        print(&sheet::render(&game, &report, solving.engine))?;
    }
    Ok(Exit::from(report.status).into())
}

fn list_decks() -> String {
    let describe = |edition: &api::EditionDocument| {
        let everyone = edition.rules.answering == Some(whodunit_format::AnsweringRule::Everyone);
        let rule = if everyone { "; everyone answers" } else { "" };
        let mut text =
            format!("{HEADING}{}{HEADING:#}  {FAINT}{}{rule}{FAINT:#}\n", edition.id, edition.title);
        for category in &edition.categories {
            let cards: Vec<&str> = category.cards_with_aliases().map(|(card, _)| card.as_str()).collect();
            text += &format!("  {:<8} {}\n", category.name, cards.join(", "));
        }
        text
    };
    api::decks().decks.iter().map(describe).collect::<Vec<_>>().join("\n")
}
