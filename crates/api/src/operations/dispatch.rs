//! Every operation by name, with JSON in and JSON out, for WebAssembly and Python.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use whodunit_format::{
    GameDocument, GameInput, Imported, Problem, Warning, decode_utf8, parse_json, parse_saved, take_language,
};
use whodunit_messages::Language;

use super::import::PreviewRequest;
use super::table::TableRequest;
use super::{Format, WithWarnings, decks, normalize};
use crate::board::{self, Whereabouts};
use crate::notebook::{HandSizes, ReplicaRequest, SetupMerge, WhatIf, without_clashes};
use crate::pad::{AnswersRequest, PadRules};
#[cfg(feature = "puzzles")]
use crate::puzzles;
use crate::{Budget, Options, Report, View, advice, deduce, learn, why};

/// An operation that keeps no state. One that has a REST route is named like its path after `/v1/`, and takes and
/// returns the same documents.
///
/// ```
/// use whodunit_api::{Budget, Operation};
///
/// let operation: Operation = serde_json::from_str(r#""normalize""#)?;
/// let log = operation.run(b"Players: Ana, Ben, Cy", r#"{"format": "text"}"#, &Budget::default())?;
/// assert!(log.contains("Ana (6)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Operation {
    /// A game's report.
    Deduce,
    /// A game's report, with the deck that is needed to draw it as a table.
    #[cfg(feature = "extra-operations")]
    Sheet,
    /// The report of a game without the events that contradict each other.
    WithoutClashes,
    /// The report of a game with events added or ignored.
    WhatIf,
    /// The verdict on a claim, with the reasoning.
    Explain,
    /// The verdict on a claim, with a DRAT proof.
    #[cfg(feature = "extra-operations")]
    Prove,
    /// What to ask.
    Advise,
    /// Which card to show.
    #[serde(rename = "advise/show")]
    AdviseShow,
    /// When each player could have known, and their weakest moves.
    Review,
    /// What is wrong with a sheet that is kept by hand, and a hint.
    Coach,
    /// Makes a mystery puzzle.
    #[serde(rename = "puzzles/mystery")]
    Mystery,
    /// A game in full, in the format that the options name.
    #[cfg(feature = "extra-operations")]
    Normalize,
    /// A game in full as `game`, with its `warnings` beside it.
    Import,
    /// What a file leaves open, and how it is understood with its author's answers.
    #[serde(rename = "import/preview")]
    ImportPreview,
    /// A game as a text log.
    #[serde(rename = "export/text")]
    ExportText,
    /// A game as a spreadsheet.
    #[serde(rename = "export/sheet")]
    ExportSheet,
    /// A game's formula as DIMACS.
    #[cfg(feature = "extra-operations")]
    Cnf,
    /// The editions.
    Decks,
    /// The hand sizes of an even deal.
    HandSizes,
    /// A set-up from a form, with the changes that another device has made meanwhile.
    MergeSetups,
    /// The shapes of a game's turns, for a form in which they are entered.
    Pad,
    /// The answers to a suggestion that is being entered.
    #[serde(rename = "pad/answers")]
    PadAnswers,
    /// The built-in floor plans.
    Boards,
    /// Where a roll can end.
    #[cfg(feature = "extra-operations")]
    #[serde(rename = "boards/reach")]
    Reach,
    /// Where a notebook's owner was last known to be on the board.
    Whereabouts,
    /// One step of a notebook that the caller stores.
    Notebook,
    /// One step of a game against bots that the caller stores.
    Table,
    /// Solves a code lock.
    #[cfg(feature = "puzzles")]
    #[serde(rename = "puzzles/lock")]
    Lock,
    /// Lays out the five-card trick.
    #[cfg(feature = "puzzles")]
    #[serde(rename = "puzzles/trick/encode")]
    EncodeTrick,
    /// Names the hidden card of the five-card trick.
    #[cfg(feature = "puzzles")]
    #[serde(rename = "puzzles/trick/decode")]
    DecodeTrick,
    /// Solves the corner race.
    #[cfg(feature = "puzzles")]
    #[serde(rename = "puzzles/race")]
    Race,
}

impl Operation {
    /// Returns the answer as JSON. `body` is the request in UTF-8, and `options` is a JSON object with what REST
    /// takes in the query. Either may have `lang`.
    pub fn run(self, body: &[u8], options: &str, budget: &Budget) -> Result<String, Problem> {
        let ((of_body, body), (of_options, options)) =
            (take_language(body)?, take_language(options.as_bytes())?);
        let language = of_body.or(of_options).unwrap_or_else(Language::current);
        language.scope(|| self.run_in_current_language(&body, &String::from_utf8_lossy(&options), budget))
    }

