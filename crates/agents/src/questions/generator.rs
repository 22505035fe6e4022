//! Questions, one after another.

use std::collections::VecDeque;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::Serialize;
use sha2::{Digest, Sha256};
use whodunit_api::Budget;
use whodunit_api::learn::Mystery;
use whodunit_api::why::Level;
use whodunit_core::Claim;
use whodunit_engine::Exhausted;
use whodunit_format::{Code, Problem};
use whodunit_messages::message;
use whodunit_play::seeded;

use super::prompt::prompt;
use super::question::Draft;
use super::rename::renamed;
use super::sample::Sampler;
use super::search::{Search, Triple, UsedGames, fingerprint};
use super::{Ask, Question, QuestionsRequest};

/// The most questions that [`questions`] gives at once.
pub const MAX_QUESTIONS: usize = 1_000;
/// The most that their prompts may take together.
const MAX_PROMPT_BYTES: usize = 20 << 20;
/// So many questions earn a request its budget once more.
const QUESTIONS_PER_BUDGET: u64 = 64;

/// The questions of one request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Questions {
    /// The questions, in order.
    pub questions: Vec<Question>,
}

/// All the questions of `request`. Each that is found adds a little to `budget`, so a long run of ordinary questions
/// succeeds, and a search for rare ones still ends soon. [`Generator`] has no limit on their number.
pub fn questions(request: QuestionsRequest, budget: &Budget) -> Result<Questions, Problem> {
    if request.count() > MAX_QUESTIONS {
        let message = message!("questions-too-many", limit = MAX_QUESTIONS);
        return Err(Problem::new(Code::TooLarge, message).at("/count"));
    }
    let (mut generator, mut questions) = (Generator::new(&request)?, Vec::new());
    let (mut work_left, mut bytes) = (budget.remaining(), 0);
    loop {
        let (own, given, wanted) = (budget.clone(), questions.len(), request.count());
        let whole = own.remaining();
        let question = match own.portion(work_left, |part| generator.next_question(part)) {
            Ok(Some(question)) => question,
            Ok(None) => return Ok(Questions { questions }),
            Err(problem) if given == 0 => return Err(problem),
            Err(_) => {
                let message = message!("questions-out-of-budget", given, wanted);
                return Err(Problem::new(Code::BudgetExhausted, message).at("/count"));
            }
        };
        work_left =
            work_left.saturating_sub(whole - own.remaining()).saturating_add(whole / QUESTIONS_PER_BUDGET);
        bytes += question.meta.prompt.len();
        if bytes > MAX_PROMPT_BYTES {
            let message = message!("questions-too-long", given, mebibytes = MAX_PROMPT_BYTES >> 20);
            return Err(Problem::new(Code::TooLarge, message).at("/count"));
        }
        questions.push(question);
    }
}

/// Makes the questions of a request one by one. A longer run begins with those of a shorter one.
pub struct Generator {
    request: QuestionsRequest,
    sampler: Sampler,
    /// One for each level. They take turns.
    searches: VecDeque<Search>,
    used: UsedGames,
    given: usize,
    ready: VecDeque<Question>,
}

impl Generator {
    /// Checks the request.
    pub fn new(request: &QuestionsRequest) -> Result<Self, Problem> {
        request.check_ask()?;
        let steps = request.steps()?;
        let levels = request.level.map_or(Level::ALL.to_vec(), |level| vec![level]);
        let sampler = Sampler::new(request)?;
        let cards = sampler.table().deck.cards().len();
        Ok(Self {
            request: request.clone(),
            sampler,
            searches: levels
                .into_iter()
                .map(|level| Search::new(level, steps.clone(), request.seed(), cards))
                .collect(),
            used: UsedGames::new(),
            given: 0,
            ready: VecDeque::new(),
        })
    }

