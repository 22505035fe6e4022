//! The coach, which checks a sheet that is kept by hand against what its owner has seen.

use serde::{Deserialize, Serialize};
use whodunit_core::{CardSet, Fact, Game, Holder, PerHolder, Setup, limits};
use whodunit_engine::explain::{easiest_marks, hints};
use whodunit_engine::{Deduction, Method, Position, Status};
use whodunit_format::{Code, GameInput, Label, Problem, Warning, lenient};
use whodunit_messages::{Message, message};

use super::{Hint, PencilMark, Pencilled, seat};
use crate::wording::paragraph;
use crate::{Budget, View};

const MAX_MARKS: usize = limits::CARDS * (limits::PLAYERS + 2);

/// A game, and the marks on a sheet that is kept by hand.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct CoachRequest {
    /// The game. If it has `me`, only what that player saw is used.
    pub game: GameInput,
    /// The marks. Only `yes` and `no` are judged, and no cell may have both.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub marks: Vec<PencilMark>,
    /// Use only what this player saw.
    #[serde(rename = "as")]
    pub viewer: Option<Label>,
    /// Use only the first so many events.
    #[serde(default, deserialize_with = "lenient::number")]
    pub after: Option<usize>,
}

impl CoachRequest {
    /// A blank sheet, after the whole of a game.
    pub fn new(game: impl Into<GameInput>) -> Self {
        Self { game: game.into(), marks: Vec::new(), viewer: None, after: None }
    }
}

/// What the coach says about a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Coaching {
    /// The marks whose opposite follows from the game.
    pub wrong: Vec<PencilMark>,
    /// The marks that may be right, but do not follow from the game yet.
    pub unjustified: Vec<PencilMark>,
    /// How many more cells can be marked. What the set-up gives counts as marked, and a tick crosses its card off
    /// for all other holders.
    pub missing: usize,
    /// Whether the whole envelope is ticked, with good reason, and no other card is.
    pub solved: bool,
    /// If false, the budget ran out: an unjustified mark may in fact be decided, or a hint is missing.
    pub complete: bool,
    /// How many marks are wrong or unjustified, and whether there is more to find.
    pub summary: String,
    /// `summary` as data.
    pub message: Message,
    /// The next deduction from the justified marks. It leads towards the solution, once that is decided.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub hint: Option<Hint>,
    /// Parts of the game that may have been misunderstood or left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub warnings: Vec<Warning>,
}

/// Checks the marks, and finds the next deduction.
pub fn coach(request: CoachRequest, budget: &Budget) -> Result<Coaching, Problem> {
    let CoachRequest { game, marks, viewer, after } = request;
    let imported = game.import(None).map_err(|problem| problem.at("/game"))?;
    View { after, viewer }.answer(imported, |game| coach_in_game(game, &marks, budget))
}

/// Like [`coach()`], for a game that is already checked.
pub fn coach_in_game(game: &Game, marks: &[PencilMark], budget: &Budget) -> Result<Coaching, Problem> {
    check_mark_count(marks.len())?;
    let game = &game.setup().me().map_or_else(|| Ok(game.clone()), |me| seat::seen_by(game, me))?;
    let setup = game.setup();
    let pencilled = Sheet::read(setup, marks).map_err(|problem| problem.at("/marks"))?;
    let deduce = |part: &Budget| Position::of(game).deduce(Method::Auto, part);
    let deduction = budget.portion(budget.remaining() / 2, deduce);
    if deduction.status == Status::Contradictory {
        return Err(Problem::new(Code::Contradictory, message!("coach-contradictory")));
    }
    let decided = Sheet::of(setup, &deduction);
    let (mut wrong, mut unjustified) = (Vec::new(), Vec::new());
    for holder in setup.holders() {
        let (yes, no, open) = (pencilled.yes[holder], pencilled.no[holder], deduction.maybe(holder));
        let list = |yes, no| {
            [Fact::Has(holder, yes), Fact::Lacks(holder, no)]
                .map(|fact| PencilMark::list(setup, fact))
                .concat()
        };
        wrong.extend(list(yes & decided.no[holder], no & decided.yes[holder]));
        unjustified.extend(list(yes & open, no & open));
    }
    let found = pencilled.justified(setup, &decided);
    let missing = setup.holders().map(|holder| (decided.marked(holder) - found.marked(holder)).len()).sum();
    let is_decided = deduction.status == Status::Solved;
    let envelope = decided.yes[Holder::Envelope];
    let solved = is_decided && pencilled.yes[Holder::Envelope] == envelope;
    let solution = (is_decided && found.yes[Holder::Envelope] != envelope).then_some(envelope);
    let hint = (missing > 0).then(|| next_hint(game, &found, &decided, solution, budget)).flatten();
    let message = summary(wrong.len(), unjustified.len(), missing, solved, deduction.complete);
    Ok(Coaching {
        wrong,
        unjustified,
        missing,
        solved,
        complete: deduction.complete && hint.is_some() == (missing > 0),
        summary: message.to_string(),
        message,
        hint,
        warnings: Vec::new(),
    })
}

