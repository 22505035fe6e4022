//! Every English word that the parser knows. To teach it another way of saying something, add to a list here.

use super::lexeme::{Kind, Lexeme};

/// Phrases of one meaning, in lower case. As a parser, it takes the longest that the input begins with.
#[derive(Clone, Copy)]
pub(in crate::text) struct Phrases(pub(in crate::text) &'static [&'static str]);

impl Phrases {
    /// The number of lexemes in the longest phrase that `lexemes` begin with.
    pub(super) fn length_in(self, lexemes: &[Lexeme<'_>]) -> Option<usize> {
        self.length_by(|index| lexemes.get(index).filter(|it| it.kind == Kind::Word).map(|it| it.text))
    }

    /// Whether `word` is one of the phrases.
    pub(in crate::text) fn has(self, word: &str) -> bool {
        self.occurs_in(&[word])
    }

    /// Whether one of the phrases stands anywhere in `words`.
    pub(in crate::text) fn occurs_in(self, words: &[&str]) -> bool {
        (0..words.len()).any(|start| self.length_by(|index| words.get(start + index).copied()).is_some())
    }

    fn length_by<'a>(self, word_at: impl Fn(usize) -> Option<&'a str>) -> Option<usize> {
        let initial = word_at(0)?.as_bytes().first()?.to_ascii_lowercase();
        let length = |phrase: &&str| {
            let mut words = phrase.as_bytes().split(|&byte| byte == b' ');
            words.try_fold(0, |count, word| is_same_word(word_at(count)?, word).then_some(count + 1))
        };
        self.0.iter().filter(|phrase| phrase.as_bytes().first() == Some(&initial)).filter_map(length).max()
    }
}

/// An apostrophe may be curly, or left out.
fn is_same_word(typed: &str, known: &[u8]) -> bool {
    let letters = || typed.chars().filter(|c| !matches!(c, '\'' | '’')).map(|c| c.to_ascii_lowercase());
    typed.as_bytes().eq_ignore_ascii_case(known)
        || known.contains(&b'\'')
            && letters().eq(known.iter().map(|&it| char::from(it)).filter(|&c| c != '\''))
}

/// Whether the grammar gives `word` a meaning of its own.
pub(in crate::text) fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|phrases| phrases.has(word))
}

/// Whether `typed` is `keyword`, give or take a typing error.
pub(in crate::text) fn resembles(typed: &str, keyword: &str) -> bool {
    // Short keywords are one edit away from ordinary words, as "Deck" is from "Dec".
    let edits = if TITLE_LABELS.has(typed) { 0 } else { (keyword.len() / 4).min(2) };
    typed.len() <= 2 * keyword.len() + 2
        && strsim::osa_distance(&typed.to_lowercase(), &keyword.to_lowercase()) <= edits
}

