//! The operations that only the JavaScript package's module has.

use qrcode::QrCode;
use qrcode::render::svg;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use whodunit_agents::questions;
use whodunit_api::notebook::{Notebook, NotebookEdit, NotebookView, SetupChange};
use whodunit_api::{Budget, Extras, LineSplitter, Options, Report, check_line};
use whodunit_format::{
    Code, Encoding, GameInput, Imported, Problem, decode_utf8, parse_json, parse_saved, size,
};
use whodunit_messages::message;

/// As over HTTP.
const MAX_QR_BYTES: usize = 512;

type Operation = fn(&[u8], &str, &dyn Fn() -> Budget) -> Result<String, Problem>;

/// Like [`whodunit_api::Operation::run`], if `name` is one of these operations.
pub(crate) fn run(
    name: &str,
    body: &[u8],
    options: &str,
    budget: &dyn Fn() -> Budget,
) -> Option<Result<String, Problem>> {
    let operation: Operation = match name {
        "check" => check,
        "questions" => {
            |body, _, budget| json(questions::questions(parse_json(decode_utf8(body)?)?, &budget())?)
        }
        "grade" => grade,
        "qr" => |body, _, _| qr(body),
        "notebook/step" => notebook_step,
        _ => return None,
    };
    Some(operation(body, options, budget))
}

fn json(answer: impl Serialize) -> Result<String, Problem> {
    Ok(serde_json::to_string(&answer).expect("the keys of all documents are strings"))
}

/// As over HTTP, the request may be larger than a document.
fn grade(body: &[u8], _: &str, budget: &dyn Fn() -> Budget) -> Result<String, Problem> {
    let bytes = questions::MAX_GRADE_BYTES;
    if body.len() > bytes {
        return Err(Problem::new(Code::TooLarge, message!("document-too-large", mib = bytes >> 20, bytes)));
    }
    json(questions::grade(parse_json(&String::from_utf8_lossy(body))?, &budget())?)
}

/// The answers to a batch, as a list. Each line has a budget of its own.
fn check(body: &[u8], options: &str, budget: &dyn Fn() -> Budget) -> Result<String, Problem> {
    let options: Options = parse_json(options)?;
    let mut lines = LineSplitter::new(Encoding::default());
    lines.push(body);
    lines.finish();
    let mut answers = Vec::new();
    while let Some(line) = lines.next_line() {
        if !answers.is_empty() {
            answers.push(b',');
        }
        check_line(&line, &options, &budget(), &mut answers);
    }
    Ok(format!("[{}]", String::from_utf8_lossy(&answers)))
}

fn qr(text: &[u8]) -> Result<String, Problem> {
    let too_long = || Problem::new(Code::TooLarge, message!("qr-text-over-limit", limit = MAX_QR_BYTES));
    let code = QrCode::new(text).ok().filter(|_| text.len() <= MAX_QR_BYTES).ok_or_else(too_long)?;
    json(code.render::<svg::Color>().build())
}

/// A step of a notebook that the caller stores. What the caller wrote is parsed by itself, so that the pointer of
/// an error leads into it.
#[derive(Deserialize)]
struct NotebookRequest {
    id: String,
    revision: i64,
    step: NotebookStep,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum NotebookStep {
    Create(Box<RawValue>),
    Read(Box<Notebook>),
    Edit(Box<Notebook>, Edit),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Edit {
    Add(Option<usize>, Box<RawValue>),
    Correct(usize, Box<RawValue>),
    Remove(usize),
    SetUp(Box<RawValue>),
    Undo,
    Redo,
}

impl Edit {
    fn parse(self) -> Result<NotebookEdit, Problem> {
        Ok(match self {
            Self::Add(None, event) => NotebookEdit::Append(parse_json(event.get())?),
            Self::Add(Some(number), event) => NotebookEdit::Insert(number, parse_json(event.get())?),
            Self::Correct(number, event) => NotebookEdit::Correct(number, parse_json(event.get())?),
            Self::Remove(number) => NotebookEdit::Remove(number),
            Self::SetUp(change) => parse_json::<SetupChange>(change.get())?.into_edit()?,
            Self::Undo => NotebookEdit::Undo,
            Self::Redo => NotebookEdit::Redo,
        })
    }
}

#[derive(Serialize)]
struct NotebookAnswer {
    view: NotebookView,
    saved: Notebook,
}

fn notebook_step(body: &[u8], options: &str, budget: &dyn Fn() -> Budget) -> Result<String, Problem> {
    let (NotebookRequest { id, revision, step }, extras) =
        (parse_saved(body)?, parse_json::<Extras>(options)?);
    let (notebook, revision, warnings) = match step {
        NotebookStep::Create(game) => {
            let Imported { game, warnings } = parse_json::<GameInput>(game.get())?.import(None)?;
            size::check_storable(&game, None)?;
            (Notebook::new(game), revision + 1, warnings)
        }
        NotebookStep::Read(notebook) => (*notebook, revision, Vec::new()),
        NotebookStep::Edit(mut notebook, edit) => {
            notebook.edit(&edit.parse()?)?;
            (*notebook, revision + 1, Vec::new())
        }
    };
    let report = Report::of(notebook.game(), extras, &budget());
    let view = notebook.view(&id, revision, Some(report)).with_warnings(warnings);
    json(NotebookAnswer { view, saved: notebook })
}
