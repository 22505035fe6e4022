### Text logs. The examples in quotation marks are in the grammar of logs.

## Several bad lines. $problem is that of the first.

text-more-bad-lines =
    { COUNT($lines) ->
        [one] { $problem } Line { AND($lines) } is refused too.
       *[other] { $problem } Lines { AND($lines) } are refused too.
    }
text-too-many-bad-lines = { $problem } Lines { AND($lines) } are refused too, and reading stopped there.

## How to write something. Each may also be the $hint of another message.

text-hint-event = An event is a player and suggests, accuses, has, lacks, has one of, has exactly 2 of or leaves with; a comment begins with #.
text-hint-claim = Write a claim like "Ben has Rope", "Ben lacks Rope, Hall", "Ben has one of Rope, Hall", "Ben has exactly 2 of Plum, Rope, Hall" or "solution is Plum, Rope, Hall".
text-hint-answer = A suggestion needs its answer, on its line or the next, such as ": Cy shows", ": Cy shows Rope", ": nobody shows" or ": Ben passes, Cy shows".
text-hint-accusation = An accusation ends with ": wrong" or ": right".
text-hint-note = An event may end with (skipped: Ben), (seen by: Ana), (asked by: Ana), (nobody else asked) or (ignored). A name with brackets goes in quotes.
text-hint-answer-cell = Write who showed a card, or "nobody". Leave the cell empty if that is not known.
text-hint-player = Write one of the players.
text-hint-players = Write players, with commas between them.
text-hint-card = Write one card.
text-hint-named-card = Write a card, or "?".

## Lines that are not understood

text-cannot-read = Cannot read "{ $text }". { $hint }
text-cannot-read-from = Cannot read "{ $text }" from "{ $word }" on. { $hint }
text-ends-too-soon = Cannot read "{ $text }", which ends too soon. { $hint }
text-hedge = Cannot read "{ $text }": "{ $word }" may doubt or deny it, and only what is certain counts. { $hint }
text-unbalanced-bracket = Cannot read "{ $text }": a bracket has no partner. A name with brackets goes in quotes.
text-bad-quote = A quoted name is not closed, or has an escape other than \", \\, \n, \t and \u0000.
text-struck-out = "{ $word }" is struck out, which may mean that it does not count or that it is ruled out. Delete it, or say so in a line like "Ben lacks Rope". A name with such marks goes in quotes.
text-foreign-comment = A comment begins with #, and a name that begins like this goes in quotes.
text-looks-like-json = This looks like JSON, which must have nothing before its opening brace.
text-shorthand = "{ $text }" looks like shorthand, which is not read. Write each turn in words, like "Ana suggests Plum, Rope, Hall: Cy shows Rope" or "Ben suggests Plum, Rope, Hall: nobody shows".
text-tick-grid = This looks like a grid of ticks and crosses, which is not read, because people mean different things by them. Below a line like "Players: Ana, Ben, Cy", write what you know in lines like "Ben has Rope", "Ben lacks Plum, Hall" and "Cy has one of Plum, Hall".
text-who-is-me = Say who "{ $word }" is, with a line like "Me: Ana".
text-out-of-place = This answer or note does not fit what stands before it.
text-stray-pass = No suggestion is waiting for this answer. If { $player } made no suggestion, write "{ $player } passes the turn".

## Lines with two meanings

