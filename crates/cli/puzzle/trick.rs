//! `whodunit puzzle trick`.

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use whodunit_api::puzzles::{self, CardOrder, DecodeTrickRequest, EncodeTrickRequest, TrickAnswer};
use whodunit_format::Label;

use super::{practice, show};
use crate::Failure;
use crate::output::style::GOOD;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    part: Part,
    /// Whether cards compare by rank or by suit first
    #[arg(long, global = true, default_value = "rank", value_parser = orders())]
    order: CardOrder,
}

#[derive(clap::Subcommand)]
enum Part {
    /// As the assistant: choose the card to hide, and the order of the other four
    Encode {
        /// Five cards, written like 10H, TH, 10_h or 10♥
        #[arg(required = true)]
        cards: Vec<String>,
    },
    /// As the magician: name the hidden card
    Decode {
        /// The four cards shown, from left to right
        #[arg(required = true)]
        cards: Vec<String>,
    },
    /// Be dealt hands, name each hidden card, and have your answers marked
    Practice(practice::Arguments),
}

fn orders() -> impl TypedValueParser<Value = CardOrder> {
    PossibleValuesParser::new(CardOrder::WORDS).try_map(|word| CardOrder::find(&word).ok_or("no such order"))
}

/// Cards come as separate arguments, or several in one.
fn split(arguments: &[String]) -> Vec<Label> {
    let words = arguments.iter().flat_map(|cards| cards.split([',', ' ']));
    words.filter(|word| !word.is_empty()).map(Label::from).collect()
}

impl Arguments {
    pub(super) fn run(self, json: bool) -> Result<ExitCode, Failure> {
        let answer = match self.part {
            Part::Practice(practice) => return practice.run(self.order, json),
            Part::Encode { cards } => {
                let mut request = EncodeTrickRequest::default();
                (request.cards, request.order) = (split(&cards), self.order);
                puzzles::encode_trick(&request)
            }
            Part::Decode { cards } => {
                let mut request = DecodeTrickRequest::default();
                (request.shown, request.order) = (split(&cards), self.order);
                puzzles::decode_trick(&request)
            }
        };
        show(&answer.map_err(Failure::without_place)?, json, describe)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn describe(answer: &TrickAnswer) -> String {
    let TrickAnswer { shown, hidden, explanation, .. } = answer;
    format!("Shown:  {}\nHidden: {GOOD}{hidden}{GOOD:#}\n\n{}\n", shown.join(" "), explanation.join("\n"))
}
