//! A deck: named cards in named categories.

use foldhash::{HashMap, HashMapExt};

use crate::name::{key, nearest_by_spelling, new_key};
use crate::{Card, CardSet, Edition, Fault, Invalid, Name, limits};

/// A kind of card, of which the envelope holds one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Category {
    /// The name, such as `weapon`.
    pub name: Name,
    /// The cards.
    pub cards: CardSet,
}

/// The cards of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    pub(crate) edition: Option<Edition>,
    categories: Vec<Category>,
    names: Vec<Name>,
    cards: CardSet,
    by_key: HashMap<Name, Card>,
    /// The deck's own spellings, which most input uses: they are found without making a key.
    by_spelling: HashMap<Name, Card>,
}

impl Deck {
    /// A deck of the given categories, each a name and its cards' names.
    pub fn new<'a, Names>(categories: impl IntoIterator<Item = (&'a str, Names)>) -> Result<Self, Invalid>
    where
        Names: ExactSizeIterator<Item = &'a str>,
    {
        let categories: Vec<(&str, Names)> = categories.into_iter().collect();
        let size: usize = categories.iter().map(|(_, cards)| cards.len()).sum();
        if categories.is_empty() {
            return Err(Invalid::new(Fault::BadDeck, "/categories", "A deck needs at least one category."));
        }
        if categories.len() > limits::CATEGORIES {
            return Err(Invalid::too_many("categories", categories.len(), limits::CATEGORIES, "/categories"));
        }
        if size > limits::CARDS {
            return Err(Invalid::too_many("cards", size, limits::CARDS, "/categories"));
        }
        let mut deck = Self {
            edition: None,
            categories: Vec::with_capacity(categories.len()),
            names: Vec::with_capacity(size),
            cards: CardSet::EMPTY,
            by_key: HashMap::with_capacity(size),
            by_spelling: HashMap::with_capacity(size),
        };
        categories.into_iter().try_for_each(|(name, cards)| deck.add_category(name, cards))?;
        Ok(deck)
    }

    fn add_category<'a>(&mut self, name: &str, names: impl Iterator<Item = &'a str>) -> Result<(), Invalid> {
        let number = self.categories.len();
        let at = |field: &str| format!("/categories/{number}/{field}");
        let category_key = new_key(name, || at("name"))?;
        if self.categories.iter().any(|earlier| key(&earlier.name) == category_key) {
            let detail = format!("Two categories are called \"{name}\".");
            return Err(Invalid::new(Fault::BadName, at("name"), detail));
        }
        let mut cards = CardSet::EMPTY;
        for (index, card_name) in names.enumerate() {
            let pointer = || at(&format!("cards/{index}"));
            let card = Card::new(self.names.len());
            if let Some(twin) = self.by_key.insert(new_key(card_name, pointer)?, card) {
                let detail =
                    format!("The cards \"{}\" and \"{card_name}\" have the same name.", self.name(twin));
                return Err(Invalid::new(Fault::BadName, pointer(), detail));
            }
            self.by_spelling.insert(card_name.into(), card);
            self.names.push(card_name.into());
            cards |= card;
        }
        if cards.is_empty() {
            let detail = format!("The category \"{name}\" has no cards.");
            return Err(Invalid::new(Fault::BadDeck, at("cards"), detail));
        }
        self.cards |= cards;
        self.categories.push(Category { name: name.into(), cards });
        Ok(())
    }

    pub(crate) fn add_alias(&mut self, alias: &str, card: Card) {
        self.by_key.entry(key(alias)).or_insert(card);
    }

    /// The edition, unless this is a custom deck.
    pub fn edition(&self) -> Option<Edition> {
        self.edition
    }

    /// The categories, in order.
    #[inline]
    pub fn categories(&self) -> &[Category] {
        &self.categories
    }

    /// Every card.
    #[inline]
    pub fn cards(&self) -> CardSet {
        self.cards
    }

    /// The deck's spelling of `card`, which must be one of its cards.
    #[inline]
    pub fn name(&self, card: Card) -> &Name {
        &self.names[card.index()]
    }

    /// The category of `card`, which must be one of the deck's cards.
    pub fn category_of(&self, card: Card) -> &Category {
        let index = self.categories.iter().take_while(|category| !category.cards.contains(card)).count();
        &self.categories[index]
    }

    /// The card that `name` stands for, however it is typed.
    #[inline]
    pub fn find(&self, name: &str) -> Result<Card, Invalid> {
        let found = self.by_spelling.get(name).or_else(|| self.by_key.get(&key(name)));
        found.copied().ok_or_else(|| {
            let known = self.by_key.iter().map(|(key, &card)| (key.clone(), self.name(card).as_str()));
            Invalid::unknown("card", name, nearest_by_spelling(name, known))
        })
    }

    /// All cards of the categories of which `named` has none: what a forgotten card could be.
    #[inline]
    pub fn unnamed_categories(&self, named: CardSet) -> CardSet {
        self.categories
            .iter()
            .map(|category| category.cards)
            .filter(|cards| !cards.intersects(named))
            .collect()
    }
}
