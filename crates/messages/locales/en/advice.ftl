# Several whole sentences, in the order in which they are read.
paragraph = { SENTENCES($sentences) }

## Suggestions. $tests are the cards that may be in the envelope, and $own are the player's own.

advice-ask = Ask { $player }.
advice-tests = Tests { AND($tests) }.
advice-tests-holding-the-rest =
    { COUNT($own) ->
        [1] Tests { AND($tests) }. You hold the other card.
        [2] Tests { AND($tests) }. You hold the other two cards.
       *[other] Tests { AND($tests) }. You hold the other cards.
    }
advice-tests-holding-some = Tests { AND($tests) }. You hold { AND($own) }.
advice-locates-other-cards = Tests no card that may be in the envelope, but shows where other cards are.
advice-tells-nothing = Tells nothing new about the envelope.
advice-nothing-within-reach = Nothing within reach tells more about the envelope.
advice-likeliest-card = You are most likely to see { $card } from { $player } ({ PERCENT($chance) }).
advice-likeliest-cards = You are most likely to see { $card } from { $player } ({ PERCENT($chance) }) or { $card2 } from { $player2 } ({ PERCENT($chance2) }).
advice-expect-no-answer = Nobody is likely to answer.
advice-unanswered = The chance that nobody answers is { PERCENT($chance) }.

## Accusing or passing

advice-solved = The envelope must hold { AND($cards) }.
advice-guess-before-rival-wins = This guess has a chance of { PERCENT($chance) }. If you wait, your chance of winning is { PERCENT($by_waiting) }, because a rival may win before your next turn ({ PERCENT($rival_wins) }).
advice-guess-at-last = This guess has a chance of { PERCENT($chance) }, and no suggestion is likely to tell you more.
advice-wait = It is better to wait. Your best guess is { AND($cards) }, with a chance of { PERCENT($chance) }.
# Nobody may look at the face-down cards, and the last player left wins.
advice-let-rivals-guess = Nobody can be sure, because of the face-down cards. Your best guess has a chance of { PERCENT($chance) }. If you let the others guess first, your chance of winning is { PERCENT($by_waiting) }.
advice-no-more-turns = You have no more turns in this game.

## Showing a card to $player

show-already-known = { $player } already knows that you have { $card }.
show-tells-little = { $card } would tell { $player } next to nothing about the envelope.
show-tells-least = Of the cards that you can show, { $card } tells { $player } the least.
show-tells-more = { $card } would tell { $player } more about the envelope.
show-as-good-as-any = { $player } has seen none of these cards, so { $card } is as good as any.
show-not-yet-seen = { $player } has not been shown { $card } yet.

## Moving on a board

route-roll = Roll, and head for { $room }. It is { NUMBER($turns, minimumFractionDigits: 1) } turns away on average.
route-no-room-in-reach = No room is within reach, so head for { $room }. It will be { NUMBER($turns, minimumFractionDigits: 1) } turns away on average.
route-pass-by-rooms = The rooms within reach teach too little, so head for { $room }. It will be { NUMBER($turns, minimumFractionDigits: 1) } turns away on average.
route-enter = Go to { $room }.
route-enter-on-the-way = Go to { $room }, and from there to { $goal }.
route-passage = Take the secret passage to { $room }.
route-passage-on-the-way = Take the secret passage to { $room }, and go from there to { $goal }.
route-shut-in = Other pawns shut you in.
route-room-is-candidate = The estimated chance that the envelope holds { $room } is { PERCENT($chance) }.
route-room-cannot-be-shown = Nobody can show you { $room }, so a suggestion there tests the other cards.
route-room-is-ruled-out = { $room } is not in the envelope, but a suggestion there is better than none.
route-summons-hinders = It also brings { $player } here, away from better rooms.
route-summons-would-help = Naming { $player }'s suspect would give { $player } a free suggestion here.

## Hunches of the opponent model. $holder is a player.

hunch-envelope =
    { $times ->
        [1] { $player } has asked about { $card } once, which hints that the envelope has it.
        [2] { $player } has asked about { $card } twice, which hints that the envelope has it.
        [3] { $player } has asked about { $card } three times, which hints that the envelope has it.
       *[other] { $player } has asked about { $card } { $times } times, which hints that the envelope has it.
    }
hunch-face-down =
    { $times ->
        [1] { $player } has asked about { $card } once, and so seems not to have it. It may be face down.
        [2] { $player } has asked about { $card } twice, and so seems not to have it. It may be face down.
        [3] { $player } has asked about { $card } three times, and so seems not to have it. It may be face down.
       *[other] { $player } has asked about { $card } { $times } times, and so seems not to have it. It may be face down.
    }
hunch-other-player =
    { $times ->
        [1] { $player } has asked about { $card } once, and so seems not to have it. { $holder } may have it.
        [2] { $player } has asked about { $card } twice, and so seems not to have it. { $holder } may have it.
        [3] { $player } has asked about { $card } three times, and so seems not to have it. { $holder } may have it.
       *[other] { $player } has asked about { $card } { $times } times, and so seems not to have it. { $holder } may have it.
    }
hunch-bluff =
    { $times ->
        [1] { $holder } has asked about { $card } once, and may be bluffing with it.
        [2] { $holder } has asked about { $card } twice, and may be bluffing with it.
        [3] { $holder } has asked about { $card } three times, and may be bluffing with it.
       *[other] { $holder } has asked about { $card } { $times } times, and may be bluffing with it.
    }
hunch-stopped-asking = { $player } stopped asking about { $card } once { $holder } had answered, which hints that { $holder } has it.
hunch-never-asked = { $holder } has never asked about { $card }, and so may well have it.
reading-out-of-budget = No deal was found within the work budget.

## Why there is no advice

advice-no-seat = Advice is for one player: give `me` and `hand`.
advice-contradictory = No deal fits this game. Its report shows which events clash.
advice-out-of-budget = The work budget ran out before there was any advice.
advice-too-many-excluded = `exclude` has { $count } suggestions; the limit is { $limit }.
advice-incomplete-suggestion = A suggestion names exactly one card of the category { $category }.
advice-not-two-cards = A suggestion names exactly two cards in this game.
advice-room-not-among = `among` leaves out { $room }. That is the room just entered, so the suggestion must name it.
advice-own-suggestion = { $player } cannot answer their own suggestion.
