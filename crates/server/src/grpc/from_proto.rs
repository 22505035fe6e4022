//! Converts protobuf messages to documents, which the operations then validate just as they do JSON.

use std::collections::BTreeMap;

use whodunit_api::{Engine, Extras, Options, View};
use whodunit_format::{
    AnsweringRule, AskingRule, CategoryDocument, CategoryRole, ClaimDocument, ClaimKind, Code, CustomDeck,
    DeckDocument, DirectionRule, EventDocument, EventKind, GameDocument, GameInput, Label, Labels,
    PlayerDocument, Problem, QuestionRule, ResponseDocument, Rules,
};
use whodunit_messages::message;

use super::pb;

macro_rules! records {
    ($($request:ident),*) => {$(
        impl TryFrom<pb::$request::Record> for GameInput {
            type Error = Problem;

            fn try_from(record: pb::$request::Record) -> Result<Self, Problem> {
                match record {
                    pb::$request::Record::Game(message) => game(message).map(Self::Document),
                    pb::$request::Record::TextLog(text) => Ok(Self::Text(text)),
                }
            }
        }
    )*};
}

records!(deduce_request, explain_request, advise_request, check_request, review_request, coach_request);

pub(super) fn unknown(field: &str) -> Problem {
    Problem::new(Code::InvalidValue, message!("grpc-unknown-enum-value", field))
}

fn label(name: Option<String>) -> Option<Label> {
    name.map(Label::from)
}

pub(super) fn size(number: Option<u32>) -> Option<usize> {
    number.map(|number| number as usize)
}

/// Protocol Buffers cannot tell an empty list from a missing one. It counts as missing unless it is `expected`.
fn list(names: Vec<String>, expected: bool) -> Option<Labels> {
    (expected || !names.is_empty()).then(|| names.into_iter().collect())
}

pub(super) fn view(view: Option<pb::View>) -> View {
    let view = view.unwrap_or_default();
    View { viewer: label(view.player), after: view.after.map(|count| count as usize) }
}

pub(super) fn options(part: Option<pb::View>, extras: Extras, engine: i32) -> Result<Options, Problem> {
    let View { viewer, after } = view(part);
    let engine = match engine.try_into().map_err(|_| unknown("engine"))? {
        pb::Engine::Unspecified | pb::Engine::Auto => Engine::Auto,
        pb::Engine::Sat => Engine::Sat,
        pb::Engine::Matrix => Engine::Matrix,
        pb::Engine::Checked => Engine::Checked,
    };
    Ok(Options { viewer, after, engine, ..extras.into() })
}

fn game(message: pb::Game) -> Result<GameDocument, Problem> {
    let numbered_event = |(message, number): (pb::Event, usize)| {
        event(message).map_err(|problem| problem.wrap(|problem| message!("in-event", number, problem)))
    };
    Ok(GameDocument {
        rules: rules(&message)?,
        deck: deck(message.edition, message.categories, message.groups)?,
        players: message.players.into_iter().map(player).collect(),
        me: label(message.me),
        hand: list(message.hand, false),
        face_up: message.face_up.into_iter().collect(),
        face_down: Some(message.face_down as usize),
        events: message.events.into_iter().zip(1..).map(numbered_event).collect::<Result<_, _>>()?,
        warnings: Vec::new(),
    })
}

fn rules(game: &pb::Game) -> Result<Rules, Problem> {
    Ok(Rules {
        answering: answering(game.answering)?,
        direction: match game.direction.try_into().map_err(|_| unknown("direction"))? {
            pb::Direction::Unspecified => None,
            pb::Direction::Clockwise => Some(DirectionRule::Clockwise),
            pb::Direction::Counterclockwise => Some(DirectionRule::Counterclockwise),
        },
        asking: match game.asking.try_into().map_err(|_| unknown("asking"))? {
            pb::Asking::Unspecified => None,
            pb::Asking::InOrder => Some(AskingRule::InOrder),
            pb::Asking::Anyone => Some(AskingRule::Anyone),
        },
        question: match game.question.try_into().map_err(|_| unknown("question"))? {
            pb::QuestionRule::Unspecified => None,
            pb::QuestionRule::OneOfEach => Some(QuestionRule::OneOfEach),
            pb::QuestionRule::AnyTwo => Some(QuestionRule::AnyTwo),
        },
        peek: game.peek,
    })
}

pub(super) fn answering(number: i32) -> Result<Option<AnsweringRule>, Problem> {
    Ok(match number.try_into().map_err(|_| unknown("answering"))? {
        pb::Answering::Unspecified => None,
        pb::Answering::First => Some(AnsweringRule::First),
        pb::Answering::Everyone => Some(AnsweringRule::Everyone),
    })
}

