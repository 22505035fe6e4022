//! `whodunit puzzle trick`.

use std::process::ExitCode;

use whodunit_api::puzzles::{self, CardOrder, DecodeTrickRequest, EncodeTrickRequest, TrickAnswer};
use whodunit_format::Label;

use super::practice;
use crate::Failure;
use crate::arguments::keyword;
use crate::output::print_as;
use crate::output::style::GOOD;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    role: Role,
    /// Whether cards compare by rank or by suit first
    #[arg(long, global = true, default_value = "rank", value_parser = keyword(CardOrder::WORDS, CardOrder::find))]
    order: CardOrder,
}

#[derive(clap::Subcommand)]
enum Role {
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

/// Cards come as separate arguments, or several in one.
fn split(arguments: &[String]) -> Vec<Label> {
    let words = arguments.iter().flat_map(|cards| cards.split([',', ' ']));
    words.filter(|word| !word.is_empty()).map(Label::from).collect()
}

impl Arguments {
    pub(super) fn run(self, json: bool) -> Result<ExitCode, Failure> {
        let Self { role, order } = self;
        let answer = match role {
            Role::Practice(practice) => return practice.run(order, json),
            Role::Encode { cards } => {
                puzzles::encode_trick(&EncodeTrickRequest { cards: split(&cards), order })
            }
            Role::Decode { cards } => {
                puzzles::decode_trick(&DecodeTrickRequest { shown: split(&cards), order })
            }
        };
        print_as(json, &answer.map_err(Failure::without_pointer)?, describe)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn describe(answer: &TrickAnswer) -> String {
    let TrickAnswer { shown, hidden, explanation, .. } = answer;
    format!("Shown:  {}\nHidden: {GOOD}{hidden}{GOOD:#}\n\n{}\n", shown.join(" "), explanation.join("\n"))
}
