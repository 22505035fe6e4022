//! `whodunit advise`.

use std::process::ExitCode;

use whodunit_api::Budget;
use whodunit_api::advice::{self, Advice, AdviceMethod, Listing, NextKind, NextMove, ShowAdvice, Situation};
use whodunit_core::printable;
use whodunit_format::Label;
use whodunit_messages::english::{percent, percent_or_certain};
use whodunit_messages::{Message, message};

use super::board::PawnPosition;
use crate::Failure;
use crate::arguments::GameFile;
use crate::output::style::{FAINT, GOOD, HEADING, PLAIN};
use crate::output::{line, print_as};

/// How many rows of each list are printed without `--json`.
const ROWS: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Advise {
    #[command(flatten)]
    game: GameFile,
    /// Suggest only from these cards, such as Hall,Study; a category that is not listed allows all its cards
    #[arg(long, value_name = "CARDS", value_delimiter = ',', conflicts_with = "by")]
    among: Vec<String>,
    /// You have already made this turn's suggestion, so the advice is to accuse or pass
    #[arg(long, conflicts_with = "by")]
    asked: bool,
    /// Whether the move uses what the other players ask and show as evidence [default: true]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", conflicts_with = "by")]
    reading: Option<bool>,
    /// A suggestion not to offer, such as Plum,Rope,Hall; may be repeated
    #[arg(long, value_name = "CARDS", conflicts_with = "by")]
    exclude: Vec<String>,
    /// List only the best N suggestions; without --json, equivalent ones are merged [default: 5, or all with --json]
    #[arg(long, value_name = "N", conflicts_with = "by")]
    limit: Option<usize>,
    /// Say which card to show to this player, who asks about --cards
    #[arg(long, value_name = "PLAYER", requires = "cards")]
    by: Option<String>,
    /// The cards that --by asks about
    #[arg(long, value_name = "CARDS", value_delimiter = ',', requires = "by")]
    cards: Vec<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: PawnPosition,
}

impl Advise {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let (loaded, budget) = (self.game.load()?, Budget::default());
        if let Some(by) = &self.by {
            let cards: Vec<Label> = self.cards.iter().map(|name| name.as_str().into()).collect();
            let advice = advice::show_in_game(&loaded.game, by, &cards, &budget);
            print_as(self.json, &loaded.warn(advice.map_err(Failure::without_pointer)?), render_show)?;
        } else {
            let listing =
                Listing { limit: self.limit.or((!self.json).then_some(ROWS)), distinct: !self.json };
            let advice = advice::advise_turn(&loaded.game, &self.situation()?, listing, &budget);
            print_as(self.json, &loaded.warn(advice.map_err(Failure::without_pointer)?), render)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn situation(&self) -> Result<Situation, Failure> {
        Ok(Situation {
            among: self.among.iter().map(String::as_str).collect(),
            exclude: self.exclude.iter().map(|cards| cards.split(',').collect()).collect(),
            asked: self.asked,
            reading: self.reading,
            at: self.position.to_document(self.game.files)?,
        })
    }
}

fn names(cards: &[Label]) -> String {
    cards.iter().map(|card| printable(card)).collect::<Vec<_>>().join(", ")
}

fn heading(title: Message) -> String {
    format!("\n{}", line(HEADING, title))
}

fn render_next(next: &NextMove) -> String {
    let cards = names(next.cards.as_deref().unwrap_or_default());
    let headline = match next.kind {
        NextKind::Suggest => message!("cli-next-suggest", cards),
        NextKind::Accuse => message!("cli-next-guess", cards),
        NextKind::Roll => message!("cli-next-roll"),
        NextKind::Passage => message!("cli-next-passage"),
        NextKind::Move => {
            let place = next.to.as_ref().map(ToString::to_string).unwrap_or_default();
            message!("cli-next-move", place = &*printable(&place))
        }
        NextKind::Pass => message!("cli-next-pass"),
    };
    let then = next.then.as_deref().map(render_next).unwrap_or_default();
    format!("{GOOD}{headline}{GOOD:#}\n  {}\n{then}", printable(&next.why))
}

fn render(advice: &Advice) -> String {
    if let Some(only) = advice.solutions.first().filter(|best| best.probability >= 1.0) {
        return format!("{GOOD}{}{GOOD:#}\n", message!("cli-next-accuse", cards = names(&only.cards)));
    }
    let mut text = render_next(&advice.next) + &heading(message!("cli-best-questions"));
    for suggestion in &advice.suggestions {
        let (bits, why) = (suggestion.bits, printable(&suggestion.why));
        text +=
            &format!("  {bits:.2} bits  {GOOD}{}{GOOD:#}\n             {why}\n", names(&suggestion.cards));
    }
    text += &heading(message!("cli-likeliest-envelopes"));
    for solution in advice.solutions.iter().take(ROWS) {
        text += &format!("  {:>9}  {}\n", percent(solution.probability), names(&solution.cards));
    }
    if !advice.rivals.is_empty() {
        text += &heading(message!("cli-rivals"));
    }
    for rival in &advice.rivals {
        let (chance, name) = (percent_or_certain(rival.solved), printable(&rival.player));
        text += &format!(
            "  {chance:>9}  {name} {FAINT}({}){FAINT:#}\n",
            message!("cli-envelopes-left", count = rival.envelopes.round() as usize)
        );
    }
    if advice.method == AdviceMethod::Sampled {
        text += "\n";
        text += &line(FAINT, message!("cli-advice-sampled"));
    }
    if !advice.complete {
        text += &line(FAINT, message!("cli-advice-incomplete"));
    }
    text
}

fn render_show(advice: &ShowAdvice) -> String {
    let Some(best) = advice.cards.first() else { return line(PLAIN, message!("cli-nothing-to-show")) };
    let reasons: String = advice.cards.iter().map(|card| format!("  {}\n", printable(&card.why))).collect();
    format!("{GOOD}{}{GOOD:#}\n{reasons}", message!("cli-show", card = &*printable(&best.card)))
}
