//! The meanings that a vocabulary has phrases for. `vocabularies/en.txt` explains each.

/// Declares [`Phrases`], with a variant for each key of a vocabulary's file.
macro_rules! phrases {
    (keywords: $($keyword:ident)+; others: $($other:ident)+; with_english: $($shared:ident)+;) => {
        /// The phrases of one meaning, in the current vocabulary. As a parser, it takes the longest that the input
        /// begins with.
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "they are used as constants")]
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(in crate::text) enum Phrases { $($keyword,)+ $($other,)+ $($shared,)+ }

        /// The key of each variant, in their order.
        pub(super) const KEYS: &[&str] =
            &[$(stringify!($keyword),)+ $(stringify!($other),)+ $(stringify!($shared),)+];
        /// The phrases to which the grammar gives a meaning of their own.
        pub(super) const KEYWORDS: &[Phrases] = &[$(Phrases::$keyword),+];
        /// The variants from this index on are not about sentences, and every language has the English ones too.
        pub(super) const FIRST_WITH_ENGLISH: usize = KEYWORDS.len() + [$(Phrases::$other),+].len();
    };
}

phrases! {
    keywords:
        MYSELF TO_ME MY NO_PLAYER NOBODY NOBODY_ELSE EVERYONE EVERYONE_ELSE AUDIENCE BEFORE_PLAYER SUBJECT_PRONOUN
        OBJECT_PRONOUN SUGGESTS ACCUSES ABOUT PREPOSITION FORGOTTEN RIGHT WRONG ELIMINATED PLAIN_SHOWS SHOWS
        SHOWS_ME BEFORE_VIEWER DISPROVES ANSWERS HELPS SHOWN_BY WAS_SHOWN BY_SHOWING PASSES YES NO CAN CANNOT
        A_CARD SOME_CARD ANY_CARD NO_CARD THE_SUGGESTION UNANSWERED NOTHING_SHOWN NOBODY_ASKED WAS_SKIPPED
        IGNORED NOBODY_ELSE_ASKED SKIPPED SEEN_BY UNSEEN DID_NOT_SEE WHICH HAS HAS_NOW HAS_NOT NOT_AT_END
        HAD_BY GOT NOT_GOT LACKS DOES_NOT SURELY SURELY_BEFORE_DENIAL ONE_OF NONE_OF ANY_OF NEITHER_OF ALL_OF
        BUT_NOT LEAVES LEAVES_WITH IS IS_NOT IT IT_IS IT_IS_NOT IT_HAPPENED DID_IT INNOCENT HAND HELD_BY
        THE_SOLUTION CULPRIT MURDER_WEAPON CRIME_SCENE ROLLS THE_DICE NUMBER_WORDS MOVES TAKES THE_PASSAGE
        BY_WAY_OF SQUARES ENTERS EXITS STAYS FROM INTO TOWARDS CORRIDOR ENDS THE_TURN MAKES_NO_SUGGESTION AND
        OR NOR EITHER NEITHER THEN THE ARTICLE IN TO BY OF TURN FUNCTION_WORDS HEDGES;
    others:
        EDITION COUNT_WORDS EXACTLY AT_LEAST AT_MOST MORE_THAN FEWER_THAN OR_MORE OR_FEWER ANY BETWEEN
        ASKED_BY ABBREVIATING_KEYWORDS PLAIN_VERBS MISLEADING_STARTS FOREIGN_AND POSSESSIVE_ENDINGS ENVELOPE
        FACE_DOWN_PILE ELIDED FIRST_PERSON WRITTEN_LACKS WRITTEN_NOBODY_SHOWS;
    with_english:
        KEY_DECK KEY_CATEGORY KEY_GROUP KEY_RULES KEY_DIRECTION KEY_TURN_ORDER KEY_PLAYERS KEY_ME KEY_HAND
        KEY_HAND_OF KEY_FACE_UP KEY_FACE_DOWN LINE_LABEL EVENTS_HEADING CUSTOM ANSWERING FIRST_ANSWERS
        EVERYONE_ANSWERS PLAY_GOES CLOCKWISE COUNTERCLOCKWISE LEFT RIGHTWARD YOU_MAY ASK_ANYONE ASK_IN_ORDER
        NAME_CARDS ANY_TWO ONE_OF_EACH PEEK NO_PEEK HIDDEN CARDS SUSPECT WEAPON ROOM TITLE_LABELS
        EDITION_LABELS SETUP_WORDS RELATION_WORDS EQUALS QUANTIFIERS EVENT_VERBS TURN_COLUMN ROW_COLUMN
        ASKER_COLUMN WHO_COLUMN KIND_COLUMN NAMED_COLUMN NUMBERED_COLUMN PASSED_COLUMN SKIPPED_COLUMN
        SHOWER_COLUMN RESPONDER_COLUMN ANSWERED_BY_COLUMN ANSWER_OR_CARD_COLUMN CARD_COLUMN SENTENCE_COLUMN
        NOTE_COLUMN MOVEMENT_COLUMN UNKNOWN_CELL UNSEEN_CELL DENIAL_CELL SUGGESTION_CELL ACCUSATION_CELL
        TELLING_STEMS TELLING_WORDS;
}
