//! Converts the operations' documents to protobuf messages.

use std::collections::BTreeMap;

use whodunit_api::advice::{Advice, LikelyAnswer, NextMove, Rival, Solution, Suggestion};
use whodunit_api::why::{
    Conflict, CountedPlace, Finding, Level, Repair, SetupRepair, StepDocument, UnseenAnswer, Verdict,
};
use whodunit_api::{
    CardChances, Chances, ConflictHint, Habits, HiddenCards, Holding, Hunch, Odds, OverlookedCard,
    PlayerHolding, Reading, Report,
};
use whodunit_format::{
    CategoryDocument, ClaimDocument, CustomDeck, DeckDocument, EventDocument, GameDocument, Keyed, Label,
    Labels, Problem, Rules, Warning,
};

use super::pb;

/// The protobuf enum value that is named `PREFIX_KEYWORD`. A test checks that every keyword has one.
fn keyword<T: Into<i32>>(from_name: fn(&str) -> Option<T>, prefix: &str, keyword: &str) -> i32 {
    from_name(&format!("{prefix}_{}", keyword.to_uppercase())).map_or(0, Into::into)
}

fn name(label: Option<Label>) -> Option<String> {
    label.map(String::from)
}

pub(super) fn names(labels: &[Label]) -> Vec<String> {
    labels.iter().map(Label::to_string).collect()
}

pub(super) fn number(number: Option<usize>) -> Option<u32> {
    number.map(|number| number as u32)
}

pub(super) fn numbers(numbers: &[usize]) -> Vec<u32> {
    numbers.iter().map(|&number| number as u32).collect()
}

pub(super) fn each<T: Into<U>, U>(items: impl IntoIterator<Item = T>) -> Vec<U> {
    items.into_iter().map(Into::into).collect()
}

pub(super) fn map<T, U>(keyed: Option<&Keyed<T>>, value: impl Fn(&T) -> Option<U>) -> BTreeMap<String, U> {
    keyed.into_iter().flat_map(Keyed::iter).filter_map(|(key, it)| Some((key.into(), value(it)?))).collect()
}

fn player_holding(player: &PlayerHolding) -> pb::Holding {
    let (name, hand_sizes) = (player.name.to_string(), numbers(&player.hand_sizes));
    pb::Holding { name, hand_sizes, ..holding(&player.cards) }
}

fn holding(cards: &Holding) -> pb::Holding {
    pb::Holding {
        has: cards.has.iter().map(String::from).collect(),
        lacks: cards.lacks.iter().map(String::from).collect(),
        maybe: cards.maybe.iter().map(String::from).collect(),
        ..pb::Holding::default()
    }
}

/// The part of a solution in categories with one hidden card.
pub(super) fn single_cards(solution: Option<&Keyed<HiddenCards>>) -> BTreeMap<String, String> {
    map(solution, |hidden| match hidden {
        HiddenCards::One(card) => name(card.clone()),
        HiddenCards::Several(_) => None,
    })
}

/// The part of a solution in categories with several.
pub(super) fn card_lists(solution: Option<&Keyed<HiddenCards>>) -> BTreeMap<String, pb::Hand> {
    map(solution, |hidden| match hidden {
        HiddenCards::One(_) => None,
        HiddenCards::Several(cards) => Some(pb::Hand { cards: names(cards) }),
    })
}

impl From<Report> for pb::Report {
    fn from(report: Report) -> Self {
        let by = report.decided_by;
        Self {
            status: keyword(pb::Status::from_str_name, "STATUS", report.status.as_str()),
            complete: report.complete,
            checked: report.checked,
            solution: single_cards(report.solution.as_ref()),
            solution_lists: card_lists(report.solution.as_ref()),
            players: report.players.iter().map(player_holding).collect(),
            envelope: report.envelope.as_ref().map(holding),
            face_down: report.face_down.as_ref().map(holding),
            decided_by: Some(pb::DecidedBy {
                matrix: by.matrix as u32,
                witness: by.witness as u32,
                sat: by.sat as u32,
            }),
            odds: report.odds.map(Into::into),
            reading: report.reading.map(Into::into),
            timeline: map(report.timeline.as_ref(), |column| {
                Some(pb::DecidedCards { cards: map(Some(column), |&events| Some(events as u32)) })
            }),
            overlooked: each(report.overlooked.into_iter().flatten()),
            conflict: report.conflict.map(Into::into),
            warnings: each(report.warnings),
        }
    }
}

