//! The answers to a suggestion that is being entered.
//!
//! A form keeps only what its user entered. Answers that follow from the rules are worked out anew each time, so they
//! never go stale. The rest are open, and there is no event until they are given.

use serde::{Deserialize, Serialize};
use whodunit_core::{Answer, Answering, Asking, Card, CardSet, Event, Player, PlayerSet, Response, Setup};
use whodunit_format::{EventDocument, GameDocument, Label, Labels, Problem, ResponseDocument};

/// As an entered card: the player showed one, and the user does not know which.
const NOT_SEEN: &str = "?";

/// A suggestion, and what has been entered about its answers. In an entry, no `showed` means "not asked".
#[derive(Deserialize)]
pub(crate) struct AnswersRequest {
    /// The game before the suggestion. Of its events, only departures matter.
    game: GameDocument,
    /// Who asked, and the cards. Without `entered`, its answers are the ones to start from.
    suggestion: EventDocument,
    entered: Option<Vec<ResponseDocument>>,
    /// An entry to add. It replaces those that it overrules.
    add: Option<ResponseDocument>,
    /// Whether every player without an answer passed.
    rest_passed: bool,
    /// Whether each player's answer is entered and recorded by itself.
    detailed: bool,
}

/// The state of the answers.
#[derive(Serialize)]
pub(crate) struct Answers {
    /// What to give as `entered` next time.
    entered: Vec<ResponseDocument>,
    /// One for each player who may answer, in order.
    rows: Vec<Row>,
    /// The event, once no answer and no card is open.
    event: Option<EventDocument>,
    /// Whether the asker may look at a face-down card after this event.
    may_peek: bool,
}

#[derive(Serialize)]
struct Row {
    player: Label,
    /// `showed`, `passed` or `unasked`. `None` while it is open.
    said: Option<&'static str>,
    /// The card that was shown, or `?`. `None` while it is open.
    card: Option<Label>,
    /// Whether the notebook's owner sees a card that this player shows.
    is_seen: bool,
    /// The cards that this player may have shown.
    options: Labels,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Said {
    Unasked,
    Passed,
    Showed(Shown),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Open,
    NotSeen,
    Card(Card),
}

impl Said {
    fn has_shown(self) -> bool {
        matches!(self, Self::Showed(_))
    }

    fn response(self) -> Option<Response> {
        match self {
            Self::Unasked => None,
            Self::Passed => Some(Response::Passed),
            Self::Showed(Shown::Card(card)) => Some(Response::Showed(Some(card))),
            Self::Showed(Shown::Open | Shown::NotSeen) => Some(Response::Showed(None)),
        }
    }
}

impl AnswersRequest {
    pub(crate) fn run(self) -> Result<Answers, Problem> {
        let game = self.game.to_stored_game()?;
        let setup = &**game.setup();
        let Event::Suggestion { by, cards, answer } = self.suggestion.to_entry(setup)?.event else {
            return Ok(Answers { entered: Vec::new(), rows: Vec::new(), event: None, may_peek: false });
        };
        let players: Vec<Player> = setup.players_after(by).filter(|&it| !game.gone().contains(it)).collect();
        let entered = vec![None; players.len()];
        let mut turn = Turn { setup, by, cards, players, entered, detailed: self.detailed };
        match &self.entered {
            Some(entries) => entries.iter().for_each(|entry| turn.enter(entry, false)),
            None => turn.start_from(&answer, game.gone()),
        }
        if let Some(entry) = &self.add {
            turn.enter(entry, true);
        }
        Ok(turn.answers(self.rest_passed))
    }
}

struct Turn<'a> {
    setup: &'a Setup,
    by: Player,
    cards: CardSet,
    /// Those who may answer, in order. A *place* is an index into this list.
    players: Vec<Player>,
    entered: Vec<Option<Said>>,
    detailed: bool,
}

