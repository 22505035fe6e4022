//! `whodunit deduce`, `normalize`, `cnf` and `decks`.

use std::process::ExitCode;

use whodunit_api::{self as api, Budget, Decks, EditionDocument, View};
use whodunit_format::{AnsweringRule, Exit, GameDocument};

use crate::arguments::{GameFile, Solving};
use crate::output::style::{FAINT, HEADING};
use crate::output::{print, print_as, print_json};
use crate::{Failure, sheet};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Fill in the detective's sheet with every card that follows from a game
    Deduce {
        #[command(flatten)]
        game: GameFile,
        #[command(flatten)]
        solving: Solving,
        /// Print the report as JSON
        #[arg(long)]
        json: bool,
    },
    /// Validate a game and print it in full, as a text log, as JSON or as a spreadsheet
    Normalize {
        #[command(flatten)]
        game: GameFile,
        /// Print JSON instead of a text log
        #[arg(long)]
        json: bool,
        /// Print a spreadsheet (CSV) instead of a text log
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

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        match self {
            Self::Deduce { game, solving, json } => return deduce(&game, &solving, json),
            Self::Normalize { game, json, csv } => normalize(&game, json, csv),
            Self::Cnf { game } => print(&api::cnf(game.load()?.game.into(), &View::default())?),
            Self::Decks { json } => print_as(json, &api::decks(), render_decks),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}

fn deduce(file: &GameFile, solving: &Solving, json: bool) -> Result<ExitCode, Failure> {
    let (loaded, options) = (file.load()?, solving.options());
    let report = loaded.warn(api::deduce(&loaded.game, &options, &Budget::new(solving.budget))?);
    print_as(json, &report, |report| sheet::render(&loaded.game, report, options.engine))?;
    Ok(Exit::from(report.status).into())
}

/// A text log or a spreadsheet gets no comments for the warnings, since they are on standard error.
fn normalize(file: &GameFile, json: bool, csv: bool) -> Result<(), Failure> {
    let loaded = file.load()?;
    let document = GameDocument::from(&loaded.game);
    if json {
        return print_json(&loaded.warn(document));
    }
    print(&if csv { document.to_sheet() } else { document.to_text() })
}

fn render_decks(decks: &Decks) -> String {
    let render = |edition: &EditionDocument| {
        let everyone = edition.rules.answering == Some(AnsweringRule::Everyone);
        let rule = if everyone { "; everyone answers" } else { "" };
        let mut text =
            format!("{HEADING}{}{HEADING:#}  {FAINT}{}{rule}{FAINT:#}\n", edition.id, edition.title);
        for category in &edition.categories {
            let cards: Vec<&str> = category.cards_with_aliases().map(|(card, _)| card.as_str()).collect();
            let hidden = category.hidden.map(|count| format!(" ({count} hidden)")).unwrap_or_default();
            text += &format!("  {:<8} {}{hidden}\n", category.name, cards.join(", "));
        }
        if !edition.groups.is_empty() {
            let names: Vec<&str> = edition.groups.iter().map(|(name, _)| name).collect();
            text += &format!("  {:<8} {}\n", "groups", names.join(", "));
        }
        text
    };
    decks.decks.iter().map(render).collect::<Vec<_>>().join("\n")
}
