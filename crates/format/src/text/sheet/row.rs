//! One turn of a sheet, as the clauses that a sentence would give.

use whodunit_core::{Answering, Response, Setup};

use super::column::Column;
use crate::Problem;
use crate::json::quote;
use crate::text::clause::{CardList, Clause, Note, Players, Reply};
use crate::text::grammar::vocabulary::{ACCUSES, EVERYONE, NO_CARD, NOBODY, PLAIN_VERBS, Phrases, SUGGESTS};
use crate::text::grammar::{ANSWERS, CARD, EVENT, Form, NAMED_CARDS, PLAYER, PLAYERS};
use crate::text::refusal::unreadable;
use crate::text::token::{Token, tokenize, tokenize_value};

/// What people put in a cell for which they have nothing.
const BLANKS: [&str; 11] = ["", "?", "??", "???", "-", "--", "–", "—", "n/a", "unknown", "not seen"];
/// In the column of the shown card: there was one.
const UNSEEN: Phrases = Phrases(&["yes", "hidden", "unseen"]);

pub(super) struct Row<'a> {
    pub(super) setup: &'a Setup,
    pub(super) columns: &'a [Column],
    pub(super) cells: &'a [String],
}

/// What a row says, and what it leaves unsaid.
#[derive(Default)]
pub(super) struct Said {
    pub(super) clauses: Vec<Clause>,
    /// Who did not show is not known, and not taken to have passed.
    pub(super) lacks_answers: bool,
}

pub(super) fn is_blank(cell: &str) -> bool {
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}

