//! The published editions. Each is a file in `editions/`, which the build turns into a table.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use whodunit_messages::message;

use crate::{Answering, Card, Deck, Invalid, Role, is_spelling_of, limits, nearest};

struct Printing {
    id: &'static str,
    title: &'static str,
    language: &'static str,
    answering: Answering,
    players: RangeInclusive<usize>,
    has_face_up_leftovers: bool,
    /// Each group has the cards whose ids contain its name as a word.
    groups: &'static [&'static str],
    categories: &'static [PrintedCategory],
}

struct PrintedCategory {
    name: &'static str,
    role: Option<Role>,
    hidden: usize,
    cards: &'static [PrintedCard],
}

/// What an edition says about one of its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrintedCard {
    /// An id that never changes, and that the same card has in every edition.
    pub id: &'static str,
    /// The key of its picture.
    pub art: &'static str,
    /// The name on the card.
    pub name: &'static str,
    /// What players call it, such as `Plum`.
    pub short: &'static str,
    /// Its other names.
    pub aliases: &'static [&'static str],
}

const PRINTINGS: &[Printing] = &include!(concat!(env!("OUT_DIR"), "/editions.rs"));

static DECKS: [OnceLock<Arc<Deck>>; PRINTINGS.len()] = [const { OnceLock::new() }; PRINTINGS.len()];

/// A published edition. The default is the classic one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edition(usize);

impl Edition {
    /// Every edition.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PRINTINGS.len()).map(Self)
    }

    /// The edition with this id or title, however it is typed.
    pub fn find(id: &str) -> Result<Self, Invalid> {
        let found = Self::all().find(|edition| is_spelling_of(id, edition.id()));
        let has_title =
            |edition: &Self| [edition.title(), edition.short_title()].iter().any(|it| is_spelling_of(id, it));
        let found = found.or_else(|| Self::all().find(has_title));
        found.ok_or_else(|| {
            Invalid::unknown(id, nearest(id, Self::all().map(Self::id)), |name| {
                message!("unknown-edition", name)
            })
        })
    }

    fn printing(self) -> &'static Printing {
        &PRINTINGS[self.0]
    }

    /// The id, such as `classic-uk`.
    pub fn id(self) -> &'static str {
        self.printing().id
    }

    /// The name to show to people.
    pub fn title(self) -> &'static str {
        self.printing().title
    }

    /// The title without its part in brackets. Two editions may share it.
    pub fn short_title(self) -> &'static str {
        self.title().split(" (").next().unwrap_or_default()
    }

    /// The language of the cards, as a tag such as `de` or `pt-BR`.
    pub fn language(self) -> &'static str {
        self.printing().language
    }

    /// Who answers a suggestion, unless the table agrees otherwise.
    pub fn answering(self) -> Answering {
        self.printing().answering
    }

    /// How many players it is for.
    pub fn players(self) -> RangeInclusive<usize> {
        self.printing().players.clone()
    }

    /// Whether the cards that do not deal evenly lie face up, so that all hands have one size.
    pub fn has_face_up_leftovers(self) -> bool {
        self.printing().has_face_up_leftovers
    }

    /// What the edition says about each card, in deck order.
    pub fn cards(self) -> impl Iterator<Item = &'static PrintedCard> {
        self.printing().categories.iter().flat_map(|category| category.cards)
    }

    /// The cards.
    pub fn deck(self) -> Arc<Deck> {
        Arc::clone(
            DECKS[self.0].get_or_init(|| Arc::new(self.build().expect("the editions are valid decks"))),
        )
    }

    fn build(self) -> Result<Deck, Invalid> {
        let categories = self.printing().categories;
        let mut deck =
            Deck::new(categories.iter().map(|it| (it.name, it.cards.iter().map(|card| card.name))))?;
        deck.edition = Some(self);
        for (index, category) in categories.iter().enumerate() {
            category.role.map_or(Ok(()), |role| deck.set_role(index, role))?;
            deck.set_hidden(index, category.hidden)?;
        }
        for (index, card) in self.cards().enumerate() {
            card.aliases.iter().try_for_each(|alias| deck.add_alias(Card::new(index), alias))?;
        }
        for &group in self.printing().groups {
            let members =
                self.cards().enumerate().filter(|(_, card)| card.id.split('-').any(|it| it == group));
            deck.add_group(group, members.map(|(index, _)| Card::new(index)).collect())?;
        }
        Ok(deck)
    }
}
