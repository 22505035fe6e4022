//! Questions, one after another.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::Serialize;
use whodunit_api::Budget;
use whodunit_api::why::{Level, Verdict, hands, judge};
use whodunit_core::Claim;
use whodunit_engine::Exhausted;
use whodunit_format::{ClaimDocument, Code, GameDocument, Keyed, Labels, Problem};
use whodunit_messages::english::{count, thousands};
use whodunit_play::seeded;

use super::QuestionsRequest;
use super::prompt::prompt;
use super::rename::renamed;
use super::scene::Scenes;
use super::search::{Cell, Pick, Search, Used, metered};

/// The most questions that [`questions`] gives at once.
pub const MAX_QUESTIONS: usize = 1_000;

/// What a byte of a prompt costs, so that the budget bounds the size of an answer too.
const STEPS_PER_BYTE: u64 = 20;

/// A question, as a line of a batch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Question {
    /// The level, the seed and the question's number, from 1.
    pub id: String,
    /// The record.
    pub game: GameDocument,
    /// The one claim that is to be judged.
    pub claims: Vec<ClaimDocument>,
    /// The question in words, and its answer.
    pub meta: QuestionMeta,
}

/// A question in words, and its answer. Only `prompt` is for the one who is tested.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct QuestionMeta {
    /// The right answer: `proved`, `refuted` or `undetermined`.
    pub verdict: Verdict,
    /// The level of the proof. With `undetermined`, that of another claim about the same record.
    pub level: Level,
    /// The number of steps in that proof.
    pub steps: usize,
    /// The rules, the record and the claim, in English.
    pub prompt: String,
    /// The deal that was played, by holder.
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, Vec<String>>))]
    pub deal: Keyed<Labels>,
    /// With `proved` and `refuted`: the steps, as sentences.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Vec<String>>,
    /// With `refuted` and `undetermined`: a deal that fits the game and breaks the claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, Vec<String>>>))]
    pub counterexample: Option<Keyed<Labels>>,
    /// With `undetermined`: a deal that fits the game and meets the claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, Vec<String>>>))]
    pub example: Option<Keyed<Labels>>,
}

/// The questions of one request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Questions {
    /// The questions, in order.
    pub questions: Vec<Question>,
}

/// All the questions of `request`, on one budget. [`Generator`] has no limit on their number.
pub fn questions(request: QuestionsRequest, budget: &Budget) -> Result<Questions, Problem> {
    if request.count() > MAX_QUESTIONS {
        let detail = format!("The limit is {MAX_QUESTIONS} questions at once. Another seed gives others.");
        return Err(Problem::new(Code::TooLarge, detail).at("/count"));
    }
    let mut generator = Generator::new(&request)?;
    let questions = std::iter::from_fn(|| generator.next_question(budget).transpose());
    let found: Result<Vec<_>, Problem> = questions.collect();
    if found.is_err() && generator.given > 0 {
        let detail = format!(
            "The budget ran out after {} of {}. Ask for that many at most: another seed gives others.",
            thousands(generator.given),
            count(generator.wanted, "question"),
        );
        return Err(Problem::new(Code::BudgetExhausted, detail).at("/count"));
    }
    Ok(Questions { questions: found? })
}

/// Makes the questions of a request one by one. A longer run begins with those of a shorter one.
pub struct Generator {
    scenes: Scenes,
    /// One for each level. They take turns, three questions each.
    searches: Vec<Search>,
    used: Used,
    rename: bool,
    wanted: usize,
    given: usize,
    ready: VecDeque<Question>,
}

impl Generator {
    /// Checks the request.
    pub fn new(request: &QuestionsRequest) -> Result<Self, Problem> {
        let steps = request.steps()?;
        let levels = request.level.map_or(Level::ALL.to_vec(), |level| vec![level]);
        Ok(Self {
            scenes: Scenes::new(request)?,
            searches: levels.into_iter().map(|level| Search::new(level, steps.clone())).collect(),
            used: Used::new(),
            rename: request.rename,
            wanted: request.count(),
            given: 0,
            ready: VecDeque::new(),
        })
    }