/// Defines a constant for each list. With `all NAME;` in front, it also defines a slice of them all.
macro_rules! phrases {
    (all $all:ident; $($(#[$meta:meta])* $name:ident: $($phrase:literal)|+;)+) => {
        const $all: &[Phrases] = &[$($name),+];
        phrases! { $($(#[$meta])* $name: $($phrase)|+;)+ }
    };
    ($($(#[$meta:meta])* $name:ident: $($phrase:literal)|+;)+) => {
        $($(#[$meta])* pub(in crate::text) const $name: Phrases = Phrases(&[$($phrase),+]);)+
    };
}

phrases! {
    all KEYWORDS;

    // People
    MYSELF: "i" | "me" | "myself";
    MY: "my";
    NO_PLAYER: "nobody" | "no one" | "no-one" | "noone" | "no player";
    NOBODY: "nobody" | "no one" | "no-one" | "noone" | "no player" | "none" | "none of them" | "none of us";
    NOBODY_ELSE: "nobody else" | "no one else" | "no-one else";
    EVERYONE: "everyone" | "everybody" | "all" | "they all" | "we all" | "everyone else" | "the others" | "all others";
    EVERYONE_ELSE: "everyone else" | "everybody else" | "the others" | "all others" | "all the others" | "the rest";
    /// Who sees a card that is shown in public.
    AUDIENCE: "everyone" | "everybody" | "us" | "us all" | "all of us" | "all players" | "the table";
    SUBJECT_PRONOUN: "he" | "she" | "they";
    OBJECT_PRONOUN: "her" | "him" | "them";

    // Suggestions and accusations
    SUGGESTS: "suggests" | "suggested" | "suggest" | "asks" | "asked" | "ask" | "guesses" | "guessed" | "guess"
        | "proposes" | "proposed" | "propose" | "suspects" | "suspected" | "suspect" | "makes a suggestion"
        | "made a suggestion";
    ACCUSES: "accuses" | "accused" | "accuse" | "makes an accusation" | "made an accusation";
    ABOUT: "about" | "for" | "of" | "that" | "it was" | "it is" | "it's" | "that it was" | "that it is" | "if it was";
    /// What may stand before a card of a suggestion.
    PREPOSITION: "with" | "using" | "in" | "at" | "on" | "inside" | "did it with" | "did it in";
    FORGOTTEN: "?" | "??" | "???" | "someone" | "somebody" | "something" | "somewhere";
    RIGHT: "right" | "correct" | "correctly" | "rightly" | "wins" | "won" | "win";
    WRONG: "wrong" | "incorrect" | "incorrectly" | "wrongly" | "loses" | "lost" | "lose";
    ELIMINATED: "out" | "out of the game" | "eliminated";

    // Answers
    /// The verb of the plain form, whose object is always a card.
    PLAIN_SHOWS: "shows";
    SHOWS: "shows" | "showed" | "show" | "has shown" | "have shown" | "reveals" | "revealed" | "reveal";
    DISPROVES: "disproves" | "disproved" | "disprove" | "refutes" | "refuted" | "refute";
    /// Not after "did not": whoever did not answer may not have been asked.
    ANSWERS: "answers" | "answered" | "answer" | "responds" | "responded" | "respond";
    HELPS: "helps" | "helped" | "help";
    SHOWN_BY: "shown by" | "disproved by" | "disproven by" | "refuted by" | "answered by";
    WAS_SHOWN: "was shown" | "is shown" | "am shown";
    BY_SHOWING: "with" | "by showing" | "showing";
    PASSES: "passes" | "passed" | "pass";
    YES: "yes";
    NO: "no";
    CAN: "can" | "could" | "is able to" | "was able to";
    CANNOT: "cannot" | "can not" | "can't" | "could not" | "couldn't" | "is unable to" | "was unable to";
    A_CARD: "a card";
    SOME_CARD: "a card" | "one" | "one card" | "one of them" | "one of those" | "something";
    ANY_CARD: "a card" | "one" | "any" | "anything" | "any card" | "any cards" | "any of them" | "any of those";
    NO_CARD: "nothing" | "none" | "no card" | "no cards" | "none of them" | "none of those";
    THE_SUGGESTION: "it" | "that" | "this" | "the suggestion" | "my suggestion" | "her suggestion" | "his suggestion";
    UNANSWERED: "unanswered" | "unrefuted" | "not disproved" | "not refuted";
    /// These do not say who showed nothing: it may be everyone, or the player who was named last.
    NOTHING_SHOWN: "none" | "none of them" | "no card shown" | "no cards shown" | "no card was shown"
        | "no cards were shown" | "nothing shown" | "nothing was shown" | "no answer";
    NOBODY_ASKED: "nobody asked";
    WAS_SKIPPED: "was skipped" | "is skipped" | "were skipped" | "was not asked" | "wasn't asked";

    // Notes
    IGNORED: "ignored";
    NOBODY_ELSE_ASKED: "nobody else asked";
    SKIPPED: "skipped";
    SEEN_BY: "seen by";
    UNSEEN: "unseen" | "hidden" | "unknown" | "not seen" | "card unknown" | "card not seen" | "in private"
        | "privately" | "secretly";
    DID_NOT_SEE: "i didn't see" | "i did not see" | "i couldn't see" | "i could not see" | "i don't know"
        | "i do not know" | "didn't see" | "did not see" | "couldn't see" | "don't know";
    WHICH: "it" | "which" | "which one" | "which card" | "what" | "what it was" | "the card";

    // Facts
    HAS: "has" | "have" | "had" | "holds" | "hold" | "held" | "owns" | "own" | "contains" | "contain"
        | "is holding" | "am holding" | "be holding";
    /// In the past tense, "nobody had the Rope" is about one suggestion, and leaves out the player who asked.
    HAS_NOW: "has" | "has got" | "holds" | "owns" | "is holding";
    HAS_NOT: "hasn't got" | "haven't got" | "must not have";
    GOT: "got";
    NOT_GOT: "no" | "not got";
    LACKS: "lacks" | "lack" | "lacked";
    DOES_NOT: "does not" | "doesn't" | "do not" | "don't" | "did not" | "didn't";
    /// What adds emphasis, and no doubt.
    SURELY: "must" | "does" | "do" | "did" | "also" | "definitely" | "certainly" | "has to";
    SURELY_BEFORE_DENIAL: "also" | "definitely";
    ONE_OF: "one of" | "at least one of";
    NONE_OF: "none of";
    ANY_OF: "any of" | "either of" | "either";
    NEITHER_OF: "neither" | "neither of";
    ALL_OF: "both" | "all of";
    BUT_NOT: "but not" | "and not";
    LEAVES: "leaves" | "leave";
    LEAVES_WITH: "leaves with" | "leave with" | "left with";
    IS: "is" | "was" | "are" | "were" | "am" | "must be" | "must have been" | "has to be";
    IS_NOT: "is not" | "isn't" | "was not" | "wasn't" | "are not" | "aren't" | "were not" | "weren't"
        | "cannot be" | "can't be" | "could not be" | "couldn't be";
    IT: "it";
    IT_IS: "it's";
    IT_IS_NOT: "it's not";
    IT_HAPPENED: "it happened" | "the murder happened" | "the murder took place";
    DID_IT: "did it";
    INNOCENT: "innocent" | "ruled out";
    HAND: "hand";
    HELD_BY: "with" | "held by";
    THE_SOLUTION: "solution" | "the solution" | "the answer";
    /// These three can only mean the envelope's cards, unlike the names of the categories.
    CULPRIT: "murderer" | "killer" | "culprit";
    MURDER_WEAPON: "murder weapon";
    CRIME_SCENE: "crime scene";

    // Moves and rolls
    ROLLS: "rolls" | "rolled" | "roll" | "throws" | "threw" | "throw";
    THE_DICE: "the dice" | "the die" | "dice";
    NUMBER_WORDS: "one" | "two" | "three" | "four" | "five" | "six" | "seven" | "eight" | "nine" | "ten" | "eleven"
        | "twelve";
    MOVES: "moves" | "moved" | "move" | "goes" | "went" | "go" | "walks" | "walked" | "walk" | "heads" | "headed";
    TAKES: "takes" | "took" | "take" | "uses" | "used" | "use";
    THE_PASSAGE: "the passage" | "the secret passage" | "a secret passage" | "secret passage";
    BY_WAY_OF: "via" | "through" | "by" | "using";
    SQUARES: "squares" | "square" | "spaces" | "space" | "steps" | "step";
    ENTERS: "enters" | "entered" | "enter" | "reaches" | "reached" | "reach";
    EXITS: "leaves" | "leave" | "left" | "exits" | "exited" | "exit";
    STAYS: "stays" | "stayed" | "stay" | "remains" | "remained" | "remain";
    FROM: "from" | "out of";
    INTO: "to" | "into";
    TOWARDS: "towards" | "toward";
    CORRIDOR: "the corridor" | "a corridor" | "corridor" | "the hallway" | "a hallway" | "hallway";
    ENDS: "ends" | "ended" | "end" | "passes" | "passed" | "pass" | "skips" | "skipped" | "skip";
    THE_TURN: "turn" | "the turn" | "his turn" | "her turn" | "their turn" | "my turn";
    MAKES_NO_SUGGESTION: "makes no suggestion" | "made no suggestion" | "make no suggestion";

    // Small words
    AND: "and" | "&" | "+";
    OR: "or" | "nor";
    NOR: "nor";
    EITHER: "either";
    NEITHER: "neither";
    THEN: "and" | "but" | "then" | "and then" | "so" | "therefore" | "thus" | "hence";
    THE: "the";
    ARTICLE: "the" | "a" | "an";
    IN: "in";
    TO: "to";
    BY: "by";
    OF: "of";
    TURN: "turn" | "round";
    /// Words that belong to the sentence, so that only a whole name may begin or end with one.
    FUNCTION_WORDS: "and" | "or" | "nor" | "but" | "with" | "in" | "at" | "on" | "of" | "to" | "by" | "is" | "no"
        | "not" | "none" | "nothing" | "one" | "any" | "all" | "either" | "neither" | "both" | "got" | "it" | "me"
        | "her" | "him" | "them" | "card" | "cards" | "something";
    /// These only improve an error. A line is refused because no rule takes a word, not because it is listed here.
    HEDGES: "maybe" | "probably" | "possibly" | "perhaps" | "likely" | "unlikely" | "might" | "may" | "think"
        | "thinks" | "seems" | "apparently" | "if" | "unless" | "whether" | "never" | "not" | "unsure" | "says"
        | "claims" | "would" | "should" | "only";
}

phrases! {
    /// Keywords that may also abbreviate a card when they stand alone: Candlestick and Mustard.
    ABBREVIATING_KEYWORDS: "can" | "must";
    /// The verbs of the plain form, which end a player's name wherever they stand.
    PLAIN_VERBS: "suggests" | "suggested" | "accuses" | "accused" | "has" | "lacks" | "does" | "doesn't" | "leaves"
        | "shows" | "showed" | "passes" | "passed";
    /// First words of a name that would lengthen the verb before it, as "one" does "has", or pass for a line number.
    MISLEADING_STARTS: "one" | "at" | "none" | "not" | "have" | "with" | "a" | "nothing" | "turn" | "event" | "round";
}

/// The usual verbs after a player, which give away an event in a title or in a line that cannot be parsed.
pub(in crate::text) const VERBS: [Phrases; 12] =
    [SUGGESTS, ACCUSES, HAS, LACKS, LEAVES, SHOWS, PASSES, DISPROVES, DOES_NOT, CANNOT, SURELY, ROLLS];

/// What may stand before the number of a line.
pub(in crate::text) const LINE_NUMBER_LABELS: [&str; 2] = ["turn ", "event "];
/// The endings of a player's name in "Ben's hand".
pub(in crate::text) const POSSESSIVE_ENDINGS: [&str; 2] = ["'s", "’s"];
/// The envelope's name in a sentence.
pub(in crate::text) const THE_ENVELOPE: &str = "the envelope";

/// The keys of header lines, as they are written and shown.
pub(in crate::text) mod keys {
    pub(in crate::text) const DECK: &str = "Deck";
    pub(in crate::text) const EDITION: &str = "Edition";
    pub(in crate::text) const CATEGORY: &str = "Category";
    pub(in crate::text) const GROUP: &str = "Group";
    pub(in crate::text) const RULES: &str = "Rules";
    pub(in crate::text) const OTHER_RULES: [&str; 4] = ["Rule", "House rule", "House rules", "Variant"];
    pub(in crate::text) const DIRECTION: [&str; 3] = ["Direction", "Direction of play", "Play direction"];
    pub(in crate::text) const TURN_ORDER: [&str; 5] =
        ["Turn order", "Order of play", "Play order", "Playing order", "Answering order"];
    pub(in crate::text) const PLAYERS: &str = "Players";
    pub(in crate::text) const ME: &str = "Me";
    pub(in crate::text) const HAND: &str = "Hand";
    pub(in crate::text) const MY_HAND: &str = "My hand";
    pub(in crate::text) const MY_CARDS: &str = "My cards";
    pub(in crate::text) const HAND_OF: &str = "Hand of";
    pub(in crate::text) const FACE_UP: &str = "Face up";
    pub(in crate::text) const FACE_DOWN: &str = "Face down";

    /// The main key of each kind of header line.
    pub(in crate::text) const MAIN: [&str; 10] =
        [DECK, RULES, PLAYERS, ME, HAND, FACE_UP, FACE_DOWN, CATEGORY, HAND_OF, GROUP];
}

// Counts
phrases! {
    /// Each stands at the index of its value.
    COUNT_WORDS: "zero" | "one" | "two" | "three" | "four" | "five" | "six" | "seven" | "eight" | "nine" | "ten"
        | "eleven" | "twelve";
    EXACTLY: "exactly" | "precisely";
    AT_LEAST: "at least" | "no fewer than" | "no less than";
    AT_MOST: "at most" | "no more than";
    MORE_THAN: "more than";
    FEWER_THAN: "fewer than" | "less than";
    OR_MORE: "or more";
    OR_FEWER: "or fewer" | "or less";
    ANY: "any";
    BETWEEN: "between";
    ASKED_BY: "asked by";
}

// The values of header lines
phrases! {
    EVENTS_HEADING: "events";
    CUSTOM: "custom";
    ANSWERING: "answering";
    FIRST_ANSWERS: "first" | "first answers";
    EVERYONE_ANSWERS: "everyone" | "everyone answers";
    /// What may lead up to a direction.
    PLAY_GOES: "play goes" | "play passes" | "play moves" | "play proceeds" | "play runs" | "play went" | "play is" | "turns go"
        | "turns went" | "answers go" | "we play" | "we played" | "we go" | "we went" | "we answer" | "answer"
        | "played" | "play";
    CLOCKWISE: "clockwise" | "to the left";
    COUNTERCLOCKWISE: "counterclockwise" | "counter-clockwise" | "counter clockwise" | "anticlockwise"
        | "anti-clockwise" | "anti clockwise" | "ccw" | "to the right";
    /// These are directions only after a key that asks for one.
    LEFT: "left";
    RIGHTWARD: "right" | "reverse" | "reversed";
    /// What may lead up to "ask anyone".
    YOU_MAY: "you may" | "you can" | "we may" | "we can" | "players may" | "players can" | "a player may";
    ASK_ANYONE: "ask anyone" | "ask anybody" | "ask any player" | "ask any other player" | "ask any one player";
    ASK_IN_ORDER: "ask in order" | "ask in turn";
    /// What may lead up to "any two cards".
    NAME_CARDS: "ask for" | "ask about" | "suggest" | "name";
    ANY_TWO: "any two cards" | "any 2 cards" | "any two";
    ONE_OF_EACH: "one of each" | "one card of each category";
    PEEK: "peek" | "peeking";
    NO_PEEK: "no peek" | "no peeking";
    HIDDEN: "hidden";
    CARDS: "card" | "cards";
    /// "And" in the editions' other languages. It may join two players, or be part of one's name.
    FOREIGN_AND: "und" | "et" | "y" | "e" | "en" | "+" | "/";
}

// Titles
phrases! {
    /// A title may have a colon after one of these. Any other label may be a setting that the parser does not know.
    TITLE_LABELS: "title" | "subject" | "re" | "game" | "clue" | "cluedo" | "session" | "match" | "rematch" | "log"
        | "notes" | "setup" | "night" | "evening" | "party" | "date" | "day" | "time" | "year" | "when" | "where" | "place"
        | "location" | "venue" | "host" | "author" | "recorded" | "written" | "source" | "winner" | "weather"
        | "snacks" | "food" | "drinks" | "monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday"
        | "sunday" | "january" | "february" | "march" | "april" | "may" | "june" | "july" | "august" | "september"
        | "october" | "november" | "december" | "fri" | "sat" | "sun" | "dec" | "christmas" | "easter" | "birthday";
    /// Labels whose value may be an edition.
    EDITION_LABELS: "game" | "clue" | "cluedo";
    /// A title with one of these is about the seating, the rules or the deal.
    SETUP_WORDS: "order" | "direction" | "clockwise" | "anticlockwise" | "counterclockwise" | "widdershins" | "ccw"
        | "uhrzeigersinn" | "horaire" | "antihoraire" | "horario" | "antihorario" | "orario" | "antiorario"
        | "inverse" | "inverso" | "klok" | "refutation" | "refutations"
        | "reverse" | "reversed" | "backwards" | "backward" | "other way" | "opposite" | "rotation" | "sequence"
        | "left" | "right" | "leftwards" | "rightwards" | "next to" | "next player" | "seat" | "seats" | "seated"
        | "seating" | "sits" | "sit" | "sat out" | "sitting" | "swap" | "swaps" | "swapped" | "joined" | "joins"
        | "rule" | "rules" | "variant" | "team" | "teams" | "ask" | "asks" | "asked" | "answer" | "answers"
        | "answering" | "respond" | "responds" | "shows" | "must show" | "reveal" | "reveals" | "pass" | "passes"
        | "passing" | "refute" | "refutes" | "disprove" | "disproves" | "skip" | "skips" | "skipped" | "absent"
        | "is out" | "dropped out" | "not playing" | "lie" | "lies" | "lying" | "bluff" | "bluffs" | "bluffing"
        | "cheats" | "card" | "cards" | "hand" | "uneven" | "dealt" | "face up" | "face down" | "leftover"
        | "leftovers" | "envelope" | "solution" | "missing" | "removed" | "without" | "i am" | "i'm" | "playing as"
        | "ignore" | "hypothetical" | "what if";
    /// These make a title that names a player or a card a statement about them.
    RELATION_WORDS: "no" | "not" | "isn't" | "wasn't" | "doesn't" | "didn't" | "never" | "out" | "before" | "after"
        | "then" | "next" | "second" | "third" | "follows" | "between" | "away" | "gone" | "lost" | "mine";
    /// What may stand between a header's key and its value in the place of a colon.
    EQUALS: "=" | "-" | "is";
    /// What may stand between a verb and its card, besides function words and articles.
    QUANTIFIERS: "least";
}

/// The verbs whose misspellings are looked for in a title. Others are too close to ordinary words.
pub(in crate::text) const EVENT_VERBS: [&str; 7] =
    ["suggests", "suggested", "accuses", "accused", "has", "lacks", "leaves"];
/// The game's names, after which a year is an edition.
pub(in crate::text) const GAME_NAMES: [&str; 2] = ["Clue", "Cluedo"];