impl Row<'_> {
    pub(super) fn cells_of(&self, column: Column) -> impl Iterator<Item = &str> {
        let cell = |(index, _)| self.cells.get(index).map_or("", String::as_str);
        self.columns.iter().enumerate().filter(move |(_, it)| **it == column).map(cell)
    }

    pub(super) fn filled(&self, column: Column) -> impl Iterator<Item = &str> {
        self.cells_of(column).filter(|cell| !is_blank(cell))
    }

    /// A cell sets a name apart, so the name needs no quotes whatever is in it.
    fn read<T>(&self, form: &Form<T>, cell: &str) -> Result<T, Problem> {
        let as_one_name = |problem| form.read(&[Token::Quoted(cell.into())], self.setup).map_err(|_| problem);
        let is_sentence = || cell.split([' ', ',']).any(|word| PLAIN_VERBS.has(word));
        let read = form.read(&tokenize_value(cell), self.setup);
        read.or_else(|problem| if is_sentence() { Err(problem) } else { as_one_name(problem) })
    }

    /// Prefers the refusal of a name, which offers the nearest ones.
    fn read_players<T>(&self, form: &Form<T>, cell: &str) -> Result<T, Problem> {
        self.read(form, cell).map_err(|problem| match self.setup.find_player(cell) {
            Err(unknown) if !cell.contains([' ', ',']) => unknown.into(),
            _ => problem,
        })
    }

    pub(super) fn said(&self) -> Result<Said, Problem> {
        let asker = self.filled(Column::Asker).next().map(|cell| self.read_players(&PLAYER, cell));
        let mut said = match asker {
            Some(Ok(asker)) => self.turn(asker)?,
            // A sentence may stand in a row too, cut into cells at its commas.
            _ if self.has_turn() || self.has_words() => {
                let line =
                    self.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(", ");
                let missing = || unreadable("The row does not say who asked.");
                return match EVENT.read(&tokenize(&line), self.setup) {
                    Ok(clauses) => Ok(Said { clauses, lacks_answers: false }),
                    Err(problem) if !self.has_turn() => Err(problem),
                    Err(_) => Err(asker.and_then(Result::err).unwrap_or_else(missing)),
                };
            }
            _ => Said::default(),
        };
        for cell in self.filled(Column::Sentence) {
            said.clauses.extend(EVENT.read(&tokenize(cell), self.setup)?);
        }
        Ok(said)
    }

    fn has_turn(&self) -> bool {
        self.filled(Column::Asker).next().is_some()
            || self.has_more_than_asker()
            || self.stray_cell().is_some()
    }

    /// Whether a column that takes a number or one word has more.
    fn has_words(&self) -> bool {
        self.filled(Column::Turn).chain(self.filled(Column::Kind)).any(|cell| cell.contains(' '))
    }

    fn stray_cell(&self) -> Option<&String> {
        self.cells.iter().skip(self.columns.len()).find(|cell| !cell.is_empty())
    }

    fn has_more_than_asker(&self) -> bool {
        let parts = [Column::Named, Column::Passed, Column::Answer, Column::Shown];
        parts.iter().any(|&column| self.filled(column).next().is_some())
    }

    fn turn(&self, asker: whodunit_core::Player) -> Result<Said, Problem> {
        if let Some(stray) = self.stray_cell() {
            return Err(unreadable(format!("\"{}\" stands beyond the last column.", quote(stray))));
        }
        // A turn without a question, or one that is yet to be played.
        if !self.has_more_than_asker() && !self.cells_of(Column::Named).any(|cell| cell == "?") {
            return Ok(Said::default());
        }
        let mut cards = CardList::default();
        for cell in self.cells_of(Column::Named) {
            cards =
                if is_blank(cell) { cards.with(None) } else { cards.then(self.read(&NAMED_CARDS, cell)?) };
        }
        if self.is_accusation()? {
            let mut clauses = vec![Clause::Accuses(asker, cards, None)];
            for cell in self.filled(Column::Answer).chain(self.filled(Column::Shown)) {
                clauses.extend(self.read(&ANSWERS, cell)?);
            }
            return Ok(Said { clauses, lacks_answers: false });
        }
        let mut said = self.answers()?;
        said.clauses.insert(0, Clause::Suggests(asker, cards));
        Ok(said)
    }

    fn is_accusation(&self) -> Result<bool, Problem> {
        let is = |cell: &str, verbs: Phrases, noun: &str| verbs.has(cell) || cell.eq_ignore_ascii_case(noun);
        match self.filled(Column::Kind).next() {
            Some(cell) if is(cell, ACCUSES, "accusation") => Ok(true),
            Some(cell) if !is(cell, SUGGESTS, "suggestion") => {
                Err(unreadable(format!("A turn is a suggestion or an accusation, not \"{}\".", quote(cell))))
            }
            _ => Ok(false),
        }
    }

    fn answers(&self) -> Result<Said, Problem> {
        let reply = |players: Players, response| Clause::Reply(Reply { players, response, to: None });
        let everyone_answers = self.setup.answering() == Answering::Everyone;
        let mut clauses = Vec::new();
        for column in [Column::Passed, Column::Skipped] {
            for cell in self.filled(column) {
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
        let mut lacks_answers = self.filled(Column::Passed).next().is_none();
        let mut is_answered = false;
        for cell in self.filled(Column::Answer) {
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
                    return Err(unreadable(
                        "Only one player shows a card, unless \"Rules: everyone answers\".",
                    ));
                }
                Err(_) => clauses.extend(self.read_players(&ANSWERS, cell)?),
            }
            (is_answered, lacks_answers) = (true, false);
        }
        self.name_shown_card(&mut clauses)?;
        if !is_answered && !clauses.iter().any(|clause| matches!(clause, Clause::NobodyShows)) {
            clauses.push(Clause::Note(Note::NobodyElseAsked));
        }
        Ok(Said { clauses, lacks_answers })
    }

    fn name_shown_card(&self, clauses: &mut [Clause]) -> Result<(), Problem> {
        let mut shows = clauses.iter_mut().filter_map(|clause| match clause {
            Clause::Reply(reply) if reply.response != Response::Passed => Some(reply),
            _ => None,
        });
        let Some(cell) = self.filled(Column::Shown).next() else { return Ok(()) };
        match (self.read(&CARD, cell), shows.next(), shows.next()) {
            (Ok(card), Some(reply), None)
                if reply.players.len() == 1 && reply.response == Response::Showed(None) =>
            {
                reply.response = Response::Showed(Some(card));
                Ok(())
            }
            (Ok(_), ..) => {
                Err(unreadable(format!("The row must name one player who showed \"{}\".", quote(cell))))
            }
            (Err(_), Some(_), _) if UNSEEN.has(cell) => Ok(()),
            (Err(_), None, _) if NO_CARD.has(cell) => Ok(()),
            (Err(problem), ..) => Err(problem),
        }
    }
}