    /// The next question, or `None` after the last. `budget` bounds the search, and has no say in what it finds.
    pub fn next_question(&mut self, budget: &Budget) -> Result<Option<Question>, Problem> {
        if self.given == self.wanted {
            return Ok(None);
        }
        if self.ready.is_empty() {
            let turn = self.given / 3 % self.searches.len();
            self.ready = self.next_three(turn, budget).map_err(|Exhausted| self.shortfall(turn))?;
        }
        self.given += 1;
        Ok(self.ready.pop_front())
    }

    fn next_three(&mut self, turn: usize, budget: &Budget) -> Result<VecDeque<Question>, Exhausted> {
        let (level, seed) = (self.searches[turn].level, self.scenes.seed);
        let mut picks = self.searches[turn].next_three(&self.scenes, &mut self.used, budget)?;
        // Scenes count up from 0, and never get this far.
        let rng = &mut seeded(seed, u64::MAX - self.given as u64);
        picks.shuffle(rng);
        // One form for all three, so that the form tells no verdict either.
        let is_denial = rng.random_bool(0.5);
        let ask = |(number, mut pick): (usize, Pick)| {
            if self.rename {
                pick.scene.game = renamed(&pick.scene.game, rng);
            }
            question(format!("{}-{seed}-{number}", level.as_str()), level, &pick, is_denial, budget)
        };
        (self.given + 1..).zip(picks).map(ask).collect()
    }

    fn shortfall(&self, turn: usize) -> Problem {
        let Search { level, steps, looked_at, .. } = &self.searches[turn];
        let steps = match (*steps.start(), *steps.end()) {
            (fewest, usize::MAX) => format!("{} or more", count(fewest, "step")),
            (fewest, most) if fewest == most => count(most, "step"),
            (fewest, most) => format!("{fewest} to {most} steps"),
        };
        let detail = format!(
            "The budget ran out after {} of {}. At this table, those of level {} with {steps} are rare or do \
             not exist ({} games were tried). Ask for fewer, or for another level, number of steps or table.",
            thousands(self.given),
            count(self.wanted, "question"),
            level.as_str(),
            thousands(looked_at),
        );
        Problem::new(Code::BudgetExhausted, detail)
    }
}

fn question(
    id: String,
    level: Level,
    pick: &Pick,
    is_denial: bool,
    budget: &Budget,
) -> Result<Question, Exhausted> {
    let (game, Cell { holder, card, .. }) = (&pick.scene.game, pick.cell);
    let claim = if is_denial { Claim::Lacks(holder, card.into()) } else { Claim::Has(holder, card) };
    let finding = metered(budget, |own| judge(game, claim, true, own))?;
    let prompt = prompt(game, holder, card, is_denial);
    budget.spend(prompt.len() as u64 * STEPS_PER_BYTE)?;
    if !finding.complete {
        return Err(Exhausted);
    }
    let meta = QuestionMeta {
        verdict: finding.verdict,
        level,
        steps: pick.steps,
        prompt,
        deal: hands(game.setup(), &pick.scene.deal),
        proof: finding.steps.map(|steps| steps.into_iter().map(|step| step.text).collect()),
        counterexample: finding.counterexample,
        example: finding.example,
    };
    Ok(Question { id, game: game.into(), claims: finding.claim.into_iter().collect(), meta })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_many_questions_for_one_budget_are_not_called_rare() {
        let request =
            QuestionsRequest { count: Some(1_000), level: Some(Level::Basic), ..Default::default() };
        let problem = questions(request, &Budget::new(25_000_000)).unwrap_err();
        assert!(problem.detail.contains("of 1,000 questions. Ask for that many"), "{}", problem.detail);
    }
}
