//! A deck: named cards in named categories.

use std::sync::OnceLock;

use foldhash::{HashMap, HashMapExt};
use whodunit_messages::{Arg, message};

use crate::group::GroupNames;
use crate::loose::{LooseNames, Matching, without_article};
use crate::name::{UniqueNames, adds_mark, key, nearest_by_spelling, new_key};
use crate::{Card, CardSet, Edition, Fault, Group, Invalid, Name, limits, printable};

/// What a category is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// People, who have pawns.
    Suspect,
    /// Places, which a player must reach to name them.
    Room,
}

/// A kind of card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    /// The name, such as `weapon`.
    pub name: Name,
    /// The cards.
    pub cards: CardSet,
    /// How many of them the envelope holds.
    pub hidden: usize,
    /// What it is on the board. No two categories have the same role.
    pub role: Option<Role>,
}

/// The cards of a game.
#[derive(Clone, Debug)]
pub struct Deck {
    pub(crate) edition: Option<Edition>,
    categories: Vec<Category>,
    names: Vec<Name>,
    aliases: Vec<(Card, Name)>,
    groups: Vec<Group>,
    cards: CardSet,
    /// The names and aliases as they are spelt, which are found without making a key.
    by_spelling: HashMap<Name, Card>,
    /// The keys of names and aliases. Made when first needed: most input uses the deck's own spellings.
    by_key: OnceLock<HashMap<Name, Card>>,
    /// Made when a name is first found in no other way.
    loose: OnceLock<LooseNames>,
    /// Made when a name is first found to be no card's.
    group_names: OnceLock<GroupNames>,
}

impl PartialEq for Deck {
    fn eq(&self, other: &Self) -> bool {
        (self.edition, &self.categories, &self.names, &self.aliases, &self.groups)
            == (other.edition, &other.categories, &other.names, &other.aliases, &other.groups)
    }
}

impl Eq for Deck {}

