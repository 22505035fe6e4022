//! `whodunit review` and `whodunit coach`.

use std::process::ExitCode;

use whodunit_api::Budget;
use whodunit_api::learn::{self, Coaching, GameReview, Moment, PencilMark, Pencilled};
use whodunit_api::table::{MoveDocument, MoveKind};
use whodunit_core::{Claim, Game, Setup};
use whodunit_format::{ClaimDocument, ClaimInput, Exit, Label};
use whodunit_messages::{Arg, Message, message};

use crate::Failure;
use crate::arguments::GameFile;
use crate::output::style::{ERROR, HEADING, OPEN, PLAIN};
use crate::output::{line, print_as};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Say when each player could have known the solution, and where a better move was
    Review(Common),
    /// Check the marks of a sheet that you keep by hand, and give hints
    Coach {
        #[command(flatten)]
        common: Common,
        /// Your marks, each in quotes: "Ben has Rope" "Cy lacks Hall, Study"
        marks: Vec<String>,
        /// Give a hint: 1 says where to look, 2 also which rule to apply, and 3 also the deduction
        #[arg(long, value_name = "STAGE", num_args = 0..=1, default_missing_value = "1", value_parser = clap::value_parser!(u8).range(1..=3))]
        hint: Option<u8>,
    },
}

#[derive(clap::Args)]
pub(crate) struct Common {
    #[command(flatten)]
    game: GameFile,
    /// The steps of work after which the answer is marked incomplete
    #[arg(long, value_name = "STEPS", default_value_t = Budget::DEFAULT_WORK)]
    budget: u64,
    /// Print everything as JSON
    #[arg(long)]
    json: bool,
}

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        let (Self::Review(common) | Self::Coach { common, .. }) = &self;
        let (loaded, budget) = (common.game.load()?, Budget::new(common.budget));
        let Self::Coach { marks, hint, .. } = &self else {
            print_as(common.json, &loaded.warn(learn::review_game(&loaded.game, &budget)?), describe_review)?;
            return Ok(ExitCode::SUCCESS);
        };
        let marks = marks.iter().map(|text| read_marks(text, &loaded.game)).collect::<Result<Vec<_>, _>>()?;
        let coaching = learn::coach_in_game(&loaded.game, &marks.concat(), &budget);
        let coaching = loaded.warn(coaching.map_err(Failure::without_pointer)?);
        print_as(common.json, &coaching, |it| describe_coaching(loaded.game.setup(), it, hint.unwrap_or(0)))?;
        Ok(if coaching.wrong.is_empty() { ExitCode::SUCCESS } else { Exit::Negative.into() })
    }
}

fn read_marks(text: &str, game: &Game) -> Result<Vec<PencilMark>, Failure> {
    let marks =
        ClaimInput::from(text).to_claim(game)?.claim.facts().map(|it| PencilMark::list(game.setup(), it));
    match marks.collect::<Vec<_>>() {
        lists if lists.iter().any(Vec::is_empty) => Err(Failure::new(message!("cli-not-a-mark"))),
        lists => Ok(lists.concat()),
    }
}

fn describe_coaching(setup: &Setup, coaching: &Coaching, stages: u8) -> String {
    let words = |mark: &PencilMark| {
        let (holder, card) = mark.cell(setup).ok()?;
        let is_tick = mark.mark == Some(Pencilled::Yes);
        let claim = if is_tick { Claim::Has(holder, card) } else { Claim::Lacks(holder, card.into()) };
        Some(ClaimDocument::of(setup, claim).to_text().trim_end().to_owned())
    };
    let mut text = line(HEADING, &coaching.summary);
    let [wrong, unjustified] = [&coaching.wrong, &coaching.unjustified].map(|it| it.iter().filter_map(words));
    text.extend(wrong.map(|mark| line(ERROR, message!("cli-mark-wrong", mark))));
    text.extend(unjustified.map(|mark| line(OPEN, message!("cli-mark-unjustified", mark))));
    let hint = coaching.hint.iter().flat_map(|hint| [&hint.look.text, &hint.method.text, &hint.text]);
    text.extend(hint.take(stages.into()).map(|stage| line(PLAIN, stage)));
    text
}

fn describe_review(answer: &GameReview) -> String {
    if answer.review.is_empty() {
        return line(PLAIN, message!("cli-review-no-hands"));
    }
    let seats = answer.review.iter().map(|seat| {
        let moments: String = seat.moments.iter().map(describe_moment).collect();
        line(HEADING, &seat.summary) + &moments
    });
    seats.collect::<Vec<_>>().join("\n")
}

fn describe_moment(moment: &Moment) -> String {
    let (played, better) = (describe_played(&moment.played, moment.after), describe_better(&moment.better));
    line(OPEN, format_args!("  {played} {better}")) + &line(PLAIN, format_args!("    {}", moment.why))
}

fn describe_played(played: &MoveDocument, after: usize) -> Message {
    let (turn, cards) = (after + 1, cards_of(played));
    match played.kind {
        MoveKind::Suggest => message!("cli-moment-suggested", turn, cards),
        MoveKind::Accuse => message!("cli-moment-accused", turn, cards),
        MoveKind::Show => message!("cli-moment-showed", turn, cards),
        MoveKind::Pass | MoveKind::Roll | MoveKind::Passage | MoveKind::Move => {
            message!("cli-moment-passed", turn = after)
        }
    }
}

fn describe_better(better: &MoveDocument) -> Message {
    let cards = cards_of(better);
    match better.kind {
        MoveKind::Suggest => message!("cli-better-suggest", cards),
        MoveKind::Accuse => message!("cli-better-accuse", cards),
        MoveKind::Show => message!("cli-better-show", cards),
        MoveKind::Pass | MoveKind::Roll | MoveKind::Passage | MoveKind::Move => message!("cli-better-pass"),
    }
}

fn cards_of(played: &MoveDocument) -> Arg {
    Arg::list(played.cards.iter().flat_map(|cards| cards.iter()).chain(&played.card).map(Label::as_str))
}