    /// The next question, or `None` after the last. `budget` bounds the search, but does not change what it finds.
    pub fn next_question(&mut self, budget: &Budget) -> Result<Option<Question>, Problem> {
        if self.given == self.request.count() {
            return Ok(None);
        }
        if self.ready.is_empty() {
            let found = match self.request.ask {
                Ask::Verdict => self.next_three(budget),
                Ask::Solution => self.next_puzzle(budget)?.map(|question| [question].into()),
            };
            self.ready = found.map_err(|Exhausted| self.shortfall(&self.searches[0]))?;
            self.searches.rotate_left(1);
        }
        self.given += 1;
        Ok(self.ready.pop_front())
    }

    fn next_three(&mut self, budget: &Budget) -> Result<VecDeque<Question>, Exhausted> {
        let search = &mut self.searches[0];
        let Triple { cell, records } = search.next_triple(&self.sampler, &mut self.used, budget)?;
        let (claim, level) = (Claim::Has(cell.holder, cell.card), search.level);
        let mut drafts = records.map(|(game, steps)| Draft { game, claim, level, steps });
        // The order depends on the content, so that no two sets of questions share their order of verdicts.
        let rng = &mut seeded(self.request.seed(), drafts.iter().fold(0, |all, it| all ^ content_hash(it)));
        drafts.shuffle(rng);
        if rng.random_bool(0.5) {
            drafts.iter_mut().for_each(|draft| draft.claim = Claim::Lacks(cell.holder, cell.card.into()));
        }
        (self.given + 1..).zip(drafts).map(|(number, draft)| self.ask(number, draft, rng, budget)).collect()
    }

    /// The outer error says that the table allows no puzzle.
    fn next_puzzle(&mut self, budget: &Budget) -> Result<Result<Question, Exhausted>, Problem> {
        loop {
            let search = &mut self.searches[0];
            let (level, rng) = (search.level, &mut seeded(self.request.seed(), search.games_tried));
            search.games_tried += 1;
            let puzzle = match Mystery::generate(
                self.sampler.table(),
                self.request.counts,
                level,
                rng.next_u64(),
                budget,
            ) {
                Err(problem) if problem.is(Code::BudgetExhausted) => return Ok(Err(Exhausted)),
                puzzle => puzzle?,
            };
            if self.used.insert(fingerprint(&puzzle.game)) {
                let draft =
                    Draft { game: puzzle.game, claim: Claim::Solution(puzzle.solution), level, steps: 0 };
                match self.ask(self.given + 1, draft, rng, budget) {
                    Ok(question) if self.searches[0].steps.contains(&question.meta.steps) => {
                        return Ok(Ok(question));
                    }
                    _ => {}
                }
            }
        }
    }

    fn ask(
        &self,
        number: usize,
        mut draft: Draft,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Question, Exhausted> {
        let (level, seed) = (draft.level.as_str(), self.request.seed());
        let id = format!("{level}-{seed}-{number}-{:012x}", content_hash(&draft) >> 16);
        if self.request.rename {
            draft.game = renamed(&draft.game, rng);
        }
        Question::new(id, &draft, self.request.cite, budget)
    }

    fn shortfall(&self, search: &Search) -> Problem {
        let Search { level, steps, games_tried, .. } = search;
        let (fewest, most) = (*steps.start(), *steps.end());
        let range = match most {
            usize::MAX => "open",
            _ if most == fewest => "exact",
            _ => "between",
        };
        let message = message!(
            "questions-rare",
            given = self.given,
            wanted = self.request.count(),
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
fn content_hash(draft: &Draft) -> u64 {
    let digest = Sha256::digest(prompt(&draft.game, draft.claim, false));
    digest[..8].iter().fold(0, |hash, &byte| hash << 8 | u64::from(byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_many_questions_for_one_budget_are_not_called_rare() {
        let request =
            QuestionsRequest { count: Some(1_000), level: Some(Level::Counting), ..Default::default() };
        let problem = questions(request, &Budget::new(20_000_000)).unwrap_err();
        assert!(problem.detail.contains("of 1,000 questions. Ask for that many"), "{}", problem.detail);
    }
}
