//! The game document.

use serde::{Deserialize, Deserializer, Serialize};
#[cfg(feature = "openapi")]
use utoipa::PartialSchema;
#[cfg(feature = "openapi")]
use utoipa::openapi::schema::{Array, OneOfBuilder};
use whodunit_core::{Deck, Game, Player, SeatDraft, Setup, SetupDraft, limits};
use whodunit_messages::{Arg, message};

use super::names::{At, find_cards};
use crate::json::{Bounded, Either, quote};
use crate::{Code, DeckDocument, EventDocument, Label, Labels, Problem, Rules, Warning, lenient};

/// What one observer knows of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct GameDocument {
    /// The cards; the classic edition unless given.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub deck: DeckDocument,
    /// The players, in answering order.
    #[serde(deserialize_with = "players")]
    #[cfg_attr(feature = "openapi", schema(schema_with = players_schema, required = true))]
    pub players: Vec<PlayerDocument>,
    /// Whose record this is, unless a spectator's or a referee's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub me: Option<Label>,
    /// The whole hand of `me`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Labels>,
    /// The table's rules; the edition's unless given.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub rules: Rules,
    /// Leftover cards that everyone sees.
    #[serde(default, deserialize_with = "lenient::or_default", skip_serializing_if = "<[_]>::is_empty")]
    pub face_up: Labels,
    /// How many cards lie aside unseen.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    pub face_down: Option<usize>,
    /// What happened, in order. Events are numbered from 1.
    #[serde(default, deserialize_with = "events")]
    pub events: Vec<EventDocument>,
    /// What may have been misread in the text that this document was converted from. It is ignored on input.
    #[serde(default, deserialize_with = "lenient::discard", skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Warning>,
}

fn players<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<PlayerDocument>, D::Error> {
    Ok(Bounded::<_, { limits::PLAYERS }>::deserialize(from)?.0)
}

fn events<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<EventDocument>, D::Error> {
    let events = Option::<Bounded<_, { limits::EVENTS }>>::deserialize(from)?;
    Ok(events.map_or_else(Vec::new, |events| events.0))
}

#[cfg(feature = "openapi")]
/// The schema of a list of players.
pub fn players_schema() -> Array {
    let name_or_object = OneOfBuilder::new().item(Label::schema()).item(PlayerDocument::schema());
    let players = Array::builder().items(name_or_object);
    players.description(Some("The players, in answering order.")).build()
}

/// A player. A bare name stands for one with nothing else given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PlayerDocument {
    /// The name.
    pub name: Label,
    /// How many cards they hold; an even share unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand_size: Option<usize>,
    /// The sizes that are possible, if the deal leaves open who has a card more. They follow from the other sizes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand_sizes: Option<Vec<usize>>,
    /// Their whole hand, in a referee's record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Labels>,
}

impl<T: Into<Label>> From<T> for PlayerDocument {
    fn from(name: T) -> Self {
        Self { name: name.into(), hand_size: None, hand_sizes: None, hand: None }
    }
}

impl<'de> Deserialize<'de> for PlayerDocument {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Fields {
            name: Label,
            #[serde(default, deserialize_with = "lenient::number")]
            hand_size: Option<usize>,
            hand_sizes: Option<Bounded<usize, { limits::CARDS }>>,
            hand: Option<Labels>,
        }

        Ok(match Either::read(from, "name-or-object")? {
            Either::Text(name) => name.into(),
            Either::Object(Fields { name, hand_size, hand_sizes, hand }) => {
                Self { name, hand_size, hand_sizes: hand_sizes.map(|sizes| sizes.0), hand }
            }
        })
    }
}