impl Turn<'_> {
    /// Whether the players answer in order until one shows a card.
    fn ends_at_first_card(&self) -> bool {
        self.setup.answering() == Answering::First && self.setup.asking() == Asking::InOrder
    }

    fn is_me(&self, place: usize) -> bool {
        self.setup.me() == Some(self.players[place])
    }

    fn is_seen(&self, place: usize) -> bool {
        self.is_me(place) || self.setup.me() == Some(self.by)
    }

    fn my_hand(&self) -> Option<CardSet> {
        self.setup.seat(self.setup.me()?).hand
    }

    /// The named cards in the owner's hand.
    fn held(&self) -> CardSet {
        self.my_hand().unwrap_or_default() & self.cards
    }

    fn forgotten(&self) -> CardSet {
        self.setup.forgotten_cards(self.cards)
    }

    /// Ignores an entry for someone who does not answer this asker.
    fn enter(&mut self, entry: &ResponseDocument, overrules: bool) {
        let is_named = |&player: &Player| self.setup.name_of(player) == entry.player.as_str();
        let Some(place) = self.players.iter().position(is_named) else { return };
        let said = match (entry.showed, entry.card.as_deref()) {
            (None, _) => Said::Unasked,
            (Some(false), _) => Said::Passed,
            (Some(true), Some(NOT_SEEN)) => Said::Showed(Shown::NotSeen),
            (Some(true), Some(name)) => {
                Said::Showed(self.setup.deck().named(name).map_or(Shown::Open, Shown::Card))
            }
            (Some(true), None) => Said::Showed(Shown::Open),
        };
        let had_shown = self.entered[place].is_some_and(Said::has_shown);
        if overrules && said.has_shown() && !had_shown && self.ends_at_first_card() {
            // Of the other entries, only who was skipped before this player still holds.
            for (other, entered) in self.entered.iter_mut().enumerate() {
                entered.take_if(|said| other > place || *said != Said::Unasked);
            }
        }
        if !(had_shown && said == Said::Showed(Shown::Open)) {
            self.entered[place] = Some(said);
        }
    }

    /// Enters a recorded answer, without the parts that follow from the rest: a correction may change those.
    fn start_from(&mut self, answer: &Answer, gone: PlayerSet) {
        self.entered.fill(Some(Said::Unasked));
        answer.for_each_response(self.setup, self.by, gone, |player, response| {
            let said = match response {
                Response::Passed => Said::Passed,
                Response::Showed(card) => Said::Showed(card.map_or(Shown::NotSeen, Shown::Card)),
            };
            if let Some(place) = self.players.iter().position(|&it| it == player) {
                self.entered[place] = Some(said);
            }
        });
        let is_essential =
            |place| self.entered[place] != self.implied(place).map(|said| self.with_card(place, said));
        let essential =
            (0..self.players.len()).map(|place| self.entered[place].filter(|_| is_essential(place)));
        self.entered = essential.collect();
    }

    /// What the rules and the entries say of a player who has no entry.
    fn implied(&self, place: usize) -> Option<Said> {
        let holds_one = self.is_me(place) && !self.held().is_empty();
        if self.setup.asking() == Asking::Anyone {
            let has_answer = self.entered.iter().flatten().any(|&said| said != Said::Unasked);
            return has_answer.then_some(Said::Unasked);
        }
        if !self.ends_at_first_card() {
            if holds_one {
                return Some(Said::Showed(Shown::Open));
            }
            let i_have_none = self.is_me(place) && self.my_hand().is_some() && self.forgotten().is_empty();
            let shown = self.entered.iter().flatten().filter(|said| said.has_shown()).count();
            let shown_by_me = (0..self.players.len())
                .any(|other| self.is_me(other) && self.entered[other].is_none() && !self.held().is_empty());
            let is_exhausted = shown + usize::from(shown_by_me) >= self.setup.suggestion_size();
            return (i_have_none || is_exhausted && !self.detailed).then_some(Said::Passed);
        }
        let shower = self.entered.iter().position(|said| said.is_some_and(Said::has_shown))?;
        if place > shower {
            return Some(Said::Unasked);
        }
        // An owner who holds a named card cannot have passed. The short form records the pass anyway, and the
        // report then shows the contradiction.
        (place < shower && !(holds_one && self.detailed)).then_some(Said::Passed)
    }

    /// Reopens a shown card that is no longer named, and settles one about which there is nothing to ask.
    fn with_card(&self, place: usize, said: Said) -> Said {
        let Said::Showed(shown) = said else { return said };
        let only_card = self.held().single().filter(|_| self.is_me(place) && self.forgotten().is_empty());
        Said::Showed(match shown {
            Shown::Card(card) if (self.cards | self.forgotten()).contains(card) => shown,
            Shown::NotSeen => shown,
            Shown::Card(_) | Shown::Open if self.is_seen(place) => only_card.map_or(Shown::Open, Shown::Card),
            Shown::Card(_) | Shown::Open => Shown::NotSeen,
        })
    }

    fn options(&self, place: usize) -> CardSet {
        let named = self.cards - self.setup.face_up();
        if !self.is_me(place) {
            return named - self.held();
        }
        // If the owner shows a card but holds none of those named, their hand was entered wrongly.
        if self.held().is_empty() && self.forgotten().is_empty() { named } else { self.held() }
    }

    fn said(&self, place: usize, rest_passed: bool) -> Option<Said> {
        let implied = self.implied(place);
        let may_pass = rest_passed && !(self.detailed && self.is_me(place) && !self.held().is_empty());
        let is_open = implied.is_none() || self.setup.asking() == Asking::Anyone;
        let said = self.entered[place].or(if may_pass && is_open { Some(Said::Passed) } else { implied })?;
        Some(self.with_card(place, said))
    }

    /// The answer in its shortest form, unless something is open.
    fn answer(&self, all: &[Option<Said>]) -> Option<Answer> {
        let all = all.iter().map(|said| said.filter(|&said| said != Said::Showed(Shown::Open)));
        let all: Vec<Said> = all.collect::<Option<_>>()?;
        let responses =
            self.players.iter().zip(&all).filter_map(|(&player, said)| Some((player, said.response()?)));
        let responses: Vec<(Player, Response)> = responses.collect();
        let shower = all.iter().position(|said| said.has_shown());
        let reached = shower.map_or(all.len(), |place| place + 1);
        let is_plain = responses.len() == reached && !all[..reached].contains(&Said::Unasked);
        if self.detailed || !is_plain || !self.ends_at_first_card() {
            return Some(Answer::Listed(responses));
        }
        let shown = if let Some(&(_, Response::Showed(card))) = responses.last() { card } else { None };
        Some(Answer::InOrder {
            refuter: shower.map(|place| self.players[place]),
            shown,
            skipped: PlayerSet::EMPTY,
        })
    }

    fn answers(mut self, rest_passed: bool) -> Answers {
        let (setup, deck, places) = (self.setup, self.setup.deck(), 0..self.players.len());
        let all: Vec<Option<Said>> = places.clone().map(|place| self.said(place, rest_passed)).collect();
        if rest_passed {
            for (entered, &said) in self.entered.iter_mut().zip(&all) {
                *entered = entered.or(said.filter(|&said| said == Said::Passed));
            }
        }
        let name = |place: usize| Label::from(setup.name_of(self.players[place]));
        let card = |said: Option<Said>| match said? {
            Said::Showed(Shown::Card(card)) => Some(Label::from(deck.name(card))),
            Said::Showed(Shown::NotSeen) => Some(NOT_SEEN.into()),
            Said::Showed(Shown::Open) | Said::Passed | Said::Unasked => None,
        };
        let row = |place: usize| Row {
            player: name(place),
            said: all[place].map(|said| match said {
                Said::Unasked => "unasked",
                Said::Passed => "passed",
                Said::Showed(_) => "showed",
            }),
            card: card(all[place]),
            is_seen: self.is_seen(place),
            options: Labels::of(
                deck,
                match all[place] {
                    // A card that is already recorded stays on offer, so that it can be corrected.
                    Some(Said::Showed(Shown::Card(card))) => self.options(place) | card,
                    _ => self.options(place),
                },
            ),
        };
        let entry = |place: usize| {
            let said = self.entered[place]?;
            let showed = (said != Said::Unasked).then_some(said.has_shown());
            Some(ResponseDocument { player: name(place), showed, card: card(Some(said)) })
        };
        let event =
            self.answer(&all).map(|answer| Event::Suggestion { by: self.by, cards: self.cards, answer });
        Answers {
            entered: places.clone().filter_map(entry).collect(),
            rows: places.map(row).collect(),
            event: event.map(|event| EventDocument::of(setup, &event.into())),
            may_peek: setup.peek() && all.iter().all(|&said| said == Some(Said::Passed)),
        }
    }
}
