//! The operations. Those that REST has take and give its documents.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use whodunit_api::board::{self, Whereabouts};
use whodunit_api::notebook::{HandSizes, ReplicaRequest, WhatIf, without_clashes};
use whodunit_api::{self as api, Budget, Options, Report, advice, why};
use whodunit_format::{Code, GameDocument, GameInput, Imported, Problem, Warning, read_json};

use crate::table::TableRequest;

/// A worker cannot be interrupted, so a call gets a few seconds of a phone's time at most.
const WORK: u64 = Budget::DEFAULT_WORK / 4;
const MEMORY: usize = Budget::DEFAULT_MEMORY / 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Call {
    operation: Operation,
    #[serde(default)]
    options: Options,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Operation {
    Decks,
    Boards,
    HandSizes,
    Import,
    #[serde(rename = "export/text")]
    ExportText,
    #[serde(rename = "export/sheet")]
    ExportSheet,
    Whereabouts,
    Deduce,
    WithoutClashes,
    WhatIf,
    Explain,
    Advise,
    #[serde(rename = "advise/show")]
    AdviseShow,
    Notebook,
    Table,
}

#[derive(Serialize)]
struct Import {
    game: GameDocument,
    warnings: Vec<Warning>,
}

#[derive(Deserialize)]
struct Supposition {
    game: GameInput,
    what_if: WhatIf,
}

#[derive(Serialize)]
struct Supposed {
    game: GameDocument,
    report: Report,
}

impl Call {
    pub(crate) fn run(self, body: &[u8]) -> Result<String, Problem> {
        let (options, budget) = (&self.options, &Budget::new(WORK).with_memory(MEMORY));
        let game = || options.view(GameInput::read(body)?.import(None)?).map(|imported| imported.game);
        Ok(match self.operation {
            Operation::Decks => json(&api::decks()),
            Operation::Boards => json(&board::boards(&read_json(body)?)?),
            Operation::HandSizes => json(&HandSizes::of(&read_json(body)?)?),
            Operation::Import => {
                let Imported { game, warnings, .. } = GameInput::read(body)?.import(None)?;
                json(&Import { game: api::normalize(&game), warnings })
            }
            Operation::ExportText => json(&api::normalize(&game()?).to_text()),
            Operation::ExportSheet => json(&api::normalize(&game()?).to_sheet()),
            Operation::Whereabouts => json(&Whereabouts::of(&game()?)),
            Operation::Deduce => json(&api::deduce(&game()?, options, budget)?),
            Operation::WithoutClashes => json(&without_clashes(&game()?, options, budget)?),
            Operation::WhatIf => {
                let Supposition { game, what_if } = parse(body)?;
                let game = what_if.apply(&game.to_game()?)?;
                json(&Supposed { report: api::deduce(&game, options, budget)?, game: api::normalize(&game) })
            }
            Operation::Explain => json(&why::explain(read_json(body)?, budget)?),
            Operation::Advise => json(&advice::advise(read_json(body)?, budget)?),
            Operation::AdviseShow => json(&advice::show(read_json(body)?, budget)?),
            Operation::Notebook => json(&parse::<ReplicaRequest>(body)?.run()?),
            Operation::Table => json(&parse::<TableRequest>(body)?.run(options, budget)?),
        })
    }
}

/// Reads what the app itself wrote. That needs no diagnosis for people, and with its history it may outgrow a document.
pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    serde_json::from_str(&String::from_utf8_lossy(bytes))
        .map_err(|error| Problem::new(Code::Unreadable, format!("This game cannot be read: {error}.")))
}

pub(crate) fn json(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("documents have text for keys, so they can always be written")
}
