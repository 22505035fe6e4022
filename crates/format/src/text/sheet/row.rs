//! Parsing one row of a sheet into the clauses that a sentence would give.

use whodunit_core::{Answering, Player, Response, Role, Setup};
use whodunit_messages::message;

use super::column::{Column, Columns};
use super::unreadable;
use crate::Problem;
use crate::json::quote;
use crate::text::clause::{CardList, Clause, Note, Players, Reply};
use crate::text::grammar::{ANSWERS, CARD, EVENT, Form, NAMED_CARDS, PLAYER, PLAYERS};
use crate::text::token::{Token, tokenize, tokenize_value};
use crate::text::vocabulary::*;

/// What people put in a cell whose value they do not know.
const UNKNOWNS: [&str; 4] = ["", "?", "??", "???"];
/// What people put in a cell whose value they do not know, or which has none.
const DASHES: [&str; 5] = ["-", "--", "–", "—", "n/a"];

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) setup: &'a Setup,
    pub(super) columns: &'a Columns<'a>,
    pub(super) cells: &'a [String],
    pub(super) line: usize,
}

/// What a row says.
pub(super) enum Content {
    /// The row follows the headings.
    Cells(Turn),
    /// The whole row is a sentence, which a spreadsheet has split at its commas.
    Sentence(Vec<Clause>),
}

#[derive(Default)]
pub(super) struct Turn {
    pub(super) clauses: Vec<Clause>,
    /// Whether the row leaves open who passed, so that nobody is taken to have.
    pub(super) lacks_answers: bool,
}

pub(super) fn is_dash(cell: &str) -> bool {
    DASHES.iter().any(|dash| dash.eq_ignore_ascii_case(cell))
}

pub(super) fn is_blank(cell: &str) -> bool {
    is_dash(cell) || UNKNOWNS.contains(&cell) || UNKNOWN_CELL.is(cell)
}

impl<'a> Row<'a> {
    fn cell(self, index: usize) -> &'a str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub(super) fn cells_of(self, column: Column) -> impl Iterator<Item = &'a str> {
        self.columns.indexes(column).map(move |index| self.cell(index))
    }

