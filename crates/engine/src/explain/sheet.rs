//! A detective's sheet: ticks and crosses, with no reasons.

use whodunit_core::{CardSet, Fact, Holder, PerHolder, Player, Setup};

use super::step::{Conclusion, Place, SizeSource, UnseenAnswer};

/// Ticks or crosses for some cards in one holder's column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Marks {
    pub(super) holder: Holder,
    pub(super) cards: CardSet,
    pub(super) held: bool,
}

impl Marks {
    pub(super) fn has(holder: Holder, cards: impl Into<CardSet>) -> Self {
        Self { holder, cards: cards.into(), held: true }
    }

    pub(super) fn lacks(holder: Holder, cards: impl Into<CardSet>) -> Self {
        Self { holder, cards: cards.into(), held: false }
    }

    /// The marks that say the same as `fact`, if any do.
    pub(super) fn of(fact: Fact) -> Option<Self> {
        match fact {
            Fact::Has(holder, cards) => Some(Self::has(holder, cards)),
            Fact::Lacks(holder, cards) => Some(Self::lacks(holder, cards)),
            Fact::AtLeast(..) | Fact::FewerThan(..) => None,
        }
    }

    pub(super) fn fact(self) -> Fact {
        if self.held { Fact::Has(self.holder, self.cards) } else { Fact::Lacks(self.holder, self.cards) }
    }

    pub(super) fn on(self, cards: impl Into<CardSet>) -> Self {
        Self { cards: cards.into(), ..self }
    }

    /// The other mark in each of the same cells.
    pub(super) fn flipped(self) -> Self {
        Self { held: !self.held, ..self }
    }

    /// The cards of `wanted` whose marks follow from these.
    pub(super) fn supply(self, wanted: Self) -> CardSet {
        let follows =
            if self.holder == wanted.holder { self.held == wanted.held } else { self.held && !wanted.held };
        if follows { self.cards & wanted.cards } else { CardSet::EMPTY }
    }
}

impl From<Marks> for Conclusion {
    fn from(marks: Marks) -> Self {
        Self::Fact(marks.fact())
    }
}

/// A tick crosses the card off for everyone else at once, as players do.
#[derive(Clone)]
pub(super) struct Sheet<'a> {
    pub(super) setup: &'a Setup,
    has: PerHolder<CardSet>,
    lacks: PerHolder<CardSet>,
    /// What steps have concluded or supposed that no marks can express.
    pub(super) notes: Vec<Conclusion>,
}

impl<'a> Sheet<'a> {
    pub(super) fn blank(setup: &'a Setup) -> Self {
        Self { setup, has: PerHolder::default(), lacks: PerHolder::default(), notes: Vec::new() }
    }

    pub(super) fn has(&self, holder: Holder) -> CardSet {
        self.has[holder]
    }

    /// The cards with neither mark.
    pub(super) fn open(&self, holder: Holder) -> CardSet {
        self.setup.deck().cards() - self.has[holder] - self.lacks[holder]
    }

    pub(super) fn open_cells(&self) -> usize {
        self.setup.holders().map(|holder| self.open(holder).len()).sum()
    }

    /// The cards of `marks` that are so marked already.
    pub(super) fn shown(&self, marks: Marks) -> CardSet {
        marks.cards & if marks.held { self.has[marks.holder] } else { self.lacks[marks.holder] }
    }

    pub(super) fn mark(&mut self, Marks { holder, cards, held }: Marks) {
        if held {
            self.has[holder] |= cards;
            self.setup
                .holders()
                .filter(|&other| other != holder)
                .for_each(|other| self.lacks[other] |= cards);
        } else {
            self.lacks[holder] |= cards;
        }
    }

    /// The fact that `player`, whose hand size is open, has the `larger` size or the smaller one.
    pub(super) fn size_fact(&self, player: Player, larger: bool) -> Fact {
        let size = self.setup.seat(player).hand_size as u8 + 1;
        let fact = if larger { Fact::AtLeast } else { Fact::FewerThan };
        fact(player.into(), self.setup.deck().cards(), size)
    }

    pub(super) fn has_note(&self, fact: Fact) -> bool {
        self.notes.contains(&Conclusion::Fact(fact))
    }

    /// Every place, with the `largest` size that it may have or else the smallest.
    pub(super) fn places(&self, largest: bool) -> Vec<Place> {
        let place = |holder, scope: CardSet, (size, size_source)| Place {
            holder,
            scope,
            size,
            size_source,
            held: self.has(holder) & scope,
            candidates: self.open(holder) & scope,
        };
        let deck = self.setup.deck();
        let envelope = (deck.categories().iter())
            .map(|category| place(Holder::Envelope, category.cards, (category.hidden, SizeSource::Setup)));
        let others = self.setup.holders().filter(|&holder| holder != Holder::Envelope);
        envelope.chain(others.map(|holder| place(holder, deck.cards(), self.size(holder, largest)))).collect()
    }

    fn size(&self, holder: Holder, largest: bool) -> (usize, SizeSource) {
        let (fewest, most) = self.setup.sizes_of(holder).into_inner();
        let Some(player) = holder.player().filter(|_| fewest < most) else {
            return (fewest, SizeSource::Setup);
        };
        let settled = self.size_fact(player, !largest);
        match (self.has_note(settled), largest) {
            (true, true) => (fewest, SizeSource::Step(settled)),
            (true, false) => (most, SizeSource::Step(settled)),
            (false, true) => (most, SizeSource::AtMost),
            (false, false) => (fewest, SizeSource::AtLeast),
        }
    }
}

impl UnseenAnswer {
    /// The crosses that leave only the candidates.
    pub(super) fn crosses(&self) -> Marks {
        Marks::lacks(self.holder, self.cards - self.candidates)
    }
}

impl Place {
    /// The note that gives its size, if one does.
    pub(super) fn note(&self) -> Option<Conclusion> {
        match self.size_source {
            SizeSource::Step(fact) => Some(Conclusion::Fact(fact)),
            SizeSource::Setup | SizeSource::AtLeast | SizeSource::AtMost => None,
        }
    }

    pub(super) fn ticks(&self) -> Marks {
        Marks::has(self.holder, self.held)
    }

    /// The crosses that leave only the cards held and the candidates.
    pub(super) fn crosses(&self) -> Marks {
        Marks::lacks(self.holder, self.scope - self.held - self.candidates)
    }
}