text-bracketed-cards = Brackets around cards may mean all of them, or at least one. Write "{ $player } has { LIST($cards) }" or "{ $player } has one of { LIST($cards) }".
text-all-or-one = This list can be read in two ways. For all of the cards, write "{ $player } has { LIST($cards) }". For at least one, write "{ $player } has one of { LIST($cards) }". Give each such fact its own line.
text-none-or-not-all = This can be read in two ways: as none of the cards, or as only some of them. Write "{ $player } has none of { LIST($cards) }", or a line like "{ $player } lacks Rope" for each card that is certain.
text-exactly-or-at-least = This may mean exactly { $number }, or at least { $number }. Write "{ $player } has exactly { $number } of" or "{ $player } has at least { $number } of", and then the cards.
text-who-was-asked = Any player may be asked in this game, so this may be about one of them or about all. Write only who passed, like "Ben passes", or else "everyone passes".
text-double-denial = "But not" after a denial can be read in two ways. Write one line like "Ben lacks Rope", and another like "Ben has Hall".
text-label-and-cards = "{ $label }:" may give part of the solution, cards in a hand, or something else. Write "envelope has { LIST($cards) }", or list all your cards on one line after "Hand:". If it is only a remark, begin it with #.
text-player-and-cards = This may be a suggestion, or say which cards { $player } has or lacks. Write "{ $player } suggests { LIST($cards) }: nobody shows" with the right answer, "{ $player } has { LIST($cards) }" or "{ $player } lacks { LIST($cards) }".
text-nobody-has = This may only repeat that nobody showed a card, or also say that { $asker }, who asked, has none. Leave it out, or add "{ $asker } lacks { LIST($cards) }".
text-room-after-move = This may be the room of the move before it, or the one in the envelope. Leave it out, or write "envelope has { OR($cards) }".
text-it-was = This may be about the card that { $player } showed or holds, or about the envelope. Write "{ $player } has { OR($cards) }" or "envelope has { OR($cards) }".
text-it-was-not = This may be about the card that { $player } showed or holds, or about the envelope. Write "{ $player } has one of { LIST($others) }" or "envelope lacks { LIST($cards) }".
text-it-was-named = This may be about the forgotten card of the last suggestion, or about the envelope. Put the card in the place of its "?", or write "envelope has { OR($cards) }" or "envelope lacks { LIST($cards) }".
text-it-was-wrong = This may name the card that made the accusation wrong, or one in the envelope. Write "envelope lacks { LIST($cards) }" or "envelope has { OR($cards) }".
text-shown-card-or-asker = This may mean that { $player } showed the card { $card }, or showed some card to the player { $asker }. After the suggestion, write ": { $player } shows { $card }" or ": { $player } shows".
text-shown-card-or-viewer = This may mean that { $player } showed the card { $card }, or showed some card to the player { $viewer }. Write "{ $player } has { $card }", or the suggestion that { $viewer } made, followed by ": { $player } shows".
text-answer-is-card-or-player = This may mean that the player { $player } showed a card, or that someone showed the card { $card }. Write ": { $player } shows", or say who showed, as in ": Cy shows { $card }".
text-card-or-next-player = { $name } may be the card that was shown, or the next player to answer. Write "Cy shows { $name }" without a comma, or end the sentence after "Cy shows".
text-not-shown-card-or-player = This may be about the card { $name } alone, or about the player who asked. Write "Cy lacks { $name }", "Cy passes" or "nobody shows".
text-dash-after-show = The dash may mean that { $player } showed nothing, or a card that you did not see. Write "{ $player } passes" or "{ $player } shows".
text-nothing-shown-by-whom = This may mean that { $player } showed nothing, or that nobody did. Write only "{ $player } passes", or "nobody shows".
text-answer-after-show = Only one player shows a card, so { $player } may not have. Write "{ $player } shows" or "{ $player } passes", and put a fact like "{ $player } has Rope" on its own line.
text-others-not-asked = { $other } sits after { $player }, and so may have passed or not have been asked. Write "{ $player } shows", or list the answers, like "{ $player } shows, { $other } passes".

## Answers that cannot be

text-not-shown-to = { $asker } asked, so { $player } is not shown the card.
text-shown-yet-nobody = A card is shown, yet nobody shows.
text-skipped-in-list = In a list of answers, just leave out who was skipped.
text-too-many-answers = This suggestion has more answers than there are players.

## An event or a claim by itself

text-several-lines = Give one line of text, not several.
text-several-events = This is { $count } events: give one at a time.
text-several-claims = This is { $count } claims: give one at a time.
# The two examples are typed by users, and stay in English.
text-bad-citation = Cite turns by their numbers, as in "(turns 3, 7)", or write "(set-up)" to cite none.
text-no-event = This is no event.
text-no-claim = "{ $text }" is not a claim. { $hint }