/// Refuses more marks than the largest sheet has cells.
pub fn check_mark_count(count: usize) -> Result<(), Problem> {
    if count <= MAX_MARKS {
        return Ok(());
    }
    Err(Problem::new(Code::TooLarge, message!("coach-too-many-marks", count, limit = MAX_MARKS)).at("/marks"))
}

/// Ticks and crosses.
#[derive(Default)]
struct Sheet {
    yes: PerHolder<CardSet>,
    no: PerHolder<CardSet>,
}

impl Sheet {
    fn read(setup: &Setup, marks: &[PencilMark]) -> Result<Self, Problem> {
        let mut sheet = Self::default();
        for (index, mark) in marks.iter().enumerate() {
            let (holder, card) = mark.cell(setup).map_err(|problem| problem.at(format_args!("/{index}")))?;
            match mark.mark {
                Some(Pencilled::Yes) => sheet.yes[holder] |= card,
                Some(Pencilled::No) => sheet.no[holder] |= card,
                Some(Pencilled::Maybe) | None => {}
            }
            if sheet.yes[holder].intersects(sheet.no[holder]) {
                let message = message!(
                    "coach-marks-clash",
                    holder = setup.name_of(holder),
                    card = setup.deck().name(card)
                );
                return Err(Problem::new(Code::InvalidValue, message).at(format_args!("/{index}")));
            }
        }
        Ok(sheet)
    }

    fn of(setup: &Setup, deduction: &Deduction) -> Self {
        let mut sheet = Self::default();
        for holder in setup.holders() {
            sheet.yes[holder] = deduction.has(holder);
            sheet.no[holder] = setup.deck().cards() - deduction.has(holder) - deduction.maybe(holder);
        }
        sheet
    }

    fn marked(&self, holder: Holder) -> CardSet {
        self.yes[holder] | self.no[holder]
    }

    /// The marks that agree with `decided`, with those that the set-up gives and the crosses that ticks imply.
    fn justified(&self, setup: &Setup, decided: &Self) -> Self {
        let hand = |holder: Holder| holder.player().and_then(|player| setup.seat(player).hand);
        let ticks = |holder| hand(holder).unwrap_or(self.yes[holder] & decided.yes[holder]);
        let placed = setup.holders().map(ticks).collect::<CardSet>() | setup.face_up();
        let mut sheet = Self::default();
        for holder in setup.holders() {
            let crosses = hand(holder).map_or(self.no[holder] & decided.no[holder], |_| setup.deck().cards());
            (sheet.yes[holder], sheet.no[holder]) = (ticks(holder), (crosses | placed) - ticks(holder));
        }
        sheet
    }
}

/// The first deduction on the way to `solution`. Without one, it is the easiest that adds to the `found` marks.
fn next_hint(
    game: &Game,
    found: &Sheet,
    decided: &Sheet,
    solution: Option<CardSet>,
    budget: &Budget,
) -> Option<Hint> {
    let holders = game.setup().holders();
    let facts = |holder| [Fact::Has(holder, found.yes[holder]), Fact::Lacks(holder, found.no[holder])];
    let marked: Vec<Fact> = holders.clone().flat_map(facts).collect();
    let by_cases = |holder| {
        let card = (decided.marked(holder) - found.marked(holder)).first()?;
        let fact = if decided.yes[holder].contains(card) { Fact::Has } else { Fact::Lacks };
        Some(fact(holder, card.into()))
    };
    let towards = |goal| {
        let hints = budget.portion(budget.remaining() / 2, |part| hints(game, &marked, goal, part)).ok()?;
        Hint::of(game, hints.first()?)
    };
    solution.and_then(|cards| towards(Fact::Has(Holder::Envelope, cards))).or_else(|| {
        let easiest = easiest_marks(game, &marked, budget).ok()?;
        towards(easiest.or_else(|| [Holder::Envelope].into_iter().chain(holders).find_map(by_cases))?)
    })
}

fn summary(wrong: usize, unjustified: usize, missing: usize, solved: bool, complete: bool) -> Message {
    let faults = [
        (wrong > 0).then(|| message!("coach-wrong", count = wrong)),
        (unjustified > 0).then(|| message!("coach-unjustified", count = unjustified)),
        (wrong + unjustified == 0).then(|| message!("coach-no-mistake")),
    ];
    let outlook = match missing {
        _ if solved => message!("coach-solved"),
        1.. => message!("coach-more-to-find"),
        0 if complete => message!("coach-nothing-to-find"),
        0 => message!("coach-out-of-budget"),
    };
    paragraph(faults.into_iter().flatten().chain([outlook]))
}
