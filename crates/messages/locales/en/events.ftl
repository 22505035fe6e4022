### Errors in an event. Each must make sense for JSON, a text log and a spreadsheet.

event-unknown-seat = No player has that seat.
event-unknown-holder = The game has no such holder.
event-card-outside-deck = A card is not in the deck.
event-player-gone = { $player } has left the game before this event.
event-partial-hand = { $player } must lay down the whole hand, which is { OR($sizes) } cards, not { $count }.
event-not-two-cards = Under the rule "any two cards" a suggestion names two cards, not { $count }. Write "?" for a forgotten one.
event-too-many-of-category = { AND($cards) } are all of the category { $category }, but the envelope holds only { $limit } of its cards.
count-beyond-cards =
    { $cards ->
        [one] Only 1 card is counted, so nobody can have { $bound } of them.
       *[other] Only { $cards } cards are counted, so nobody can have { $bound } of them.
    }
count-bounds-crossed = A count cannot be at least { $min } and at most { $max }: the smaller number comes first.
event-not-skipped = { $player } asked or showed, so was not skipped.
event-shown-by-nobody = Nobody answered, so no card was shown.
event-everyone-answers = Everyone answers in this game: list the answers, like ": Ben passes, Cy shows" (in JSON, as `responses`).
event-answers-twice = { $player } answers twice.
event-answers-self = { $player } cannot answer their own suggestion.
event-shown-not-suggested = { $card } was shown, but it is not one of the suggested cards.
