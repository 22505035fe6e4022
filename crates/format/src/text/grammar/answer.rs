//! How a suggestion was answered, and how an accusation ended.

use whodunit_core::{Card, Player, PlayerSet, Response, lowercase};
use whodunit_messages::message;
use winnow::Parser;
use winnow::combinator::{alt, delimited, eof, not, opt, peek, preceded, terminated};

use super::lexeme::Kind::{Close, Colon, Comma, Dash, Open, Stop};
use super::lexeme::{Lexeme, joined};
use super::list::{neither_player, players};
use super::name::{card, exact_card, me, player};
use super::note::{note, player_set};
use super::parser::{
    COMMAS, Input, LEAD_IN, Marks, Parsed, end_of_clause, look_ahead, position, reject, require,
};
use crate::text::clause::{Clause, Note, Players, Reply};
use crate::text::refusal::unreadable;
use crate::text::vocabulary::*;
use crate::text::write::{card_name, player_name};

/// What a sentence says about a response, apart from who made it.
#[derive(Clone, Copy)]
struct Said {
    response: Response,
    /// Who was shown the card, if that is said.
    to: Option<Player>,
    /// The players whom the name of the shown card could mean as well.
    namesakes: PlayerSet,
    is_implied: bool,
}

const PASSED: Said = Said { response: Response::Passed, ..SHOWED };
const SHOWED: Said = Said::showed(None, None);

impl Said {
    const fn showed(card: Option<Card>, to: Option<Player>) -> Self {
        Self { response: Response::Showed(card), to, namesakes: PlayerSet::EMPTY, is_implied: false }
    }

    fn implied(self) -> Self {
        Self { is_implied: true, ..self }
    }

    fn passed(to: Option<Player>) -> Self {
        Self { to, ..PASSED }
    }

    fn by(self, players: Players) -> Clause {
        match self.response {
            Response::Showed(Some(card)) if self.to.is_none() && !self.namesakes.is_empty() => {
                Clause::ShowsCardOrTo { player: players[0], card, namesakes: self.namesakes }
            }
            response => Clause::Reply(Reply { players, response, to: self.to, is_implied: self.is_implied }),
        }
    }

    fn by_one(self, player: Player) -> Clause {
        self.by(Players::from_elem(player, 1))
    }
}

pub(super) fn answer(input: &mut Input<'_>) -> Parsed<Clause> {
    let others = alt((everyone_else, nobody, neither, shown_by, was_shown, skipped, verdict));
    alt((reply, terminated(others, end_of_clause))).parse_next(input)
}

/// `-> Cy` or `: Cy (Rope)`: right after a suggestion, and at the end of its line, this is who showed a card.
pub(super) fn bare_answer(input: &mut Input<'_>) -> Parsed<Clause> {
    let end = peek((Marks(&[Comma, Close]), alt((eof.void(), (Open, note).void()))));
    let card = opt(preceded(peek(alt((Colon, Dash, Open))), which_card));
    delimited((COMMAS, alt((Colon, Dash)), COMMAS), (player, card), end)
        .map(|(player, said)| said.unwrap_or(SHOWED).by_one(player))
        .parse_next(input)
}

