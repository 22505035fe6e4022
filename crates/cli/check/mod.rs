//! `whodunit check`: a batch of games and claims, on all cores.

mod pipeline;
mod summary;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread::available_parallelism;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use whodunit_api::{Options, View};

use self::pipeline::Pipeline;
use crate::arguments::{Solving, ViewArguments};
use crate::input::Files;
use crate::{Failure, input};

/// More threads than this only cost memory.
const MAX_JOBS: usize = 256;

#[derive(clap::Args)]
pub(crate) struct Check {
    /// The batch, as JSON Lines such as {"id": 1, "game": {...}, "claims": ["Ben has Rope"]}; - is standard input
    file: PathBuf,
    #[command(flatten)]
    solving: Solving,
    /// Give the reasoning behind each verdict
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    view: ViewArguments,
    #[command(flatten)]
    files: Files,
    /// How many lines to work on at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Show neither progress nor a summary
    #[arg(long, short)]
    quiet: bool,
}

impl Check {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        let View { after, viewer } = self.view.to_view();
        let options = Options { after, viewer, explain: self.explain, ..self.solving.options() };
        let jobs = self.jobs.or(available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MAX_JOBS);
        // Answers on the same terminal would break up the progress bar.
        let show_progress = !self.quiet && !io::stdout().is_terminal();
        let progress = if show_progress { progress_bar(&self.file) } else { ProgressBar::hidden() };
        let source = Box::new(progress.wrap_read(input::open(&self.file)?));
        let start = Instant::now();
        let counts =
            Pipeline::new(self.file, source, self.files.encoding(), options, self.solving.budget).run(jobs);
        progress.finish_and_clear();
        let counts = counts?;
        if !self.quiet {
            // The answers are out, so a closed standard error must not change the exit status.
            let _ = write!(io::stderr(), "{}", counts.summary(start.elapsed()));
        }
        Ok(counts.exit_status().into())
    }
}

fn progress_bar(file: &Path) -> ProgressBar {
    let (bar, template) = match file.metadata().ok().filter(|metadata| metadata.is_file()) {
        Some(metadata) => (ProgressBar::new(metadata.len()), "{wide_bar} {percent}%, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {bytes} read in {elapsed}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
}
