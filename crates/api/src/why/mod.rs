//! Findings, explanations, conflicts and certificates.
//!
//! ```
//! use whodunit_api::why::{ExplainRequest, Verdict, explain};
//! use whodunit_api::Budget;
//!
//! let log = "Players: Ana, Ben, Cy
//!            Me: Ana
//!            Hand: Mustard, Plum, Knife, Rope, Hall, Study
//!            Ben suggests Green, Rope, Hall: Cy shows";
//! let finding = explain(ExplainRequest::new(log, "Cy has Green"), &Budget::default())?;
//! assert_eq!(finding.verdict, Verdict::Proved);
//! assert_eq!(
//!     finding.steps.unwrap()[1].text,
//!     "Cy answered turn 1, and has neither Rope nor Hall, so Cy has Mr. Green."
//! );
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

mod certificate;
mod conflict;
mod convert;
mod finding;
mod level;
mod request;
mod solution;
mod step;

pub use certificate::{Certificate, certify};
pub use conflict::{ChangedNames, Conflict, Repair, SetupRepair, conflict};
pub(crate) use finding::judge_on_sheet;
pub use finding::{Finding, Verdict, hands, judge};
pub use level::Level;
pub use request::{ExplainRequest, explain, explain_in_game, prove, prove_in_game};
pub use step::{CountedPlace, StepDocument, UnseenAnswer};
