//! What the columns of a sheet hold, by the names that people give them.

use whodunit_core::{Deck, same_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    /// The number of the turn.
    Turn,
    /// For people only.
    Remark,
    Asker,
    /// Whether the turn is a suggestion or an accusation.
    Kind,
    /// A card of the question, or all of them.
    Named,
    Passed,
    Skipped,
    /// Who showed a card, or the whole answer in words.
    Answer,
    Shown,
    /// An event in words.
    Sentence,
    Unknown,
}

/// Names in lower case, without spaces or punctuation.
const NAMES: [(Column, &str); 10] = [
    (Column::Turn, "turn no nr num number round move turnno turnnumber id"),
    (Column::Remark, "note notes comment comments remark remarks date time timestamp"),
    (
        Column::Asker,
        "player playername asker askedby whoasked whoasks asking suggester suggestor suggestedby whosuggested \
         guesser guessedby whoguessed by accuser questioner name turnof whoseturn",
    ),
    (Column::Kind, "type kind action"),
    (
        Column::Named,
        "suspect person character murderer killer weapon what item tool room where place location suggestion guess \
         question cards cardsasked suggestedcards named",
    ),
    (Column::Passed, "passed passes pass whopassed passedby couldnotshow couldntshow"),
    (Column::Skipped, "skipped notasked"),
    (
        Column::Answer,
        "shownby showedby whoshowed whoshows shower refutedby refuter whorefuted disprovedby disprovenby disprover \
         whodisproved answeredby answerer whoanswered responder respondent respondedby revealedby",
    ),
    (Column::Shown, "card cardshown showncard cardseen seencard seen cardrevealed revealedcard whichcard"),
    (Column::Sentence, "event otherevent"),
];

/// These name the card if another column says who showed it, and else the answer.
const ANSWER_OR_CARD: &str =
    "shown showed shows revealed answer answered response result outcome disproved refuted";

/// Whether the name fits a player who passed as well as one who showed.
pub(super) fn is_of_any_responder(name: &str) -> bool {
    is_among(name, "responder respondent respondedby answerer")
}

/// Whether the name may ask if a card was shown, rather than which.
pub(super) fn may_ask_whether(name: &str) -> bool {
    is_among(name, ANSWER_OR_CARD)
}

fn is_among(name: &str, names: &str) -> bool {
    let letters = name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).take(32);
    let name: String = letters.collect();
    names.split(' ').any(|known| known == name)
}

/// The column of this name, whatever the deck and the other columns.
pub(super) fn usual(name: &str) -> Column {
    let numbered = name.trim_end_matches(|c: char| c.is_ascii_digit());
    if name.trim() == "#" {
        Column::Turn
    } else if numbered.len() < name.len() && is_among(numbered, "card named") {
        Column::Named
    } else {
        NAMES.iter().find(|(_, names)| is_among(name, names)).map_or(Column::Unknown, |&(column, _)| column)
    }
}

/// Whether the name has no meaning but that of a category.
pub(super) fn is_free(name: &str) -> bool {
    matches!(usual(name), Column::Named | Column::Unknown)
        && !is_among(name, ANSWER_OR_CARD)
        && !is_among(name, "who")
}

/// The columns of these names. The deck adds the names of its categories.
pub(super) fn columns(names: &[impl AsRef<str>], deck: Option<&Deck>) -> Vec<Column> {
    let is_category =
        |name: &str| deck.iter().flat_map(|deck| deck.categories()).any(|it| same_name(&it.name, name));
    let mut columns: Vec<Column> = names.iter().map(|name| usual(name.as_ref())).collect();
    for (index, name) in names.iter().map(AsRef::as_ref).enumerate() {
        let has = |column| columns.contains(&column);
        columns[index] = match columns[index] {
            Column::Unknown if is_among(name, "who") && !has(Column::Asker) => Column::Asker,
            Column::Unknown if is_among(name, "who") || is_category(name) => Column::Named,
            Column::Unknown if is_among(name, ANSWER_OR_CARD) => {
                if has(Column::Answer) && !has(Column::Shown) { Column::Shown } else { Column::Answer }
            }
            column => column,
        };
    }
    // A deck may have a category such as "Time".
    let count = columns.iter().filter(|&&column| column == Column::Named).count();
    if deck.is_some_and(|deck| count < deck.categories().len()) {
        let remarks = columns
            .iter_mut()
            .zip(names)
            .filter(|(column, _)| matches!(column, Column::Turn | Column::Remark));
        remarks
            .filter(|(_, name)| is_category(name.as_ref()))
            .for_each(|(column, _)| *column = Column::Named);
    }
    columns
}

/// Whether a row with these cells names the columns.
pub(super) fn is_head(cells: &[impl AsRef<str>]) -> bool {
    if !cells.iter().any(|cell| usual(cell.as_ref()) == Column::Asker || is_among(cell.as_ref(), "who")) {
        return false;
    }
    let columns = columns(cells, None);
    let count = |column| columns.iter().filter(|&&it| it == column).count();
    count(Column::Answer) > 0 || count(Column::Named) > 1
}
