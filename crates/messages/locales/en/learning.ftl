### The coach checks a sheet that a player keeps by hand. A mark is a tick or a cross in one of its cells.

coach-wrong =
    { $count ->
        [one] 1 mark is wrong.
       *[other] { $count } marks are wrong.
    }
coach-unjustified =
    { $count ->
        [one] 1 mark may be right, but nothing proves it yet.
       *[other] { $count } marks may be right, but nothing proves them yet.
    }
coach-no-mistake = No mark is wrong.
coach-solved = You have solved the case.
coach-more-to-find = There is more to find.
coach-nothing-to-find = There is nothing more to find for now.
coach-out-of-budget = The coach could not work out whether there is more to find.
coach-contradictory = No deal fits this record, so the marks cannot be checked. Correct the record first.
coach-marks-clash =
    { $holder ->
        [envelope] { $card } is both ticked and crossed off for the envelope. Keep one of the marks.
        [face_down] { $card } is both ticked and crossed off for the face-down pile. Keep one of the marks.
       *[player] { $card } is both ticked and crossed off for { $holder }. Keep one of the marks.
    }
coach-too-many-marks = There are { NUMBER($count) } marks; the limit is { NUMBER($limit) }.

## The first stage of a hint: where to look

hint-look-at-turns =
    { COUNT($turns) ->
        [one] Look at turn { AND($turns) }.
       *[other] Look at turns { AND($turns) }.
    }
hint-look-at-holder =
    { $holder ->
        [envelope] Look at your marks for the envelope.
        [face_down] Look at your marks for the face-down pile.
       *[player] Look at your marks for { $holder }.
    }
hint-look-at-cards = Look at your marks for { AND($cards) }.

## The second stage: which rule to apply, without its result

hint-event = Mark what it says outright. Whoever shows a card has it, and whoever passes has none of the cards named.
hint-last-candidate = Whoever answers has one of the cards named. If all but one are crossed off for them, they have that one.
hint-last-holder = Every card is somewhere. If all places but one are crossed off, it is in that one.
hint-envelope-full = Once you know what the envelope holds of one kind, cross off the other cards of that kind.
hint-hand-full = Once you know every card of a hand, cross off all its other cards.
hint-envelope-just-enough = The envelope hides something of each kind. If just enough cards of a kind are left, they are in it.
hint-hand-just-enough = Count the hand. If just enough cards are left to fill it, it has them all.
hint-wrong-accusation = A wrong accusation names at least one card that is not in the envelope.
hint-answers-fill = Answers with no card in common each need a place in the hand. If they fill it, there is no room for other cards.
hint-cards-fill = Find cards that can only go to a few places. If they fill those places, no other card fits there.
hint-cards-taken = Find answers or places that must share a few cards between them. If they use them all up, nobody else has one.
hint-count-met = Once you have found as many cards as a count allows, cross off its other cards.
hint-count-just-enough = If just enough cards are left to make up a count, the holder has them all.
hint-counts-compared = Compare the counts about one holder, and the size of their hand. The cards in which they differ must make up the difference.
hint-counts-shared = Each card has one holder. Add up how many of some cards the others have, and see what is left.
hint-cases = Try a case: suppose where { OR($cards) } is, or is not, and follow the rules until something clashes.

## Mystery puzzles

mystery-players = A puzzle has from 2 to { $limit } players, not { $players }.
mystery-too-few-cards = This deck has too few cards to deal a hand to each of { $players } players.
mystery-out-of-budget = The work budget ran out before a puzzle was found.
# $level is the keyword basic, counting or cases.
mystery-none = No short puzzle of the level "{ $level }" was found for this deck and { $players } players. Try another level, another number of players, or a larger deck.

## Asking for a solution that is not known

solution-not-known = The solution is not known.
solution-known-part = The envelope holds { AND($cards) }.
solution-open-part = These { $category } cards could still be in the envelope: { LIST($cards) }.
