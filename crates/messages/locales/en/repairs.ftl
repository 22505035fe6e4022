### Conflicts and their repairs. Events are called turns, and are numbered from 1.

## The summary of a conflict. $conflict is one of the first two messages, and $step and $steps are from steps.ftl.

conflict-turns =
    { COUNT($turns) ->
        [0] The set-up alone fits no deal.
        [one] Turn { AND($turns) } cannot be true with this set-up.
        [2] Turns { AND($turns) } cannot both be true.
       *[other] Turns { AND($turns) } cannot all be true.
    }
conflict-many-turns = { $count } of the turns cannot all be true.
conflict-with-steps = { $conflict } { SENTENCES($steps) }
conflict-with-last-step = { $conflict } They lead to this: { $step }
conflict-none = Nothing clashes: a deal fits the record.

## Changes to one event. $from is what was entered, and $to is what fits.

repair-card = Turn { $turn } fits if the card was { $to }, not { $from }.
repair-extra-card = Turn { $turn } fits if { $card } was not among the cards.
repair-missing-card = Turn { $turn } fits if { $card } was among the cards too.
repair-asker = Turn { $turn } fits if { $to } asked, not { $from }.
repair-refuter = Turn { $turn } fits if { $to } answered, not { $from }.
repair-missing-refuter = Turn { $turn } fits if { $to } answered after all.
repair-no-refuter = Turn { $turn } fits if nobody answered.
repair-shown = Turn { $turn } fits if { $to } was shown, not { $from }.
repair-skipped = Turn { $turn } fits if { $player } overlooked a card.
repair-showed = Turn { $turn } fits if { $player } showed a card.
repair-passed = Turn { $turn } fits if { $player } showed nothing.
repair-right = Turn { $turn } fits if the accusation was right.
repair-wrong = Turn { $turn } fits if the accusation was wrong.
# $from and $to are players' names, or the keywords `envelope` and `face_down`.
repair-holder =
    Turn { $turn } fits if it was { $to ->
        [envelope] the envelope
        [face_down] the face-down pile
       *[player] { $to }
    }, not { $from ->
        [envelope] the envelope
        [face_down] the face-down pile
       *[player] { $from }
    }.
repair-count = Turn { $turn } fits if the number was { $to }, not { $from }.
repair-count-at-least = Turn { $turn } fits if the number was at least { $to }, not at least { $from }.
repair-count-at-most = Turn { $turn } fits if the number was at most { $to }, not at most { $from }.
repair-delete = The record fits without turn { $turn }.

## Changes to the set-up

repair-hand-sizes =
    The record fits if { $one } holds { $one_size ->
        [one] 1 card
       *[other] { $one_size } cards
    } and { $other } holds { $other_size ->
        [one] 1 card
       *[other] { $other_size } cards
    }, not the other way round.
repair-stated-hand-size =
    { $size ->
        [one] The record fits if the hand size of 1 card was meant for { $to }, not { $from }.
       *[other] The record fits if the hand size of { $size } cards was meant for { $to }, not { $from }.
    }
repair-hand = The record fits if { $player } was dealt { $to }, not { $from }.
repair-face-up = The record fits if { $to } lies face up, not { $from }.