    /// Like [`Operation::run`], for a caller that has chosen the language. The request has no `lang`.
    pub fn run_in_current_language(
        self,
        body: &[u8],
        options: &str,
        budget: &Budget,
    ) -> Result<String, Problem> {
        let game = || GameInput::parse(decode_utf8(body)?)?.import(None);
        let solving = || parse_json::<Options>(options);
        let view = || parse_json::<View>(options);
        match self {
            Self::Deduce => {
                let options = solving()?;
                json(options.view().answer(game()?, |game| deduce(game, &options, budget)))
            }
            #[cfg(feature = "extra-operations")]
            Self::Sheet => json(super::sheet::Sheet::of(game()?, &solving()?, budget)),
            Self::WithoutClashes => {
                let options = solving()?;
                json(options.view().answer(game()?, |game| without_clashes(game, &options, budget)))
            }
            Self::WhatIf => json(parse_saved::<WhatIfRequest>(body)?.run(&solving()?, budget)),
            Self::Explain => json(why::explain(request(body)?, budget)),
            #[cfg(feature = "extra-operations")]
            Self::Prove => json(why::prove(request(body)?, budget)),
            Self::Advise => json(advice::advise(request(body)?, budget)),
            Self::AdviseShow => json(advice::show(request(body)?, budget)),
            Self::Review => json(learn::review(request(body)?, budget)),
            Self::Coach => json(learn::coach(request(body)?, budget)),
            Self::Mystery => json(learn::mystery(&request(body)?, budget)),
            #[cfg(feature = "extra-operations")]
            Self::Normalize => {
                let options: super::NormalizeOptions = parse_json(options)?;
                export(game()?, &options.view(), options.format.unwrap_or(Format::Json))
            }
            Self::Import => json(normalize(game()?, &view()?).map(Import::from)),
            Self::ImportPreview => json(Ok(parse_saved::<PreviewRequest>(body)?.run())),
            Self::ExportText => export(game()?, &view()?, Format::Text),
            Self::ExportSheet => export(game()?, &view()?, Format::Csv),
            #[cfg(feature = "extra-operations")]
            Self::Cnf => json(super::cnf(game()?, &view()?)),
            Self::Decks => json(Ok(decks())),
            Self::HandSizes => json(HandSizes::of(&request(body)?)),
            Self::MergeSetups => json(parse_saved::<SetupMerge>(body)?.run()),
            Self::Pad => json(Ok(PadRules::of(game()?.game.setup()))),
            Self::PadAnswers => json(parse_saved::<AnswersRequest>(body)?.run()),
            Self::Boards => json(board::boards(&request(body)?)),
            #[cfg(feature = "extra-operations")]
            Self::Reach => json(board::reach(&request(body)?)),
            // The app asks this about a game that it also deduces, and shows the warnings of that report.
            Self::Whereabouts => json(Ok(Whereabouts::of(&view()?.apply(game()?)?.game))),
            Self::Notebook => json(parse_saved::<ReplicaRequest>(body)?.run()),
            Self::Table => json(parse_saved::<TableRequest>(body)?.run(&solving()?, budget)),
            #[cfg(feature = "puzzles")]
            Self::Lock => json(puzzles::lock(&request(body)?, budget)),
            #[cfg(feature = "puzzles")]
            Self::EncodeTrick => json(puzzles::encode_trick(&request(body)?)),
            #[cfg(feature = "puzzles")]
            Self::DecodeTrick => json(puzzles::decode_trick(&request(body)?)),
            #[cfg(feature = "puzzles")]
            Self::Race => json(puzzles::race(&request(body)?)),
        }
    }
}

fn request<T: DeserializeOwned>(body: &[u8]) -> Result<T, Problem> {
    parse_json(decode_utf8(body)?)
}

fn json(answer: Result<impl Serialize, Problem>) -> Result<String, Problem> {
    Ok(serde_json::to_string(&answer?).expect("the keys of all documents are strings"))
}

fn export(imported: Imported, view: &View, format: Format) -> Result<String, Problem> {
    let document = normalize(imported, view)?;
    match format {
        Format::Json => json(Ok(document)),
        Format::Text => json(Ok(document.to_text())),
        Format::Csv => json(Ok(document.to_sheet())),
    }
}

#[derive(Serialize)]
struct Import {
    game: GameDocument,
    warnings: Vec<Warning>,
}

impl From<GameDocument> for Import {
    fn from(mut game: GameDocument) -> Self {
        Self { warnings: std::mem::take(&mut game.warnings), game }
    }
}

#[derive(Deserialize)]
struct WhatIfRequest {
    game: GameInput,
    what_if: WhatIf,
}

#[derive(Serialize)]
struct WhatIfAnswer {
    game: GameDocument,
    report: Report,
}

impl WhatIfRequest {
    fn run(self, options: &Options, budget: &Budget) -> Result<WhatIfAnswer, Problem> {
        View::default().answer(self.game.import(None)?, |game| {
            let game = self.what_if.apply(game)?;
            Ok(WhatIfAnswer { report: deduce(&game, options, budget)?, game: (&game).into() })
        })
    }
}

impl WithWarnings for WhatIfAnswer {
    fn with_warnings(self, warnings: Vec<Warning>) -> Self {
        Self { report: self.report.with_warnings(warnings), ..self }
    }
}
