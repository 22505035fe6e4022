//! `whodunit grade`.

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Deserialize;
use serde_json::Value;
use whodunit_agents::questions::{Answered, GradeRequest, grade};
use whodunit_api::LineSplitter;
use whodunit_api::why::{Level, Verdict};
use whodunit_format::{Encoding, GameInput, Problem, parse_json};
use whodunit_messages::message;

use crate::input::Files;
use crate::output::{print_as, print_note};
use crate::{Failure, input};

#[derive(clap::Args)]
pub(crate) struct Grade {
    /// The lines of `whodunit questions`; - is standard input
    questions: PathBuf,
    /// Lines such as {"id": "cases-1-7", "answer": "..."} [default: the `answer` added to each question]
    answers: Option<PathBuf>,
    #[command(flatten)]
    files: Files,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// A question in either form. Its key is its `meta`, or else the flat line itself.
#[derive(Deserialize)]
struct Question {
    id: Value,
    meta: Option<Key>,
}

#[derive(Deserialize)]
struct Key {
    verdict: Verdict,
    level: Level,
    solution: Option<String>,
    #[serde(default)]
    cite: bool,
    game: Option<Box<GameInput>>,
}

fn question(line: &str) -> Result<(Value, Key), Problem> {
    let Question { id, meta } = parse_json(line)?;
    Ok((id, meta.map_or_else(|| parse_json(line), Ok)?))
}

#[derive(Deserialize)]
struct Reply {
    id: Value,
    #[serde(deserialize_with = "Option::deserialize")]
    answer: Option<String>,
}

impl Grade {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let questions = File::read(&self.questions)?;
        let answers = self.answers.as_deref().map(File::read).transpose()?;
        let encoding = self.files.encoding();
        let answers = pair(
            questions.lines(encoding, question)?,
            answers.as_ref().unwrap_or(&questions).lines(encoding, |line| parse_json(line))?,
        )?;
        let request = GradeRequest::new(answers);
        let budget = request.ample_budget();
        let grades = grade(request, &budget).map_err(Failure::without_pointer)?;
        print_as(self.json, &grades, ToString::to_string)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Gives each reply the key of its question. A question may have several replies, or none.
fn pair(questions: Vec<(Value, Key)>, replies: Vec<Reply>) -> Result<Vec<Answered>, Failure> {
    let mut keys = HashMap::new();
    for (id, key) in questions {
        if keys.insert(id.to_string(), key).is_some() {
            return Err(Failure::new(message!("cli-repeated-question-id", id = id.to_string())));
        }
    }
    let answered: HashSet<String> = replies.iter().map(|reply| reply.id.to_string()).collect();
    let with_key = |Reply { id, answer }| match keys.get(&id.to_string()) {
        Some(&Key { verdict, level, ref solution, cite, ref game }) => {
            Ok(Answered { verdict, level, answer, solution: solution.clone(), cite, game: game.clone() })
        }
        None => Err(Failure::new(message!("cli-unknown-question-id", id = id.to_string()))),
    };
    let answers = replies.into_iter().map(with_key).collect::<Result<_, _>>()?;
    if answered.len() < keys.len() {
        print_note("", message!("cli-unanswered-questions", count = keys.len() - answered.len()));
    }
    Ok(answers)
}

/// A file of JSON Lines, kept so that standard input can give both the questions and the answers.
struct File<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
}

impl<'a> File<'a> {
    fn read(path: &'a Path) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        input::open(path)?.read_to_end(&mut bytes).map_err(|error| input::unreadable(path, &error))?;
        Ok(Self { path, bytes })
    }

    fn lines<T>(&self, encoding: Encoding, parse: fn(&str) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
        let mut splitter = LineSplitter::new(encoding);
        splitter.push(&self.bytes);
        splitter.finish();
        let lines = std::iter::from_fn(|| splitter.next_line()).map(|line| {
            let file = self.path.display().to_string();
            let place = |problem| message!("cli-in-file-on-line", file, line = line.number(), problem);
            line.text().and_then(parse).map_err(|problem| problem.wrap(place))
        });
        lines.collect()
    }
}
