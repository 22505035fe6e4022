//! Questions that test a reasoner, and the grading of its answers.
//!
//! ```
//! use whodunit_api::Budget;
//! use whodunit_agents::questions::{Answered, GradeRequest, Question, QuestionsRequest, grade, questions};
//!
//! let mut request = QuestionsRequest::default();
//! request.count = Some(3);
//! let asked = questions(request, &Budget::default())?.questions;
//!
//! let guess = |it: &Question| Answered::new(it.meta.verdict, it.meta.level, Some("Answer: proved".into()));
//! let grades = grade(GradeRequest::new(asked.iter().map(guess).collect()), &Budget::default())?;
//! assert_eq!((grades.all.right, grades.all.wrong), (1, 2));
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

mod generator;
mod grade;
mod prompt;
mod proof;
mod question;
mod rename;
mod request;
mod sample;
mod search;
mod steps;
mod surface;
mod variants;

pub use generator::{Generator, MAX_QUESTIONS, Questions, questions};
pub use grade::{Answered, GradeRequest, Grades, MAX_GRADE_BYTES, Mark, Score, grade};
pub use question::{FlatQuestion, Question, QuestionMeta};
pub use request::{Ask, QuestionsRequest, Viewpoint};
pub use steps::{FailedStep, StepFault, StepScore};