impl GameDocument {
    /// Checks everything but the events.
    pub fn to_setup(&self) -> Result<Setup, Problem> {
        let deck = self.deck.to_deck().at("/deck")?;
        let mut draft = SetupDraft::new(deck, self.players.iter().map(|player| player.name.as_str()));
        for (index, (seat, player)) in draft.seats.iter_mut().zip(&self.players).enumerate() {
            player.fill(seat, &draft.deck).map_err(|problem| {
                let problem = problem.at(format_args!("/players/{index}/hand"));
                problem.wrap(|problem| message!("in-hand-of", player = quote(&player.name), problem))
            })?;
        }
        draft.face_up = find_cards(&draft.deck, &self.face_up).at("/face_up")?;
        draft.hand = self.hand.as_ref().map(|hand| find_cards(&draft.deck, hand)).transpose().at("/hand")?;
        if let Some(me) = &self.me {
            // An error in the list of players already has its pointer.
            let place =
                |problem: Problem| if problem.pointer.is_some() { problem } else { problem.at("/me") };
            draft.me = Some(draft.find_player(me).map_err(|invalid| place(invalid.into()))?);
        }
        draft.face_down = self.face_down.unwrap_or(0);
        self.rules.apply_to(&mut draft);
        let setup = Setup::new(draft)?;
        setup.players().zip(&self.players).try_for_each(|(seat, player)| player.check_sizes(&setup, seat))?;
        Ok(setup)
    }

    /// Checks the whole game.
    pub fn to_game(&self) -> Result<Game, Problem> {
        let game = self.to_stored_game()?;
        crate::size::check(&game).at("/events").map(|()| game)
    }

    /// Like [`GameDocument::to_game`], without the limit on its expanded size, which older stored games may exceed.
    pub fn to_stored_game(&self) -> Result<Game, Problem> {
        let mut game = Game::new(self.to_setup()?);
        game.reserve(self.events.len()).at("/events")?;
        for (index, event) in self.events.iter().enumerate() {
            event
                .append_to(&mut game)
                .map_err(|problem| problem.in_event(index + 1).at(format_args!("/events/{index}")))?;
        }
        Ok(game)
    }
}

impl PlayerDocument {
    fn fill(&self, seat: &mut SeatDraft, deck: &Deck) -> Result<(), Problem> {
        seat.hand_size = match self.hand_sizes.as_deref() {
            Some(&[only]) => self.hand_size.or(Some(only)),
            _ => self.hand_size,
        };
        seat.hand = self.hand.as_ref().map(|hand| find_cards(deck, hand)).transpose()?;
        Ok(())
    }

    /// Refuses `hand_sizes` that leave out a size which the deal could give.
    fn check_sizes(&self, setup: &Setup, seat: Player) -> Result<(), Problem> {
        let sizes = setup.sizes_of(seat.into());
        match &self.hand_sizes {
            Some(stated) if !sizes.clone().all(|size| stated.contains(&size)) => {
                let (stated, sizes) = (Arg::list(stated.iter().copied()), Arg::list(sizes));
                let message = message!("hand-sizes-not-dealt", player = setup.name_of(seat), stated, sizes);
                Err(Problem::new(Code::InvalidSetup, message)
                    .at(format_args!("/players/{}/hand_sizes", seat.index())))
            }
            _ => Ok(()),
        }
    }
}

/// The game before its first event, spelt out in full.
impl From<&Setup> for GameDocument {
    fn from(setup: &Setup) -> Self {
        let deck = setup.deck();
        let hand = |player: Player| setup.seat(player).hand.map(|hand| Labels::of(deck, hand));
        let is_open = |player: Player| setup.seat(player).may_have_extra;
        let describe = |player: Player| PlayerDocument {
            name: setup.name_of(player).into(),
            hand_size: (!is_open(player)).then(|| setup.seat(player).hand_size),
            hand_sizes: is_open(player).then(|| setup.sizes_of(player.into()).collect()),
            hand: hand(player).filter(|_| Some(player) != setup.me()),
        };
        Self {
            deck: (&**deck).into(),
            players: setup.players().map(describe).collect(),
            me: setup.me().map(|me| setup.name_of(me).into()),
            hand: setup.me().and_then(hand),
            rules: Rules::of(setup),
            face_up: Labels::of(deck, setup.face_up()),
            face_down: Some(setup.size_of(whodunit_core::Holder::FaceDown)).filter(|&count| count > 0),
            events: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

/// The game spelt out in full.
impl From<&Game> for GameDocument {
    fn from(game: &Game) -> Self {
        let events = game.entries().iter().map(|entry| EventDocument::of(game.setup(), entry)).collect();
        Self { events, ..Self::from(&**game.setup()) }
    }
}