    /// The cells of such columns that are not blank.
    pub(super) fn values(self, column: Column) -> impl Iterator<Item = &'a str> {
        self.cells_of(column).filter(|cell| !is_blank(cell))
    }

    fn has(self, column: Column) -> bool {
        self.values(column).next().is_some()
    }

    /// The heading and the cell of the first such column.
    pub(super) fn first(self, column: Column) -> Option<(&'a str, &'a str)> {
        self.columns.indexes(column).next().map(|index| (self.columns.heading(index), self.cell(index)))
    }

    /// Each cell that is not empty, with its index and its column.
    pub(super) fn filled_cells(self) -> impl Iterator<Item = (usize, Column, &'a str)> {
        let cells = self.columns.iter().map(move |(index, column)| (index, column, self.cell(index)));
        cells.filter(|(.., cell)| !cell.is_empty())
    }

    pub(super) fn player(&self, cell: &str) -> Option<Player> {
        (!is_blank(cell)).then(|| self.read(&PLAYER, cell).ok())?
    }

    pub(super) fn is_card(&self, cell: &str) -> bool {
        self.setup.deck().named(cell).is_some()
    }

    pub(super) fn is_room(&self, cell: &str) -> bool {
        let deck = self.setup.deck();
        deck.category_with(Role::Room).is_some_and(|rooms| rooms.cards.intersects(deck.fitting(cell)))
    }

    /// A cell sets a name apart, so the name needs no quotes whatever is in it.
    fn read<T>(&self, form: &Form<T>, cell: &str) -> Result<T, Problem> {
        let as_one_name =
            |problem| form.parse(&[Token::Quoted(cell.into())], self.setup).map_err(|_| problem);
        let is_sentence = || cell.split([' ', ',']).any(|word| PLAIN_VERBS.has(word));
        let read = form.parse(&tokenize_value(cell), self.setup);
        read.or_else(|problem| if is_sentence() { Err(problem) } else { as_one_name(problem) })
    }

    /// For a single word, the error is that of an unknown player, which suggests similar names.
    fn read_players<T>(&self, form: &Form<T>, cell: &str) -> Result<T, Problem> {
        self.read(form, cell).map_err(|problem| match self.setup.find_player(cell) {
            Err(unknown) if !cell.contains([' ', ',']) => unknown.into(),
            _ => problem,
        })
    }

    pub(super) fn parse(&self) -> Result<Content, Problem> {
        let asker = self.values(Column::Asker).next().map(|cell| self.read_players(&PLAYER, cell));
        let mut turn = match asker {
            Some(Ok(asker)) => self.turn(asker)?,
            Some(Err(problem)) => return self.sentence().map_err(|_| problem),
            None if self.has_question() || self.stray_cell().is_some() => {
                let no_asker = || unreadable(message!("sheet-asker-missing"));
                // An answer by itself would continue the row above.
                let is_answer = matches!(
                    self.filled_cells().next(),
                    Some((1.., Column::Answer | Column::Passed | Column::Shown, _))
                );
                return if is_answer { Err(no_asker()) } else { self.sentence().map_err(|_| no_asker()) };
            }
            None if self.values(Column::Turn).chain(self.values(Column::Kind)).any(|it| it.contains(' ')) => {
                return self.sentence();
            }
            None => Turn::default(),
        };
        for cell in self.values(Column::Sentence) {
            turn.clauses.extend(EVENT.parse(&tokenize(cell), self.setup)?);
        }
        Ok(Content::Cells(turn))
    }

    fn sentence(&self) -> Result<Content, Problem> {
        let cells: Vec<&str> =
            self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        EVENT.parse(&tokenize(&cells.join(", ")), self.setup).map(Content::Sentence)
    }

    fn stray_cell(&self) -> Option<&String> {
        self.cells.iter().skip(self.columns.len()).find(|cell| !cell.is_empty())
    }

    /// Whether the row has any part of a question or of its answer.
    fn has_question(&self) -> bool {
        [Column::Named, Column::Passed, Column::Answer, Column::Shown]
            .into_iter()
            .any(|column| self.has(column))
    }

    fn turn(&self, asker: Player) -> Result<Turn, Problem> {
        if let Some(stray) = self.stray_cell() {
            return Err(unreadable(message!("sheet-stray-cell", cell = quote(stray))));
        }
        // This is a turn without a question, or one that is yet to be played.
        if !self.has_question() && !self.cells_of(Column::Named).any(|cell| cell == "?") {
            return Ok(Turn::default());
        }
        let mut cards = CardList::default();
        // Under "any two cards", a sheet with a column for each category leaves some of them empty.
        let has_spare_columns =
            self.columns.count(Column::Named) > self.setup.suggestion_size() && !self.is_accusation()?;
        let is_spare = |cell: &&str| has_spare_columns && (cell.is_empty() || is_dash(cell));
        for cell in self.cells_of(Column::Named).filter(|cell| !is_spare(cell)) {
            cards =
                if is_blank(cell) { cards.with(None) } else { cards.then(self.read(&NAMED_CARDS, cell)?) };
        }
        if self.is_accusation()? {
            return self.accusation(asker, cards);
        }
        let mut turn = self.answers()?;
        turn.clauses.insert(0, Clause::Suggests(asker, cards));
        Ok(turn)
    }

    fn accusation(&self, accuser: Player, cards: CardList) -> Result<Turn, Problem> {
        if self.values(Column::Passed).chain(self.values(Column::Skipped)).any(|cell| !NOBODY.has(cell)) {
            return Err(unreadable(message!("sheet-accusation-answered")));
        }
        let mut clauses = vec![Clause::Accuses(accuser, cards, None)];
        for cell in self.values(Column::Answer).chain(self.values(Column::Shown)) {
            clauses.extend(self.read(&ANSWERS, cell)?);
        }
        Ok(Turn { clauses, lacks_answers: false })
    }

    fn is_accusation(&self) -> Result<bool, Problem> {
        let is = |cell: &str, verbs: Phrases, nouns: Phrases| verbs.has(cell) || nouns.is(cell);
        match self.values(Column::Kind).next() {
            Some(cell) if is(cell, ACCUSES, ACCUSATION_CELL) => Ok(true),
            Some(cell) if !is(cell, SUGGESTS, SUGGESTION_CELL) => {
                Err(unreadable(message!("sheet-unknown-type", cell = quote(cell))))
            }
            _ => Ok(false),
        }
    }

    fn answers(&self) -> Result<Turn, Problem> {
        let reply = |players: Players, response| Clause::Reply(Reply::new(players, response));
        let everyone_answers = self.setup.answering() == Answering::Everyone;
        let mut clauses = Vec::new();
        for column in [Column::Passed, Column::Skipped] {
            for cell in self.values(column) {
                match (column, self.read_players(&PLAYERS, cell)) {
                    (Column::Passed, Ok(players)) => clauses.push(reply(players, Response::Passed)),
                    (_, Ok(players)) => {
                        clauses.push(Clause::Note(Note::Skipped(players.into_iter().collect())))
                    }
                    (Column::Passed, Err(_)) if EVERYONE.has(cell) => clauses.push(Clause::NobodyShows),
                    (_, Err(_)) if NOBODY.has(cell) => {}
                    (_, Err(problem)) => return Err(problem),
                }
            }
        }
        let mut lacks_answers = !self.has(Column::Passed);
        let mut is_answered = false;
        for cell in self.values(Column::Answer) {
            match self.read(&PLAYERS, cell) {
                Ok(players) if everyone_answers => {
                    clauses.extend([
                        reply(players, Response::Showed(None)),
                        Clause::Note(Note::NobodyElseAsked),
                    ]);
                    continue;
                }
                Ok(players) if players.len() == 1 => clauses.push(reply(players, Response::Showed(None))),
                Ok(_) => {
                    return Err(unreadable(message!("sheet-several-showers")));
                }
                Err(_) => clauses.extend(self.read_players(&ANSWERS, cell)?),
            }
            (is_answered, lacks_answers) = (true, false);
        }
        self.name_shown_card(&mut clauses)?;
        if !is_answered && !clauses.iter().any(|clause| matches!(clause, Clause::NobodyShows)) {
            clauses.push(Clause::Note(Note::NobodyElseAsked));
        }
        Ok(Turn { clauses, lacks_answers })
    }

    fn name_shown_card(&self, clauses: &mut [Clause]) -> Result<(), Problem> {
        let mut shows = clauses.iter_mut().filter_map(|clause| match clause {
            Clause::Reply(reply) if reply.response != Response::Passed => Some(reply),
            _ => None,
        });
        let Some(cell) = self.values(Column::Shown).next() else { return Ok(()) };
        match (self.read(&CARD, cell), shows.next(), shows.next()) {
            (Ok(card), Some(reply), None)
                if reply.players.len() == 1 && reply.response == Response::Showed(None) =>
            {
                reply.response = Response::Showed(Some(card));
                Ok(())
            }
            (Ok(_), ..) => Err(unreadable(message!("sheet-shower-missing", card = quote(cell)))),
            (Err(_), Some(_), _) if UNSEEN_CELL.is(cell) => Ok(()),
            (Err(_), None, _) if NO_CARD.is(cell) => Ok(()),
            (Err(problem), ..) => Err(problem),
        }
    }
}
