//! The rules that a form needs while a turn is being entered, so that no front end has to repeat them.

mod answers;
mod rules;

pub(crate) use self::answers::AnswersRequest;
pub(crate) use self::rules::PadRules;
