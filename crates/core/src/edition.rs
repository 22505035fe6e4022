//! The published editions, and the other names that their cards go by.

use std::sync::{Arc, LazyLock};

use crate::{Answering, Deck, Invalid, nearest, same_name};

struct Printing {
    id: &'static str,
    title: &'static str,
    answering: Answering,
    /// Each category's cards, separated by commas.
    suspects: &'static str,
    weapons: &'static str,
    rooms: &'static str,
}

const CLASSIC: Printing = Printing {
    id: "classic",
    title: "Classic",
    answering: Answering::First,
    suspects: "Miss Scarlet, Colonel Mustard, Mrs. White, Mr. Green, Mrs. Peacock, Professor Plum",
    weapons: "Candlestick, Knife, Lead Pipe, Revolver, Rope, Wrench",
    rooms: "Kitchen, Ballroom, Conservatory, Billiard Room, Library, Study, Hall, Lounge, Dining Room",
};

const PRINTINGS: [Printing; 5] = [
    CLASSIC,
    Printing {
        id: "classic-uk",
        title: "Classic (UK)",
        suspects: "Miss Scarlett, Colonel Mustard, Mrs. White, Reverend Green, Mrs. Peacock, Professor Plum",
        weapons: "Candlestick, Dagger, Lead Piping, Revolver, Rope, Spanner",
        ..CLASSIC
    },
    Printing {
        id: "2016",
        title: "2016 edition",
        suspects: "Miss Scarlet, Colonel Mustard, Dr. Orchid, Mr. Green, Mrs. Peacock, Professor Plum",
        ..CLASSIC
    },
    Printing {
        id: "2023",
        title: "2023 edition",
        suspects: "Miss Scarlett, Colonel Mustard, Chef White, Mayor Green, Solicitor Peacock, Professor Plum",
        ..CLASSIC
    },
    Printing {
        id: "master-detective",
        title: "Master Detective",
        answering: Answering::Everyone,
        suspects: "Miss Scarlet, Colonel Mustard, Mrs. White, Mr. Green, Mrs. Peacock, Professor Plum, \
                   Miss Peach, Monsieur Brunette, Madame Rose, Sergeant Gray",
        weapons: "Candlestick, Knife, Lead Pipe, Revolver, Rope, Wrench, Poison, Horseshoe",
        rooms: "Carriage House, Conservatory, Kitchen, Trophy Room, Dining Room, Drawing Room, Gazebo, \
                Courtyard, Fountain, Library, Billiard Room, Studio",
    },
];

/// Names for one and the same card. Dr. Orchid took Mrs. White's place but is another card.
const SYNONYMS: &[&[&str]] = &[
    &["Miss Scarlet", "Miss Scarlett", "Ms. Scarlet", "Ms. Scarlett", "Scarlet", "Scarlett"],
    &["Colonel Mustard", "Col. Mustard", "Mustard"],
    &["Mrs. White", "Chef White", "White"],
    &["Mr. Green", "Reverend Green", "Rev. Green", "Mayor Green", "Green"],
    &["Mrs. Peacock", "Solicitor Peacock", "Peacock"],
    &["Professor Plum", "Prof. Plum", "Plum"],
    &["Dr. Orchid", "Doctor Orchid", "Orchid"],
    &["Miss Peach", "Peach"],
    &["Monsieur Brunette", "M. Brunette", "Brunette"],
    &["Madame Rose", "Mme. Rose", "Rose"],
    &["Sergeant Gray", "Sergeant Grey", "Sgt. Gray", "Sgt. Grey", "Gray", "Grey"],
    &["Candlestick", "Candle"],
    &["Knife", "Dagger"],
    &["Lead Pipe", "Lead Piping", "Pipe"],
    &["Revolver", "Pistol", "Gun"],
    &["Wrench", "Spanner"],
    &["Billiard Room", "Billiards Room", "Billiard", "Billiards"],
    &["Dining Room", "Dining"],
    &["Trophy Room", "Trophy"],
    &["Drawing Room", "Drawing"],
    &["Carriage House", "Carriage"],
];

static DECKS: LazyLock<Vec<Arc<Deck>>> = LazyLock::new(|| Edition::all().map(build).map(Arc::new).collect());

fn build(edition: Edition) -> Deck {
    let Printing { suspects, weapons, rooms, .. } = edition.printing();
    let categories = [("suspect", suspects), ("weapon", weapons), ("room", rooms)]
        .map(|(name, cards)| (name, cards.split(", ").collect::<Vec<_>>().into_iter()));
    let mut deck = Deck::new(categories).expect("the editions are valid decks");
    deck.edition = Some(edition);
    for card in deck.cards() {
        let synonyms = SYNONYMS.iter().find(|names| names.contains(&deck.name(card).as_str()));
        synonyms.into_iter().copied().flatten().for_each(|alias| deck.add_alias(alias, card));
    }
    deck
}

/// A published edition. The default is the classic one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edition(usize);

impl Edition {
    /// Every edition.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PRINTINGS.len()).map(Self)
    }

    /// The edition with this id, however it is typed.
    pub fn find(id: &str) -> Result<Self, Invalid> {
        let found = Self::all().find(|edition| same_name(edition.id(), id));
        found.ok_or_else(|| Invalid::unknown("edition", id, nearest(id, Self::all().map(Self::id))))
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

    /// Who answers a suggestion, unless the table agrees otherwise.
    pub fn answering(self) -> Answering {
        self.printing().answering
    }

    /// The cards.
    pub fn deck(self) -> Arc<Deck> {
        Arc::clone(&DECKS[self.0])
    }
}