## The header

text-no-header = A log begins with its header, such as "Players: Ana, Ben, Cy".
text-no-players = The log names no players: it needs a line like "Players: Ana, Ben, Cy".
text-not-a-deck = A deck has lines like "Category weapon: Rope, Knife".
text-unknown-key = There is no header "{ $key }" (known: { LIST($known) }). A comment begins with #.
text-repeated-key = Line { $earlier } gives this already, and a log holds one game.
text-name-missing = A name is missing.
text-not-a-name = Expected a name, but found "{ $text }". A name with punctuation goes in quotes.
text-bad-rule = The rules are "first answers" or "everyone answers", "counterclockwise", "ask anyone", "any two cards" and "no peek", with commas between them.
text-bad-direction = The direction is "clockwise", in which players answer as they are listed, or "counterclockwise".
text-rule-after-events = Below an event, this may hold for the whole game or only from here on. A rule holds for the whole game, and stands above the events.
text-turn-order-incomplete = The turn order must name each of the players once, with commas between them.
text-turn-order-against-direction = This turn order does not fit the list of players and the direction. List the players in the order in which they answer, and leave out the other two.
text-group-without-categories = "Group" lines belong to a custom deck, beside its "Category" lines. An edition has only its own groups.
text-bad-role = A category's role is (room) or (suspect), and (3 hidden) says how many of its cards the envelope holds. A name with brackets goes in quotes.
text-bad-face-down = "Face down" takes a number of cards.
text-bad-hand-size = Cannot read "{ $text }": write a player like "Ana (5)" or "Ana (4 or 5)".
text-players-without-commas = Put commas between the players, or quotes around the name of the only one.
text-players-joined-by-and = Put commas between the players, and quotes around a name with "and" or "&" in it.
text-edition-with-categories = With "Category" lines, the deck is "custom".
text-custom-without-categories = A custom deck needs lines like "Category weapon: Rope, Knife".

## Lines above the header

text-key-without-colon = If this is a header line, begin it with "{ $key }:". If it is a title, begin it with #.
text-title-is-event = "{ $text }" looks like part of the game, but is no header line, and events come after the header. If it is a title, begin it with #.
text-title-is-setting = "{ $text }" may be a title, or may bear on the game. If it is a title, begin it with #. Otherwise say it in the header: "Players: Ana, Cy, Ben" lists the players in the order in which they answer, and there are also "Me:", "Hand:", "Deck:", "Rules:", "Face up:" and "Face down:".
text-title-too-long = This line is too long for a title. If it is a remark, begin it with #.

## Limits

text-too-many-lines = A log has at most { NUMBER($limit) } lines of events.
text-too-many-moves = A log has at most { NUMBER($limit) } lines of moves and rolls.
text-too-many-clauses = A line has at most { NUMBER($limit) } events and answers.
text-too-many-players = A game has at most { $limit } players.
text-too-many-such-lines = A header has at most { $limit } lines of this kind.
text-list-too-long = This list has more than { $limit } names, which is the limit.

## Warnings

text-title-skipped = "{ $title }" is taken as a title, so nothing follows from it.
text-title-names-edition = "{ $title }" is taken as a title, and the deck is { $deck }. For { $edition }, add "Deck: { $edition }".
text-joined-players = "{ $name }" is taken as one player. Put a comma between two players, or quotes around one name.
text-move-skipped = This line is taken as a move, a roll or a turn without a suggestion, so nothing follows from it.
text-moves-skipped =
    { $count ->
        [one] One more line of moves and rolls is skipped.
       *[other] From here on, { NUMBER($count) } more lines of moves and rolls are skipped.
    }
text-turn-order = The turns go in the order { LIST($players) }, against the seating order, for several rounds. Who passed is inferred from the seating, so "Players:" must list the players in the order in which they answer.
text-turn-order-counterclockwise = The turns go in the order { LIST($players) } for several rounds, which is not counterclockwise. Under that rule, players answer in the reverse of the order in "Players:", and who passed is inferred from it.
