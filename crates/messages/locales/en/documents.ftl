### Errors in files and JSON documents.

## Files

empty-document = The document is empty.
document-too-large = The document is larger than the limit of { $mib } MiB ({ $bytes } bytes).
game-too-large = With every name in full, the game takes up to { $bytes } bytes; the limit is { $mib } MiB. Use shorter names or fewer events.
formula-too-large = This game has so many counts of so many cards that its formula is too large to write. Use fewer events.
export-too-large = An export of this notebook would take up to { $bytes } bytes; the limit is { $mib } MiB. Use shorter names or fewer events.
malformed-text = These bytes are not { $encoding } text. Save the file as UTF-8, or name its encoding, such as windows-1252: with --encoding on the command line, charset in Content-Type, or encoding= in Python.
unknown-encoding = There is no encoding "{ $label }". Use a label of the WHATWG Encoding Standard, such as utf-8, windows-1252 or shift_jis.
batch-bare-game = A line holds its game in `game`: { "{\"game\": {...}}" }.

## JSON syntax

json-syntax =
    { $line ->
        [1] This is not valid JSON at column { $column }: a comma, a double quote or a bracket is missing or out of place near `{ $near }`.
       *[other] This is not valid JSON at line { $line } column { $column }: a comma, a double quote or a bracket is missing or out of place near `{ $near }`.
    }
json-cut-off =
    { $line ->
        [1] This is not valid JSON at column { $column }: it ends too soon, as if it were cut off or lacked a closing quote or bracket.
       *[other] This is not valid JSON at line { $line } column { $column }: it ends too soon, as if it were cut off or lacked a closing quote or bracket.
    }
json-lone-surrogate = A \u escape is half of a character.
json-huge-number = The number is too large.
json-too-deep = This is nested too deeply.

## JSON fields and values

json-unknown-field =
    { COUNT($known) ->
        [0] There is no field "{ $field }" here.
       *[other] There is no field "{ $field }" here (known: { LIST($known) }).
    }
json-unknown-value = There is no value "{ $value }" here (known: { LIST($known) }).
json-missing-field = The field `{ $field }` is missing.
json-duplicate-field = The field `{ $field }` is given twice.
json-list-too-long = The list is too long; the limit is { $limit }.
# $cause comes from a library, in English.
json-invalid-value = This value cannot be used: { $cause }.
json-wrong-type =
    Expected { $expected ->
        [board] a board's id or an object with `grid` and `rooms`
        [boolean] true or false
        [claim] a claim, as an object or as text
        [deck] an edition's id or an object with `categories`
        [event] an event, as an object or as a line of text
        [game] a game, as an object or as a text log
        [keyword] a keyword
        [list] a list
        [name] a name
        [names] a list of names
        [name-or-object] a name or an object with `name`
        [number] a whole number, 0 or more
        [object] an object
        [place] a room's name, or a square as [column, row]
        [square] a square as [column, row]
        [text] a string
       *[other] { $expected }
    }, but found { $kind ->
        [list] a list
        [length] a list of { $found }
        [object] an object
        [text] "{ $found }"
       *[literal] { $found }
    }.

## Events and claims in JSON

field-required = The field `{ $field }` is missing, which the type `{ $kind }` needs.
field-not-allowed = The field `{ $field }` does not belong to the type `{ $kind }`, which has { LIST($allowed) }.
claim-cites-no-turn =
    The claim cites turn { $number }, but { $turns ->
        [0] the record has no turns.
        [one] the record has only turn 1.
       *[other] the record has turns 1 to { $turns }.
    }
answer-missing = Say how the suggestion was answered: `refuted_by` with a player or "nobody", or `responses`.
answer-given-twice = Give either `refuted_by` or `responses`, not both.
shown-beside-responses = With `responses`, a card that was `shown` goes in that player's `card`.
skipped-beside-responses = With `responses`, just leave out the players who were `skipped`.
showed-missing = The field `showed` is missing from this response.
card-beside-pass = { $player } showed nothing, so there is no `card`.

## Lists of cards, in any format

no-cards = Name at least one card.
card-listed-twice = { $card } is listed twice.
same-category = { AND($cards) } are of one category, { $category }: name one card of each category, or "?" for a forgotten one.
more-cards-than-categories =
    { $categories ->
        [one] There are { $count } cards for 1 category: name one card, or "?" for a forgotten one.
       *[other] There are { $count } cards for { $categories } categories: name one card of each category, or "?" for a forgotten one.
    }
more-cards-than-hidden = There are { $count } cards, but the envelope holds { $hidden }.
category-not-named = No { OR($categories) } is named: name one card of each category, or "?" for a forgotten one.
