//! Questions, one after another.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::Serialize;
use sha2::{Digest, Sha256};
use whodunit_api::Budget;
use whodunit_api::why::{Level, Verdict, hands, judge};
use whodunit_core::Claim;
use whodunit_engine::Exhausted;
use whodunit_format::{ClaimDocument, Code, GameDocument, Keyed, Labels, Problem};
use whodunit_messages::message;
use whodunit_play::seeded;

use super::QuestionsRequest;
use super::prompt::prompt;
use super::rename::renamed;
use super::sample::Sampler;
use super::search::{Cell, Pick, Search, UsedGames, metered};

/// The most questions that [`questions`] gives at once.
pub const MAX_QUESTIONS: usize = 1_000;

/// What a byte of a prompt costs, so that the budget bounds the size of an answer too.
const STEPS_PER_BYTE: u64 = 20;

/// A question, as a line of a batch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Question {
    /// The level, the seed, the question's number from 1, and a hash of its content. Renaming keeps the id.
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
        let message = message!("questions-too-many", limit = MAX_QUESTIONS);
        return Err(Problem::new(Code::TooLarge, message).at("/count"));
    }
    let mut generator = Generator::new(&request)?;
    let questions = std::iter::from_fn(|| generator.next_question(budget).transpose());
    let found: Result<Vec<_>, Problem> = questions.collect();
    if found.is_err() && generator.given > 0 {
        let message = message!("questions-out-of-budget", given = generator.given, wanted = generator.wanted);
        return Err(Problem::new(Code::BudgetExhausted, message).at("/count"));
    }
    Ok(Questions { questions: found? })
}

/// Makes the questions of a request one by one. A longer run begins with those of a shorter one.
pub struct Generator {
    sampler: Sampler,
    /// One for each level. They take turns, three questions each.
    searches: Vec<Search>,
    used: UsedGames,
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
            sampler: Sampler::new(request)?,
            searches: levels.into_iter().map(|level| Search::new(level, steps.clone())).collect(),
            used: UsedGames::new(),
            rename: request.rename,
            wanted: request.count(),
            given: 0,
            ready: VecDeque::new(),
        })
    }

    /// The next question, or `None` after the last. `budget` bounds the search, but does not change what it finds.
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
        let (level, seed) = (self.searches[turn].level, self.sampler.seed);
        let mut picks = self.searches[turn].next_three(&self.sampler, &mut self.used, budget)?;
        // The order depends on the content, so that no two sets of questions share their order of verdicts.
        let rng = &mut seeded(seed, picks.iter().fold(0, |all, pick| all ^ content_hash(pick, false)));
        picks.shuffle(rng);
        // All three have the same form, so that the form does not predict the verdict.
        let is_denial = rng.random_bool(0.5);
        let ask = |(number, mut pick): (usize, Pick)| {
            let id =
                format!("{}-{seed}-{number}-{:012x}", level.as_str(), content_hash(&pick, is_denial) >> 16);
            if self.rename {
                pick.sample.game = renamed(&pick.sample.game, rng);
            }
            question(id, level, &pick, is_denial, budget)
        };
        (self.given + 1..).zip(picks).map(ask).collect()
    }

    fn shortfall(&self, turn: usize) -> Problem {
        let Search { level, steps, games_tried, .. } = &self.searches[turn];
        let (fewest, most) = (*steps.start(), *steps.end());
        let range = match most {
            usize::MAX => "open",
            _ if most == fewest => "exact",
            _ => "between",
        };
        let message = message!(
            "questions-rare",
            given = self.given,
            wanted = self.wanted,
            level = level.as_str(),
            range,
            fewest,
            most = if range == "open" { fewest } else { most },
            games = *games_tried,
        );
        Problem::new(Code::BudgetExhausted, message)
    }
}

/// The prompt states the deck, the players, the rules, the record and the claim, so its hash covers them all.
fn content_hash(pick: &Pick, is_denial: bool) -> u64 {
    let digest = Sha256::digest(prompt(&pick.sample.game, pick.cell.holder, pick.cell.card, is_denial));
    digest[..8].iter().fold(0, |hash, &byte| hash << 8 | u64::from(byte))
}

fn question(
    id: String,
    level: Level,
    pick: &Pick,
    is_denial: bool,
    budget: &Budget,
) -> Result<Question, Exhausted> {
    let (game, Cell { holder, card, .. }) = (&pick.sample.game, pick.cell);
    let claim = if is_denial { Claim::Lacks(holder, card.into()) } else { Claim::Has(holder, card) };
    let finding = metered(budget, |own| judge(game, &claim.into(), true, own))?;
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
        deal: hands(game.setup(), &pick.sample.deal),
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
