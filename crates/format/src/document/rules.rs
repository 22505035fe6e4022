//! The rules of a game document.

use serde::{Deserialize, Serialize};
use whodunit_core::{Answering, Asking, Direction, Holder, Question, Setup, SetupDraft};

use crate::{keywords, lenient};

/// What the table agreed on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// Who answers a suggestion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answering: Option<AnsweringRule>,
    /// The order of answering; clockwise unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<DirectionRule>,
    /// Whom a suggestion is put to; each player in order unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asking: Option<AskingRule>,
    /// What a suggestion names; one card of each category unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<QuestionRule>,
    /// Whether a suggestion that nobody answers lets the asker look at a face-down card; true unless given.
    #[serde(default, deserialize_with = "lenient::truth", skip_serializing_if = "Option::is_none")]
    pub peek: Option<bool>,
}

/// Declares the keywords of a rule, and their conversions to and from the core's enum with the same variants.
macro_rules! rule {
    ($(#[$meta:meta])* $name:ident for $core:ident { $($(#[$inner:meta])* $variant:ident = $word:tt,)+ }) => {
        keywords! { $(#[$meta])* pub enum $name { $($(#[$inner])* $variant = $word,)+ } }

        impl From<$name> for $core {
            fn from(rule: $name) -> Self {
                match rule { $($name::$variant => Self::$variant,)+ }
            }
        }

        impl From<$core> for $name {
            fn from(rule: $core) -> Self {
                match rule { $($core::$variant => Self::$variant,)+ }
            }
        }
    };
}

rule! {
    /// Who answers a suggestion.
    AnsweringRule for Answering {
        /// The first player who can, in seating order.
        First = "first",
        /// Everyone who can.
        Everyone = "everyone",
    }
}

rule! {
    /// The order in which players answer.
    DirectionRule for Direction {
        /// As the players are listed.
        Clockwise = "clockwise",
        /// In the reverse of that order.
        Counterclockwise = "counterclockwise",
    }
}

rule! {
    /// Whom a suggestion is put to.
    AskingRule for Asking {
        /// Each player in turn, so those before the one who shows have passed.
        InOrder = "in_order",
        /// Any player, so nobody has passed unless the record says so.
        Anyone = "anyone",
    }
}

rule! {
    /// What a suggestion names.
    QuestionRule for Question {
        /// One card of each category.
        OneOfEach = "one_of_each",
        /// Two cards of any categories.
        AnyTwo = "any_two",
    }
}

impl Rules {
    /// The rules of `setup`. Only `answering`, whose default depends on the edition, is always given.
    pub fn of(setup: &Setup) -> Self {
        Self {
            answering: Some(setup.answering().into()),
            direction: unless_default(setup.direction()),
            asking: unless_default(setup.asking()),
            question: unless_default(setup.question()),
            peek: (setup.size_of(Holder::FaceDown) > 0 && !setup.peek()).then_some(false),
        }
    }

    /// Sets the rules that are given.
    pub fn apply_to(self, draft: &mut SetupDraft) {
        draft.answering = self.answering.map_or(draft.answering, Into::into);
        draft.direction = self.direction.map_or(draft.direction, Into::into);
        draft.asking = self.asking.map_or(draft.asking, Into::into);
        draft.question = self.question.map_or(draft.question, Into::into);
        draft.peek = self.peek.unwrap_or(draft.peek);
    }
}

fn unless_default<T: Default + PartialEq, Rule: From<T>>(rule: T) -> Option<Rule> {
    (rule != T::default()).then(|| rule.into())
}

impl From<Answering> for Rules {
    fn from(answering: Answering) -> Self {
        Self { answering: Some(answering.into()), ..Self::default() }
    }
}