/// `Cy shows me the Rope`, `Ben and Cy pass`.
fn reply(input: &mut Input<'_>) -> Parsed<Clause> {
    let begins_sentence = input.state.line[..position(input)].last().is_none_or(|last| last.kind == Stop);
    let (players, has_and) = terminated(players, Marks(&[Stop, Comma])).parse_next(input)?;
    let said =
        alt((|input: &mut Input<'_>| plain_show(input, begins_sentence), response)).parse_next(input)?;
    // "Ben, Cy shows" may mean that Ben passed, and two players cannot show one card.
    require(
        players.len() == 1
            || said.response == Response::Passed
            || has_and && said.response == SHOWED.response,
    )?;
    let blank = (Marks(&[Comma, Open]), Dash, not(note));
    if said.response == SHOWED.response && look_ahead(input, blank).is_some() {
        let player = player_name(input.state.setup, players[0]);
        return reject(input, || unreadable(message!("text-dash-after-show", player)));
    }
    Ok(said.by(players))
}

/// `shows Rope`, which always names a card. In running prose, only the deck's own spelling counts as plain.
fn plain_show(input: &mut Input<'_>, is_prose: bool) -> Parsed<Said> {
    let deck = input.state.setup.deck();
    let (card, typed) = delimited(PLAIN_SHOWS, exact_card.with_taken(), end_of_clause).parse_next(input)?;
    require(!is_prose || joined(typed) == deck.name(card))?;
    Ok(Said::showed(Some(card), None))
}

fn response(input: &mut Input<'_>) -> Parsed<Said> {
    let others = alt((
        could_not.map(Said::passed),
        (HAS, NO_CARD).value(PASSED),
        (HAS, SOME_CARD).value(SHOWED.implied()),
        preceded(HAS, card).map(|card| Said::showed(Some(card), None).implied()),
        preceded(opt(Colon), alt((YES.value(SHOWED), NO.value(PASSED)))),
    ));
    // In "Ben answered Plum" and "Ben helped Plum", Plum may be somebody's pawn.
    let showed = alt((
        preceded(alt((SHOWS, DISPROVES)), shown),
        (shows_me, shown).verify_map(|(me, said)| said.to.is_none().then_some(Said { to: Some(me), ..said })),
        preceded((ANSWERS, not(card)), shown).map(Said::implied),
        preceded(HELPS, shown).verify(|said: &Said| !matches!(said.response, Response::Showed(Some(_)))),
    ));
    alt((PASSES.value(PASSED), showed, terminated(others, end_of_clause))).parse_next(input)
}

/// French `me montre`. Returns who is shown the card.
fn shows_me(input: &mut Input<'_>) -> Parsed<Player> {
    me(input, SHOWS_ME)
}

/// What follows "showed". A card's whole name comes before any other meaning of the same words.
fn shown(input: &mut Input<'_>) -> Parsed<Said> {
    if let Some(card) = look_ahead(input, delimited((Comma, COMMAS, peek(next_answer)), exact_card, Comma)) {
        let name = card_name(input.state.setup.deck(), card);
        return reject(input, || unreadable(message!("text-card-or-next-player", name)));
    }
    let exact = preceded((opt(A_CARD), COMMAS), |input: &mut Input<'_>| card_or_player(input, exact_card));
    let nothing = terminated(opt(recipient), NO_CARD).map(|to| Said::passed(to.flatten()));
    let card_first = (card, to_viewer).map(|(card, to)| Said::showed(Some(card), to));
    alt((
        terminated(exact, end_of_clause),
        (COMMAS, not(next_answer), FORGOTTEN, end_of_clause).value(SHOWED),
        terminated(nothing, end_of_clause),
        terminated(card_first, end_of_clause),
        terminated(viewer_first, end_of_clause),
        terminated(viewer_last, end_of_clause),
    ))
    .parse_next(input)
}

/// `me`, `me the Rope`, `Ana a card`.
fn viewer_first(input: &mut Input<'_>) -> Parsed<Said> {
    opt(BEFORE_VIEWER).parse_next(input)?;
    let ((to, name), (said, object)) = (viewer.with_taken(), object.with_taken()).parse_next(input)?;
    // A lone name may be the card's, as in "Mustard showed Plum and Green passed".
    if object.is_empty()
        && let (Some(player), Some(card)) = (to, input.state.setup.deck().named(&joined(name)))
    {
        return Ok(Said { namesakes: PlayerSet::EMPTY.with(player), ..Said::showed(Some(card), None) });
    }
    Ok(Said { to, namesakes: PlayerSet::EMPTY, ..said })
}

/// `the Rope`, `a card to Ana`, or nothing at all.
fn viewer_last(input: &mut Input<'_>) -> Parsed<Said> {
    (object, opt(to_viewer)).map(|(said, to)| Said { to: to.flatten(), ..said }).parse_next(input)
}

/// `a card`, `the Rope`, `it with the Rope`, or nothing at all.
fn object(input: &mut Input<'_>) -> Parsed<Said> {
    let said = preceded(opt(alt((SOME_CARD, THE_SUGGESTION))), opt(which_card)).parse_next(input)?;
    Ok(said.unwrap_or(SHOWED))
}

/// `Rope`, `with the Rope`, `: Rope` or `(Rope)`, but not the player of the next answer.
fn which_card(input: &mut Input<'_>) -> Parsed<Said> {
    let surely_card = preceded(BY_SHOWING, card).map(|card| Said::showed(Some(card), None));
    let lead = (opt(alt((Colon, Dash, Open))), not(note), not(next_answer));
    alt((surely_card, preceded(lead, |input: &mut Input<'_>| card_or_player(input, card)))).parse_next(input)
}

/// A shown card, in a place where the player who was shown it could stand too.
fn card_or_player<'a>(input: &mut Input<'a>, card: fn(&mut Input<'a>) -> Parsed<Card>) -> Parsed<Said> {
    let setup = input.state.setup;
    let (card, typed) = card.with_taken().parse_next(input)?;
    let is_namesake = |player: &Player| {
        let name = setup.name_of(*player);
        let is_cut_short =
            matches!(typed, [Lexeme { text, .. }] if lowercase(name).starts_with(&lowercase(text)));
        is_cut_short || setup.deck().fitting(name).contains(card)
    };
    Ok(Said { namesakes: setup.players().filter(is_namesake).collect(), ..Said::showed(Some(card), None) })
}

/// The start of another player's answer.
fn next_answer(input: &mut Input<'_>) -> Parsed<()> {
    preceded(players, alt((alt((SHOWS, SHOWS_ME)), DISPROVES, ANSWERS, HELPS, PASSES, CANNOT, DOES_NOT, HAS)))
        .parse_next(input)
}

/// Who gets an answer. `None` is a pronoun, which can only mean the asker.
fn recipient(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    let to_me = |input: &mut Input<'_>| me(input, TO_ME);
    alt((player.map(Some), to_me.map(Some), OBJECT_PRONOUN.value(None))).parse_next(input)
}

/// Who sees a card. `None` is the asker, or the whole table.
fn viewer(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    alt((recipient, AUDIENCE.value(None))).parse_next(input)
}

fn to_viewer(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    preceded(TO, alt((viewer, EVERYONE.value(None)))).parse_next(input)
}

/// `cannot`, `could not answer`, `did not show anything`, `does not have any`. Returns to whom, if that is said.
fn could_not(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    let denial = alt((preceded(CANNOT, after_can), preceded(DOES_NOT, refuting)));
    terminated(denial, opt(EITHER)).parse_next(input)
}

/// "Can" and "cannot" are clear by themselves, so their verb may be left out.
fn after_can(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    opt(alt((refuting, answering))).map(Option::flatten).parse_next(input)
}

/// A verb of refuting, and an object that covers all the cards. "Show it" and "have it" may mean just one.
fn refuting(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    let pawn = delimited((SHOWS, peek(player)), exact_card, end_of_clause);
    if let Some(card) = look_ahead(input, pawn) {
        let name = card_name(input.state.setup.deck(), card);
        return reject(input, || unreadable(message!("text-not-shown-card-or-player", name)));
    }
    let object = alt((THE_SUGGESTION.value(None), ANY_CARD.value(None), recipient));
    alt((
        delimited(SHOWS, opt(recipient), opt(ANY_CARD)).map(Option::flatten),
        terminated(shows_me, opt(ANY_CARD)).map(Some),
        preceded(DISPROVES, opt(object)).map(Option::flatten),
        (HAS, ANY_CARD).value(None),
    ))
    .parse_next(input)
}

fn answering(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    let object = alt((THE_SUGGESTION.value(None), recipient));
    preceded(alt((ANSWERS, HELPS)), opt(object)).map(Option::flatten).parse_next(input)
}

/// What may follow "nobody": `shows`, `could disprove it`, `could`. Returns to whom, if that is said.
fn after_nobody(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    let verb = preceded((COMMAS, opt(CAN)), alt((refuting, answering)));
    terminated(opt(verb), opt(CAN)).map(Option::flatten).parse_next(input)
}

/// `nobody shows`, `no one could disprove it`, `everyone passes`.
fn nobody(input: &mut Input<'_>) -> Parsed<Clause> {
    alt((
        NOBODY_ASKED.value(Clause::NobodyAsked),
        UNANSWERED.value(Clause::NobodyShows),
        (NOTHING_SHOWN, end_of_clause).value(Clause::NothingShown),
        preceded(NOBODY, after_nobody).map(|to| to.map_or(Clause::NobodyShows, Clause::NobodyShowsTo)),
        (EVERYONE, PASSES).value(Clause::NobodyShows),
    ))
    .parse_next(input)
}

/// `everyone else passed`, `nobody else could`.
fn everyone_else(input: &mut Input<'_>) -> Parsed<Clause> {
    // "Nobody else answered" may mean that nobody else was asked.
    let nobody_else =
        preceded(NOBODY_ELSE, alt((preceded(CAN, after_can), refuting))).verify(Option::is_none);
    alt(((EVERYONE_ELSE, PASSES).void(), nobody_else.void())).value(Clause::OthersPass).parse_next(input)
}

/// `neither Ben nor Cy could disprove it`.
fn neither(input: &mut Input<'_>) -> Parsed<Clause> {
    let (players, to) = (neither_player, alt((preceded(CAN, after_can), refuting))).parse_next(input)?;
    Ok(Said::passed(to).by(players))
}

/// `I was shown the Rope by Cy`.
fn was_shown(input: &mut Input<'_>) -> Parsed<Clause> {
    let to = terminated(player, WAS_SHOWN).parse_next(input)?;
    let card = alt((card.map(Some), SOME_CARD.value(None))).parse_next(input)?;
    preceded(BY, player).map(|player| Said::showed(card, Some(to)).by_one(player)).parse_next(input)
}

/// `disproved by Cy with the Rope`.
fn shown_by(input: &mut Input<'_>) -> Parsed<Clause> {
    let lead = (opt(THE_SUGGESTION), opt(IS), SHOWN_BY, LEAD_IN);
    let one = (player, opt(which_card)).map(|(player, said)| said.unwrap_or(SHOWED).by_one(player));
    preceded(lead, alt((one, NOBODY.value(Clause::NobodyShows)))).parse_next(input)
}

/// `Ben was skipped`.
fn skipped(input: &mut Input<'_>) -> Parsed<Clause> {
    terminated(player_set, WAS_SKIPPED).map(|players| Clause::Note(Note::Skipped(players))).parse_next(input)
}

/// `wrong`, `she was right`, `Ben wins`, `he is out`.
fn verdict(input: &mut Input<'_>) -> Parsed<Clause> {
    let outcome = |input: &mut Input<'_>| {
        preceded(opt(IS), alt((right_or_wrong.map(Some), ELIMINATED.value(None)))).parse_next(input)
    };
    let who = alt((player.map(Some), SUBJECT_PRONOUN.value(None), THE_SUGGESTION.value(None)));
    let (who, correct) = alt((outcome.map(|correct| (None, correct)), (who, outcome))).parse_next(input)?;
    Ok(correct.map_or(Clause::Eliminated(who), |correct| Clause::Verdict(who, correct)))
}

pub(super) fn right_or_wrong(input: &mut Input<'_>) -> Parsed<bool> {
    // German "stimmt nicht" begins with a word for right.
    alt((WRONG.value(false), RIGHT.value(true))).parse_next(input)
}
