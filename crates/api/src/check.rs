//! Checking a game and claims about it, on one budget.

use whodunit_core::{CitedClaim, Game};
use whodunit_engine::Deduction;
use whodunit_engine::slips::Slips;
use whodunit_format::{ClaimInput, Code, GameInput, Imported, Label, Problem};
use whodunit_messages::message;

use crate::report::decide;
use crate::why::{self, Finding};
use crate::{Budget, Engine, Options, Report};

/// The most claims about one game.
pub const MAX_CLAIMS: usize = 10_000;

/// The most that the findings about one game may take as JSON.
const MAX_FINDINGS_BYTES: usize = 32 << 20;
/// This many findings without explanations are within that limit whatever they say.
const FEW_CLAIMS: usize = 64;

/// What a byte of a finding's deals costs, so that the budget bounds the size of an answer too.
const STEPS_PER_BYTE: u64 = 20;

/// What follows from a game, and how the claims about it stand.
#[derive(Clone, Debug)]
pub struct Checked {
    /// What follows from the game.
    pub report: Report,
    /// A finding for each claim, in order.
    pub claims: Vec<Finding>,
}

/// Deduces the part of `game` that `options` select, and judges each claim against it. A claim that could not
/// be read gets the verdict `invalid`, and the others are still judged.
///
/// ```
/// use whodunit_api::{Budget, Options, check, why::Verdict};
///
/// let game = "Players: Ana, Ben, Cy\nAna accuses Plum, Rope, Hall: right".into();
/// let claims = [Ok("Ben lacks Plum".into())];
/// let checked = check(&game, claims.into_iter(), &Options::default(), &Budget::default())?;
/// assert_eq!(checked.claims[0].verdict, Verdict::Proved);
/// # Ok::<(), whodunit_format::Problem>(())
/// ```
pub fn check(
    game: &GameInput,
    claims: impl ExactSizeIterator<Item = Result<ClaimInput, Problem>>,
    options: &Options,
    budget: &Budget,
) -> Result<Checked, Problem> {
    if claims.len() > MAX_CLAIMS {
        let message = message!("too-many-claims", count = claims.len(), limit = MAX_CLAIMS);
        return Err(Problem::new(Code::TooLarge, message).at("/claims"));
    }
    let Imported { game, warnings } =
        options.view().apply(game.import(None).map_err(|problem| problem.at("/game"))?)?;
    let slips = options.slips_in(&game)?;
    let (deduction, checked) = decide(&game, slips.as_ref(), options.engine, budget)?;
    // Verdicts come before odds and repairs, which can use up the budget.
    let judge = |(index, claim): (usize, Result<ClaimInput, Problem>)| -> Result<_, Problem> {
        let cited = match claim.and_then(|claim| claim.to_claim(&game)) {
            Ok(cited) => cited,
            Err(problem) => return Ok(Finding::invalid(problem.at(format_args!("/claims/{index}")))),
        };
        if cited.given.is_none() || slips.is_none() && options.engine != Engine::Matrix {
            return Ok(judge_with(&game, slips.as_ref(), &deduction, &cited, options, budget));
        }
        // The slips and the sheet are those of the whole game, and the claim is about a part of it.
        let part = cited.evidence(&game);
        let slips = options.slips_in(&part)?;
        let (sheet, _) = decide(&part, slips.as_ref(), Engine::Matrix, budget)?;
        Ok(judge_with(&part, slips.as_ref(), &sheet, &cited, options, budget))
    };
    let (may_be_long, mut bytes) = (options.explain || claims.len() > FEW_CLAIMS, 0);
    let mut admit = |finding: Finding| {
        charge(&game, &finding, budget);
        bytes += if may_be_long { whodunit_format::size::json_bytes(&finding) } else { 0 };
        if bytes <= MAX_FINDINGS_BYTES { Ok(finding) } else { Err(too_long()) }
    };
    let claims = claims.enumerate().map(|claim| admit(judge(claim)?)).collect::<Result<_, _>>()?;
    let report = Report { checked, warnings, ..Report::from_deduction(&game, &deduction, options, budget) };
    Ok(Checked { report, claims })
}

fn judge_with(
    game: &Game,
    slips: Option<&Slips>,
    sheet: &Deduction,
    cited: &CitedClaim,
    options: &Options,
    budget: &Budget,
) -> Finding {
    match slips {
        Some(slips) => Finding::of(game.setup(), cited, &slips.judge(cited.claim, budget)),
        None if options.engine == Engine::Matrix => {
            why::judge_on_sheet(game, sheet, cited, options.explain, budget)
        }
        None => why::judge(game, cited, options.explain, budget),
    }
}

fn too_long() -> Problem {
    Problem::new(Code::TooLarge, message!("findings-too-large", mebibytes = MAX_FINDINGS_BYTES >> 20))
        .at("/claims")
}

fn charge(game: &Game, finding: &Finding, budget: &Budget) {
    let deck = game.setup().deck();
    let deal_bytes =
        || deck.cards().iter().map(|card| size_of::<Label>() + deck.name(card).len()).sum::<usize>();
    let bytes: usize = finding.counterexample.iter().chain(&finding.example).map(|_| deal_bytes()).sum();
    // Once the budget is spent, the remaining claims come out as unknown.
    let _ = budget.spend(bytes as u64 * STEPS_PER_BYTE);
}
