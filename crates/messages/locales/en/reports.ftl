## The options `as` and `after`

view-after-the-end = `after` is { $after }, but the game's events end at { $events }.
view-needs-hand = `as` needs the hand of { $player }, which this record does not give.
view-unknown-shown-card =
    { COUNT($players) ->
        [one] { $viewer } saw the card that { AND($players) } showed, but the record does not name it, and several cards fit. So { $viewer } may have known more than this view does. Add the card to the event.
       *[other] { $viewer } saw the cards that { AND($players) } showed, but the record does not name them, and several cards fit. So { $viewer } may have known more than this view does. Add the cards to the event.
    }

## Why there are no odds

odds-no-deal = No deal fits the game.
odds-out-of-budget = The work budget ran out before the deals were counted or sampled.

## `engine=checked` found a fault. $holder is a player's name, `envelope` or `face_down`.

engines-disagree-on-status = The SAT solver disagrees with the deduction about the status of the game. This is a fault in Whodunit: please report the game.
engines-disagree-on-hand-size = The SAT solver disagrees with the deduction about how many cards { $player } can have. This is a fault in Whodunit: please report the game.
engines-disagree-on-cell =
    The SAT solver disagrees with the deduction about whether { $holder ->
        [envelope] the envelope
        [face_down] the face-down pile
       *[player] { $holder }
    } has { $card }. This is a fault in Whodunit: please report the game.

## Limits on claims

too-many-claims = There are { $count } claims; the limit is { $limit }.
findings-too-large = The findings pass the limit of { $mebibytes } MiB. Send fewer claims at once.