impl From<OverlookedCard> for pb::OverlookedCard {
    fn from(OverlookedCard { player, card, event, alternatives, text, message }: OverlookedCard) -> Self {
        Self {
            player: player.into(),
            card: card.into(),
            event: event as u32,
            alternatives: names(&alternatives),
            text,
            message: Some(message.into()),
        }
    }
}

impl From<Warning> for pb::Warning {
    fn from(Warning { code, line, event, detail, message }: Warning) -> Self {
        Self {
            code: code.as_str().into(),
            line: line.unwrap_or(0),
            event: event.map(|number| number as u32),
            detail,
            message: Some(message.into()),
        }
    }
}

impl From<CategoryDocument> for pb::Category {
    fn from(category: CategoryDocument) -> Self {
        let aliases = category.cards_with_aliases().flat_map(|(card, aliases)| {
            aliases.iter().map(move |alias| pb::Alias { card: card.to_string(), name: alias.to_string() })
        });
        Self {
            role: category.role.map_or(0, |role| keyword(pb::Role::from_str_name, "ROLE", role.as_str())),
            aliases: aliases.collect(),
            hidden: number(category.hidden),
            cards: category.cards_with_aliases().map(|(card, _)| card.to_string()).collect(),
            name: category.name.into(),
        }
    }
}

fn chances(cards: Option<&Chances>) -> BTreeMap<String, pb::Chances> {
    let of_card = |(card, holders): (&str, CardChances)| {
        let holders = holders.iter().map(|(holder, chance)| (holder.into(), chance)).collect();
        (card.into(), pb::Chances { holders })
    };
    cards.into_iter().flat_map(Chances::iter).map(of_card).collect()
}

impl From<Reading> for pb::Reading {
    fn from(reading: Reading) -> Self {
        let habits = |it: Habits| pb::Habits { name: it.name.into(), bluffs: it.bluffs };
        let hunch = |Hunch { card, holder, rise, why, message }| pb::Hunch {
            card: card.into(),
            holder: holder.into(),
            rise,
            message: Some(message.into()),
            why,
        };
        Self {
            cards: chances(reading.cards.as_ref()),
            reason: reading.reason,
            message: reading.message.map(Into::into),
            effective_deals: reading.effective_deals,
            players: reading.players.into_iter().map(habits).collect(),
            hunches: reading.hunches.into_iter().map(hunch).collect(),
        }
    }
}

impl From<Odds> for pb::Odds {
    fn from(odds: Odds) -> Self {
        Self {
            method: keyword(pb::OddsMethod::from_str_name, "ODDS_METHOD", odds.method.as_str()),
            deals: odds.deals,
            error: odds.error,
            reason: odds.reason,
            message: odds.message.map(Into::into),
            cards: chances(odds.cards.as_ref()),
        }
    }
}

impl From<Conflict> for pb::Conflict {
    fn from(conflict: Conflict) -> Self {
        Self {
            events: numbers(&conflict.events),
            summary: conflict.summary,
            message: Some(conflict.message.into()),
            complete: conflict.complete,
            steps: each(conflict.steps),
            repairs: each(conflict.repairs),
            setup_repairs: each(conflict.setup_repairs),
            hint: conflict.hint.map(Into::into),
        }
    }
}

impl From<ConflictHint> for pb::ConflictHint {
    fn from(ConflictHint { slips, players, text, message }: ConflictHint) -> Self {
        Self {
            slips: slips.map(|count| count as u32),
            players: names(&players),
            text,
            message: Some(message.into()),
        }
    }
}

impl From<Repair> for pb::Repair {
    fn from(Repair { event, replace_with, change, text, message, rank, names }: Repair) -> Self {
        Self {
            event: event as u32,
            replace_with: replace_with.map(Into::into),
            change: change.into(),
            text,
            message: Some(message.into()),
            rank: rank as u32,
            player: name(names.player),
            from: name(names.from),
            to: name(names.to),
        }
    }
}