pub(super) fn deck(
    edition: String,
    categories: Vec<pb::Category>,
    groups: BTreeMap<String, pb::Group>,
) -> Result<DeckDocument, Problem> {
    match (edition.is_empty(), categories.is_empty()) {
        (_, true) if !groups.is_empty() => {
            Err(Problem::new(Code::InvalidDeck, message!("grpc-groups-without-categories")))
        }
        (true, true) => Ok(DeckDocument::default()),
        (false, true) => Ok(DeckDocument::Edition(edition.into())),
        (true, false) => Ok(DeckDocument::Custom(CustomDeck {
            categories: categories.into_iter().map(category).collect::<Result<_, _>>()?,
            groups: groups.into_iter().map(|(name, group)| (name, Labels::from_iter(group.cards))).collect(),
        })),
        (false, false) => Err(Problem::new(Code::InvalidDeck, message!("grpc-two-decks"))),
    }
}

fn category(message: pb::Category) -> Result<CategoryDocument, Problem> {
    let role = match message.role.try_into().map_err(|_| unknown("role"))? {
        pb::Role::Unspecified => None,
        pb::Role::Suspect => Some(CategoryRole::Suspect),
        pb::Role::Room => Some(CategoryRole::Room),
    };
    let mut cards: Vec<(Label, Vec<Label>)> =
        message.cards.into_iter().map(|it| (it.into(), Vec::new())).collect();
    for alias in message.aliases {
        // The search is bounded. A deck with more cards is refused later anyway.
        let card =
            cards.iter_mut().take(whodunit_core::limits::CARDS).find(|(name, _)| *name == &*alias.card);
        let stray = || Problem::new(Code::InvalidDeck, message!("grpc-alias-without-card"));
        card.ok_or_else(stray)?.1.push(alias.name.into());
    }
    Ok(CategoryDocument {
        hidden: size(message.hidden),
        ..CategoryDocument::new(message.name.into(), role, cards)
    })
}

fn player(message: pb::Player) -> PlayerDocument {
    PlayerDocument {
        name: message.name.into(),
        hand_size: size(message.hand_size),
        hand_sizes: (!message.hand_sizes.is_empty())
            .then(|| message.hand_sizes.into_iter().map(|size| size as usize).collect()),
        hand: list(message.hand, false),
    }
}

fn event(message: pb::Event) -> Result<EventDocument, Problem> {
    let kind = match message.r#type() {
        pb::EventType::Unspecified => return Err(unknown("type")),
        pb::EventType::Suggestion => EventKind::Suggestion,
        pb::EventType::Accusation => EventKind::Accusation,
        pb::EventType::Has => EventKind::Has,
        pb::EventType::Lacks => EventKind::Lacks,
        pb::EventType::HasOneOf => EventKind::HasOneOf,
        pb::EventType::Leaves => EventKind::Leaves,
        pb::EventType::Count => EventKind::Count,
    };
    Ok(EventDocument {
        kind,
        by: label(message.by),
        player: label(message.player),
        cards: list(message.cards, kind == EventKind::Leaves),
        card: label(message.card),
        min: size(message.min),
        max: size(message.max),
        refuted_by: label(message.refuted_by),
        shown: label(message.shown),
        skipped: message.skipped.into_iter().map(Label::from).collect(),
        responses: (!message.responses.is_empty())
            .then(|| message.responses.into_iter().map(response).collect()),
        correct: message.correct,
        seen_by: message.seen_by.map(|audience| audience.players.into_iter().map(Label::from).collect()),
        ignored: message.ignored,
    })
}

fn response(message: pb::Response) -> ResponseDocument {
    ResponseDocument { player: message.player.into(), showed: message.showed, card: label(message.card) }
}

pub(super) fn claim(message: pb::Claim) -> Result<ClaimDocument, Problem> {
    let kind = match message.r#type() {
        pb::ClaimType::Unspecified => {
            return Err(unknown("type").wrap(|problem| message!("grpc-in-claim", problem)));
        }
        pb::ClaimType::Has => ClaimKind::Has,
        pb::ClaimType::Lacks => ClaimKind::Lacks,
        pb::ClaimType::HasOneOf => ClaimKind::HasOneOf,
        pb::ClaimType::Solution => ClaimKind::Solution,
        pb::ClaimType::Count => ClaimKind::Count,
    };
    let (player, card, cards) = (label(message.player), label(message.card), list(message.cards, false));
    let given = (message.setup_only || !message.given.is_empty())
        .then(|| message.given.into_iter().map(|number| number as usize).collect());
    Ok(ClaimDocument { kind, player, card, cards, min: size(message.min), max: size(message.max), given })
}
