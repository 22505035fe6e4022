//! The arguments that several commands share.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use whodunit_api::{Budget, Engine, MAX_SLIPS, Options, View, WithWarnings};
use whodunit_core::Game;
use whodunit_format::{AnsweringRule, GameInput, Imported, Warning};
use whodunit_messages::Language;

use crate::Failure;
use crate::input::Files;
use crate::output::print_note;
use crate::output::style::OPEN;

/// Parses one of an enum's keywords, and lists them in the help.
pub(crate) fn keyword<T: Clone + Send + Sync + 'static>(
    words: &'static [&'static str],
    find: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words).try_map(move |word| find(&word).ok_or("unknown keyword"))
}

/// Parses the tag of a language, and lists the tags in the help.
pub(crate) fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::tag)).try_map(|tag| tag.parse::<Language>())
}

/// A game file, and the part of it to use.
#[derive(clap::Args)]
pub(crate) struct GameFile {
    /// The game, as JSON, a text log or a spreadsheet; - is standard input
    file: PathBuf,
    /// The deck of a game that names none: an edition, or a file with your own deck
    #[arg(long)]
    deck: Option<String>,
    #[command(flatten)]
    pub(crate) files: Files,
    #[command(flatten)]
    view: ViewArguments,
}

/// A game whose warnings have been printed to standard error.
pub(crate) struct LoadedGame {
    pub(crate) game: Game,
    warnings: Vec<Warning>,
}

impl GameFile {
    /// Reads the selected part of the game, and prints its warnings.
    pub(crate) fn load(&self) -> Result<LoadedGame, Failure> {
        let deck = self.deck.as_deref().map(|deck| self.files.deck(deck)).transpose()?;
        let imported = self.files.parse(&self.file, GameInput::parse)?.import(deck.as_ref())?;
        let Imported { game, warnings } = self.view.to_view().apply(imported)?;
        let prefix = format!("{OPEN}warning:{OPEN:#} ");
        warnings.iter().for_each(|warning| print_note(&prefix, &warning.detail));
        Ok(LoadedGame { game, warnings })
    }
}

impl LoadedGame {
    /// Adds the warnings to `answer`, so that its JSON is the same as the REST API's.
    pub(crate) fn warn<A: WithWarnings>(&self, answer: A) -> A {
        answer.with_warnings(self.warnings.clone())
    }
}

#[derive(clap::Args)]
pub(crate) struct ViewArguments {
    /// Use only what this player saw; the game must give their hand
    #[arg(long = "as", value_name = "PLAYER")]
    viewer: Option<String>,
    /// Use only the first N events
    #[arg(long, value_name = "N")]
    after: Option<usize>,
}

impl ViewArguments {
    pub(crate) fn to_view(&self) -> View {
        View { after: self.after, viewer: self.viewer.as_deref().map(Into::into) }
    }
}

#[derive(clap::Args)]
pub(crate) struct Solving {
    /// Also count the deals that fit, and give each card's chance with each holder
    #[arg(long)]
    odds: bool,
    /// Also give chances that use what the other players ask and show as evidence; the sheet marks them with ~
    #[arg(long)]
    reading: bool,
    /// Also give, for each decided cell, the fewest events that decide it
    #[arg(long)]
    timeline: bool,
    /// Allow that up to N passes by other players were false, and show what follows even so
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(0..=MAX_SLIPS as u64))]
    slips: Option<usize>,
    /// If the game is solved, also name each single overlooked card that would change the solution
    #[arg(long)]
    overlooked: bool,
    /// How cards are deduced
    ///
    /// `auto` applies the rules, searches for deals, and leaves the rest to the SAT solver. `sat` uses only the
    /// SAT solver: the same results, more slowly. `matrix` uses only the rules, which can miss a card. `checked`
    /// is `auto`, after which the SAT solver confirms every result.
    #[arg(long, default_value = "auto", ignore_case = true, value_parser = keyword(Engine::WORDS, Engine::find))]
    engine: Engine,
    /// The steps of work for one game, after which its answer is marked incomplete; the default takes a few seconds
    #[arg(long, value_name = "STEPS", default_value_t = Budget::DEFAULT_WORK)]
    pub(crate) budget: u64,
}

impl Solving {
    pub(crate) fn options(&self) -> Options {
        let Self { odds, reading, timeline, engine, slips, overlooked, .. } = *self;
        Options { odds, reading, timeline, engine, slips, overlooked, ..Options::default() }
    }
}

/// How seeded games are dealt and answered.
#[derive(clap::Args)]
pub(crate) struct Dealing {
    /// The seed of the random deals; the same seed gives the same games
    #[arg(long, default_value_t = 1)]
    pub(crate) seed: u64,
    /// An edition, or a file with your own deck
    #[arg(long, default_value = "classic")]
    pub(crate) deck: String,
    #[command(flatten)]
    pub(crate) files: Files,
    /// Who answers a suggestion: the first player who can, or everyone who can [default: the deck's rule]
    #[arg(long, value_parser = keyword(AnsweringRule::WORDS, AnsweringRule::find))]
    pub(crate) answering: Option<AnsweringRule>,
    /// Lay the cards that are left over after an even deal face up
    #[arg(long)]
    pub(crate) face_up: bool,
    /// Set N cards aside face down
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) face_down: usize,
}