impl From<SetupRepair> for pb::SetupRepair {
    fn from(SetupRepair { replace_with, change, text, message, rank, names }: SetupRepair) -> Self {
        Self {
            replace_with: Some(replace_with.into()),
            change: change.into(),
            text,
            message: Some(message.into()),
            rank: rank as u32,
            player: name(names.player),
            from: name(names.from),
            to: name(names.to),
        }
    }
}

pub(super) fn verdict(verdict: Verdict) -> i32 {
    keyword(pb::Verdict::from_str_name, "VERDICT", verdict.as_str())
}

pub(super) fn level(level: Level) -> i32 {
    keyword(pb::Level::from_str_name, "LEVEL", level.as_str())
}

pub(super) fn hands(deal: Option<&Keyed<Labels>>) -> BTreeMap<String, pb::Hand> {
    map(deal, |cards| Some(pb::Hand { cards: names(cards) }))
}

impl From<Finding> for pb::Finding {
    fn from(finding: Finding) -> Self {
        Self {
            verdict: verdict(finding.verdict),
            claim: finding.claim.map(Into::into),
            summary: finding.summary,
            message: finding.message.map(Into::into),
            level: finding.level.map_or(0, level),
            complete: finding.complete,
            counterexample: hands(finding.counterexample.as_ref()),
            example: hands(finding.example.as_ref()),
            events: numbers(&finding.events.unwrap_or_default()),
            steps: each(finding.steps.unwrap_or_default()),
            error: finding.error.map(Into::into),
            warnings: each(finding.warnings),
        }
    }
}

impl From<StepDocument> for pb::Step {
    fn from(step: StepDocument) -> Self {
        Self {
            rule: step.rule.into(),
            text: step.text,
            message: Some(step.message.into()),
            events: numbers(&step.events),
            uses: numbers(&step.uses),
            depth: step.depth as u32,
            concludes: each(step.concludes),
            holder: name(step.holder),
            cards: names(&step.cards),
            places: each(step.places),
            answers: each(step.answers),
        }
    }
}

impl From<CountedPlace> for pb::CountedPlace {
    fn from(CountedPlace { holder, size, held, candidates }: CountedPlace) -> Self {
        Self { holder: holder.into(), size: size as u32, held: names(&held), candidates: names(&candidates) }
    }
}

impl From<UnseenAnswer> for pb::UnseenAnswer {
    fn from(UnseenAnswer { event, holder, cards, candidates }: UnseenAnswer) -> Self {
        Self {
            event: event as u32,
            holder: holder.into(),
            cards: names(&cards),
            candidates: names(&candidates),
        }
    }
}

impl From<Problem> for pb::Problem {
    fn from(problem: Problem) -> Self {
        let whodunit_format::ProblemFields {
            status,
            code,
            detail,
            message,
            pointer,
            line,
            suggestions,
            errors,
            ..
        } = problem.into_fields();
        let (code, message, errors) = (code.into(), Some(message.into()), each(errors));
        Self { status: status.into(), code, detail, message, pointer, line, suggestions, errors }
    }
}

impl From<ClaimDocument> for pb::Claim {
    fn from(claim: ClaimDocument) -> Self {
        Self {
            r#type: keyword(pb::ClaimType::from_str_name, "CLAIM_TYPE", claim.kind.as_str()),
            player: name(claim.player),
            card: name(claim.card),
            cards: names(&claim.cards.unwrap_or_default()),
            min: number(claim.min),
            max: number(claim.max),
            setup_only: claim.given.as_ref().is_some_and(Vec::is_empty),
            given: numbers(&claim.given.unwrap_or_default()),
        }
    }
}