impl Deck {
    /// A deck of the given categories, each a name and its cards' names.
    pub fn new<'a, Names>(categories: impl IntoIterator<Item = (&'a str, Names)>) -> Result<Self, Invalid>
    where
        Names: ExactSizeIterator<Item = &'a str>,
    {
        let categories: Vec<(&str, Names)> = categories.into_iter().collect();
        let size: usize = categories.iter().map(|(_, cards)| cards.len()).sum();
        if categories.is_empty() {
            return Err(Invalid::new(Fault::BadDeck, "/categories", message!("deck-without-categories")));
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
            aliases: Vec::new(),
            groups: Vec::new(),
            cards: CardSet::EMPTY,
            by_spelling: HashMap::with_capacity(size),
            by_key: OnceLock::new(),
            loose: OnceLock::new(),
            group_names: OnceLock::new(),
        };
        let mut taken = [categories.len(), size].map(UniqueNames::with_capacity);
        categories.into_iter().try_for_each(|(name, cards)| deck.add_category(name, cards, &mut taken))?;
        Ok(deck)
    }

    fn add_category<'a>(
        &mut self,
        name: &str,
        names: impl Iterator<Item = &'a str>,
        [taken_by_categories, taken_by_cards]: &mut [UniqueNames; 2],
    ) -> Result<(), Invalid> {
        let number = self.categories.len();
        let at = |field: &str| format!("/categories/{number}/{field}");
        if taken_by_categories
            .insert(name, |earlier| &self.categories[earlier].name, || at("name"))?
            .is_some()
        {
            let message = message!("duplicate-category", name);
            return Err(Invalid::new(Fault::BadName, at("name"), message));
        }
        let mut cards = CardSet::EMPTY;
        for (index, card_name) in names.enumerate() {
            let pointer = || at(&format!("cards/{index}"));
            let card = Card::new(self.names.len());
            if let Some(earlier) =
                taken_by_cards.insert(card_name, |earlier| &self.names[earlier], pointer)?
            {
                let message =
                    message!("duplicate-card-name", first = self.names[earlier].as_str(), second = card_name);
                return Err(Invalid::new(Fault::BadName, pointer(), message));
            }
            self.names.push(card_name.into());
            self.by_spelling.insert(card_name.into(), card);
            cards |= card;
        }
        if cards.is_empty() {
            let message = message!("empty-category", name);
            return Err(Invalid::new(Fault::BadDeck, at("cards"), message));
        }
        self.cards |= cards;
        self.categories.push(Category { name: name.into(), cards, hidden: 1, role: None });
        Ok(())
    }

    /// Gives `card`, which must be one of the deck's, another name. An error has no pointer.
    pub fn add_alias(&mut self, card: Card, alias: &str) -> Result<(), Invalid> {
        if self.aliases.len() == limits::ALIASES {
            return Err(Invalid::too_many("aliases", limits::ALIASES + 1, limits::ALIASES, ""));
        }
        let key = new_key(alias, String::new)?;
        let mut by_key = self.by_key.take().unwrap_or_else(|| self.keys_of_names());
        let owner = *by_key.entry(key).or_insert(card);
        self.by_key = by_key.into();
        if owner != card {
            let message = message!(
                "duplicate-alias",
                alias,
                first = self.name(owner).as_str(),
                second = self.name(card).as_str()
            );
            return Err(Invalid::new(Fault::BadName, "", message));
        }
        self.by_spelling.insert(alias.into(), card);
        self.aliases.push((card, alias.into()));
        self.loose.take();
        Ok(())
    }

    /// Names a group of the deck's `cards`, after all aliases are added. An error has no pointer.
    pub fn add_group(&mut self, name: &str, cards: CardSet) -> Result<(), Invalid> {
        if self.groups.len() == limits::GROUPS {
            return Err(Invalid::too_many("groups", limits::GROUPS + 1, limits::GROUPS, ""));
        }
        let own = new_key(name, String::new)?;
        if let Some(&card) = self.by_key().get(&own) {
            let message = message!("group-named-like-card", name, card = self.name(card).as_str());
            return Err(Invalid::new(Fault::BadName, "", message));
        }
        if self.all_groups().any(|group| key(&group.name) == own) {
            return Err(Invalid::new(Fault::BadName, "", message!("duplicate-group", name)));
        }
        if cards.is_empty() || !cards.is_subset(self.cards) {
            return Err(Invalid::new(Fault::BadDeck, "", message!("empty-group", name)));
        }
        // The keys of a JSON object have no order, so that of the groups must not tell two decks apart.
        let index = self.groups.partition_point(|group| group.name.as_str() < name);
        self.groups.insert(index, Group { name: name.into(), cards });
        self.group_names.take();
        Ok(())
    }

    /// The groups, in the order of their names.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The groups, and the categories as groups.
    fn all_groups(&self) -> impl Iterator<Item = Group> {
        let categories = self.categories.iter().map(|it| Group { name: it.name.clone(), cards: it.cards });
        categories.chain(self.groups.iter().cloned())
    }

    fn group_names(&self) -> &GroupNames {
        self.group_names.get_or_init(|| GroupNames::new(self.all_groups()))
    }

    /// The cards of the group or category that `name` stands for, unless it is a card's name. It may be a plural, or
    /// several names for the cards that are in all of those groups, such as "red diamonds".
    pub fn group(&self, name: &str) -> Option<CardSet> {
        let names = self.group_names();
        let cards = names.described(name).filter(|_| self.named(name).is_none())?;
        // "Rooms" may be the plural of a category, or a word of the card "Tea Rooms".
        let fits_other_card =
            || self.loosely_matching(name, Matching::Words).single().is_some_and(|it| cards != it.into());
        (names.named(name).is_some() || !fits_other_card()).then_some(cards)
    }

    /// Gives a role to the category at `index`, which must be one of the deck's. An error has no pointer.
    pub fn set_role(&mut self, index: usize, role: Role) -> Result<(), Invalid> {
        if let Some(other) = self.category_with(role) {
            let message = message!("duplicate-role", category = other.name.as_str());
            return Err(Invalid::new(Fault::BadDeck, "", message));
        }
        self.categories[index].role = Some(role);
        Ok(())
    }

    /// Hides `hidden` cards of the category at `index`, which must be one of the deck's. An error has no pointer.
    pub fn set_hidden(&mut self, index: usize, hidden: usize) -> Result<(), Invalid> {
        let category = &mut self.categories[index];
        let cards = category.cards.len();
        if !(1..=cards).contains(&hidden) {
            let message = message!("hidden-out-of-range", category = category.name.as_str(), hidden, cards);
            return Err(Invalid::new(Fault::BadDeck, "", message));
        }
        category.hidden = hidden;
        Ok(())
    }

    /// How many cards the envelope holds.
    #[inline]
    pub fn hidden(&self) -> usize {
        self.categories.iter().map(|category| category.hidden).sum()
    }

    /// The category that has `role`, if one has.
    pub fn category_with(&self, role: Role) -> Option<&Category> {
        self.categories.iter().find(|category| category.role == Some(role))
    }

    /// The other names of `card`.
    pub fn aliases(&self, card: Card) -> impl Iterator<Item = &Name> {
        self.aliases.iter().filter(move |(owner, _)| *owner == card).map(|(_, alias)| alias)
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

    /// The names of `cards`, as a list for a message.
    pub fn names(&self, cards: CardSet) -> Arg {
        Arg::list(cards.iter().map(|card| self.name(card)))
    }

    /// The category of `card`, which must be one of the deck's cards.
    pub fn category_of(&self, card: Card) -> &Category {
        let index = self.categories.iter().take_while(|category| !category.cards.contains(card)).count();
        &self.categories[index]
    }

    /// The card that `name` stands for: the one that it [names](Self::named), or else the only one that it
    /// [fits](Self::fitting).
    #[inline]
    pub fn find(&self, name: &str) -> Result<Card, Invalid> {
        self.named(name).or_else(|| self.fitting(name).single()).ok_or_else(|| self.refuse(name))
    }

    /// The card that has this name or alias, whatever the letter case, spacing and punctuation.
    #[inline]
    pub fn named(&self, name: &str) -> Option<Card> {
        self.by_spelling.get(name).copied().or_else(|| self.named_by_key(name))
    }

    fn named_by_key(&self, name: &str) -> Option<Card> {
        self.by_key().get(&key(name)).copied().filter(|&card| !self.adds_mark(name, card))
    }

    fn by_key(&self) -> &HashMap<Name, Card> {
        self.by_key.get_or_init(|| self.keys_of_names())
    }

    fn keys_of_names(&self) -> HashMap<Name, Card> {
        self.cards.iter().map(|card| (key(self.name(card)), card)).collect()
    }

    /// The cards that `name` could mean, as words of their names, after an article or without accents.
    pub fn fitting(&self, name: &str) -> CardSet {
        self.fitting_by(name, Matching::Words)
    }

    /// Like [`Deck::fitting`], where a word may also be cut short to three letters or more.
    pub fn fitting_abbreviation(&self, name: &str) -> CardSet {
        self.fitting_by(name, Matching::Prefixes)
    }

    fn fitting_by(&self, name: &str, matching: Matching) -> CardSet {
        let cards = self.loosely_matching(name, matching).iter();
        let cards: CardSet = cards.filter(|&card| !self.adds_mark(name, card)).collect();
        // A group's name is never taken for the one card that happens to have that word in its own.
        let is_group = || self.group_meant(name).is_some_and(|group| group != cards);
        if cards.single().is_some() && is_group() { CardSet::EMPTY } else { cards }
    }

    /// The cards of the group that `name` may mean, even after an article.
    fn group_meant(&self, name: &str) -> Option<CardSet> {
        let mut spellings = [name, without_article(name)].into_iter();
        let cards = spellings.find_map(|name| self.group_names().described(name));
        cards.filter(|_| self.named(without_article(name)).is_none())
    }

    /// Whether `typed` has a meaningful mark that no name of `card` accounts for.
    fn adds_mark(&self, typed: &str, card: Card) -> bool {
        [self.name(card)].into_iter().chain(self.aliases(card)).all(|name| adds_mark(typed, name))
    }

    fn loosely_matching(&self, name: &str, matching: Matching) -> CardSet {
        let loose = self.loose.get_or_init(|| {
            let mut loose = LooseNames::default();
            self.cards.iter().for_each(|card| loose.add(card, self.name(card), false));
            self.aliases.iter().for_each(|(card, alias)| loose.add(*card, alias, true));
            loose
        });
        loose.find(
            name,
            matching,
            self.category_with(Role::Suspect).map_or(CardSet::EMPTY, |suspects| suspects.cards),
        )
    }

    /// Why `name` stands for no one card.
    #[cold]
    fn refuse(&self, name: &str) -> Invalid {
        let name: String = name.chars().take(limits::NAME_CHARS).collect();
        let (typed, fitting) = (printable(&name), self.loosely_matching(&name, Matching::Words));
        if fitting.has_several() {
            let suggestions: Vec<Name> = fitting.iter().map(|card| self.name(card).clone()).collect();
            let message = message!(
                "ambiguous-card",
                name = &*typed,
                cards = suggestions.iter().map(Name::as_str).collect::<Vec<_>>()
            );
            return Invalid { suggestions, ..Invalid::new(Fault::UnknownName, "", message) };
        }
        if self.group_meant(&name).is_some() {
            return Invalid::new(Fault::UnknownName, "", message!("group-is-no-card", name = &*typed));
        }
        if !fitting.is_empty() && adds_mark(&name, "") {
            let message = message!("marked-card", name = &*typed);
            return Invalid::new(Fault::UnknownName, "", message);
        }
        let known = self.by_key().iter().map(|(key, &card)| (key.clone(), self.name(card).as_str()));
        let similar = nearest_by_spelling(without_article(&name), known);
        let mut invalid = Invalid::unknown(&name, similar, |name| message!("unknown-card", name));
        // A stray letter is no sign of Black Vienna, whose agents answer to theirs.
        let others = || Edition::all().filter(|_| self.edition.is_some() && name.chars().count() > 1);
        let owner = others().find(|edition| edition.deck().named(&name).is_some());
        if let Some(edition) =
            owner.or_else(|| others().find(|it| it.deck().fitting(&name).single().is_some()))
        {
            invalid.message =
                message!("card-of-other-edition", problem = invalid.message, edition = edition.id());
        }
        invalid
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
