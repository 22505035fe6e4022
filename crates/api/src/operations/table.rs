//! A game of one person against bots, which the caller stores between calls.

use crate::table::{MoveDocument, NewTable, Table, TableAction, TableView};
use crate::{Budget, Extras, Options};
use serde::{Deserialize, Serialize};
use whodunit_format::Problem;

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
                table.act(table.host(), &TableAction::Play(*played), rng)?;
                table
            }
            TableStep::LetBotPlay(mut table) => {
                let change = budget.portion(budget.remaining() / 2, |budget| table.bot_move(rng, budget));
                change.map(|change| table.apply(change)).transpose()?;
                table
            }
            TableStep::Rematch(table) => table.play_again(rng)?,
        };
        let analysis = table.analyse(table.host().seat, Extras::new(options.odds, options.reading), budget);
        let pause = table.awaited().and_then(|awaited| awaited.bot.and(awaited.time_limit));
        Ok(TableAnswer {
            view: table.view(&self.id, self.revision, table.host(), Some(&analysis)),
            bot_pause_ms: pause.map(|pause| pause.as_millis() as u64),
            saved: table,
        })
    }
}
