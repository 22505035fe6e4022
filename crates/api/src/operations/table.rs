//! A game of one person against bots, which the caller stores between calls.

use crate::table::{MoveDocument, NewTable, Table, TableView};
use crate::{Budget, Options};
use serde::{Deserialize, Serialize};
use whodunit_format::Problem;

/// How many moves one step plays of a game that is skipped, so that the caller's engine is never busy for long.
const SKIPPED_MOVES: usize = 25;

#[derive(Deserialize)]
pub(super) struct TableRequest {
    id: String,
    /// The number of the revision that the step makes.
    revision: i64,
    /// The only source of randomness.
    seed: u64,
    step: TableStep,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum TableStep {
    Create(NewTable),
    Play(Table, Box<MoveDocument>),
    LetBotPlay(Table),
    /// Gives the bots a pause of so many milliseconds.
    Pace(Table, usize),
    Skip(Table),
    /// Changes nothing.
    View(Table),
    Rematch(Table),
}

#[derive(Serialize)]
pub(super) struct TableAnswer {
    saved: Table,
    view: TableView,
    /// How long until a bot moves, if it is one's turn.
    bot_pause_ms: Option<u64>,
}

impl TableRequest {
    pub(super) fn run(self, options: &Options, budget: &Budget) -> Result<TableAnswer, Problem> {
        let rng = &mut whodunit_play::seeded(self.seed, 0);
        let table = match self.step {
            TableStep::Create(request) => Table::create(&request, rng)?,
            TableStep::Play(mut table, played) => {
                table.apply(table.play(table.host(), &played, rng)?)?;
                table
            }
            TableStep::LetBotPlay(mut table) => {
                for _ in 0..if table.is_skipped() { SKIPPED_MOVES } else { 1 } {
                    let change = budget.portion(budget.remaining() / 2, |budget| table.bot_move(rng, budget));
                    change.map(|change| table.apply(change)).transpose()?;
                }
                table
            }
            TableStep::Pace(mut table, pause_ms) => {
                table.apply(table.pace(pause_ms)?)?;
                table
            }
            TableStep::Skip(mut table) => {
                table.apply(table.skip(table.host())?)?;
                table
            }
            TableStep::View(table) => table,
            TableStep::Rematch(table) => table.play_again(rng)?,
        };
        let analysis = table.analyse(table.host().seat, options.extras(), budget);
        let pause = table.awaited().and_then(|awaited| awaited.bot.and(awaited.time_limit));
        Ok(TableAnswer {
            view: table.view(&self.id, self.revision, table.host(), Some(&analysis)),
            bot_pause_ms: pause.map(|pause| pause.as_millis() as u64),
            saved: table,
        })
    }
}