impl From<EventDocument> for pb::Event {
    fn from(event: EventDocument) -> Self {
        let responses = event.responses.into_iter().flatten();
        Self {
            r#type: keyword(pb::EventType::from_str_name, "EVENT_TYPE", event.kind.as_str()),
            by: name(event.by),
            player: name(event.player),
            cards: names(&event.cards.unwrap_or_default()),
            card: name(event.card),
            min: number(event.min),
            max: number(event.max),
            refuted_by: name(event.refuted_by),
            shown: name(event.shown),
            skipped: names(&event.skipped),
            responses: responses
                .map(|it| pb::Response { player: it.player.into(), showed: it.showed, card: name(it.card) })
                .collect(),
            correct: event.correct,
            seen_by: event.seen_by.map(|players| pb::Audience { players: names(&players) }),
            ignored: event.ignored,
        }
    }
}

impl From<GameDocument> for pb::Game {
    fn from(game: GameDocument) -> Self {
        let (edition, CustomDeck { categories, groups }) = match game.deck {
            DeckDocument::Edition(id) => (id.into(), CustomDeck::default()),
            DeckDocument::Custom(deck) => (String::new(), deck),
        };
        let categories = categories.into_iter().map(Into::into);
        let players = game.players.into_iter().map(|it| pb::Player {
            name: it.name.into(),
            hand_size: number(it.hand_size),
            hand_sizes: numbers(&it.hand_sizes.unwrap_or_default()),
            hand: names(&it.hand.unwrap_or_default()),
        });
        let Rules { answering, direction, asking, question, peek } = game.rules;
        Self {
            edition,
            categories: categories.collect(),
            players: players.collect(),
            me: name(game.me),
            hand: names(&game.hand.unwrap_or_default()),
            answering: answering
                .map_or(0, |it| keyword(pb::Answering::from_str_name, "ANSWERING", it.as_str())),
            direction: direction
                .map_or(0, |it| keyword(pb::Direction::from_str_name, "DIRECTION", it.as_str())),
            asking: asking.map_or(0, |it| keyword(pb::Asking::from_str_name, "ASKING", it.as_str())),
            question: question
                .map_or(0, |it| keyword(pb::QuestionRule::from_str_name, "QUESTION_RULE", it.as_str())),
            peek,
            groups: map(Some(&groups), |cards| Some(pb::Group { cards: names(cards) })),
            face_up: names(&game.face_up),
            face_down: game.face_down.unwrap_or(0) as u32,
            events: each(game.events),
        }
    }
}

impl From<Advice> for pb::Advice {
    fn from(advice: Advice) -> Self {
        let solution = |it: &Solution| pb::Solution { cards: names(&it.cards), probability: it.probability };
        let rival =
            |it: Rival| pb::Rival { player: it.player.into(), solved: it.solved, envelopes: it.envelopes };
        Self {
            next: Some(advice.next.into()),
            route: advice.route.map(Into::into),
            suggestions: each(advice.suggestions),
            solutions: advice.solutions.iter().map(solution).collect(),
            rivals: advice.rivals.into_iter().map(rival).collect(),
            method: keyword(pb::AdviceMethod::from_str_name, "ADVICE_METHOD", advice.method.as_str()),
            complete: advice.complete,
            warnings: each(advice.warnings),
        }
    }
}

impl From<NextMove> for pb::NextMove {
    fn from(NextMove { kind, cards, ask, chance, to, then, why, message }: NextMove) -> Self {
        Self {
            r#type: keyword(pb::NextKind::from_str_name, "NEXT_KIND", kind.as_str()),
            cards: names(&cards.unwrap_or_default()),
            ask: ask.map(Into::into),
            chance,
            to: to.map(Into::into),
            then: then.map(|then| Box::new((*then).into())),
            message: Some(message.into()),
            why,
        }
    }
}

impl From<Suggestion> for pb::Suggestion {
    fn from(
        Suggestion { cards, ask, bits, why, message, answers, unanswered, tests, blockers }: Suggestion,
    ) -> Self {
        let answer = |LikelyAnswer { player, card, probability }| pb::LikelyAnswer {
            player: player.into(),
            card: card.into(),
            probability,
        };
        Self {
            cards: names(&cards),
            ask: ask.map(Into::into),
            bits,
            message: Some(message.into()),
            why,
            answers: answers.into_iter().map(answer).collect(),
            unanswered,
            tests: names(&tests),
            blockers: names(&blockers),
        }
    }
}
