## The chart of a game

app-story-progress = Progress
app-story-title = Narrowing it down
app-story-about = Cards that could still be in the envelope, after each turn.
app-story-summary =
    { $turns ->
        [one] From { $first } cards at the deal to { $last } after 1 turn
       *[other] From { $first } cards at the deal to { $last } after { $turns } turns
    }
# Labels the line that the bars must come down to. About 8 letters.
app-story-solved = solved
app-story-left = { $category }: { $count }
app-story-explain = Explain the solution
app-story-breakthroughs = Breakthroughs
# The cards are in the envelope.
app-story-found = Found { LIST($cards) }.
# The cards are not in the envelope.
app-story-cleared = Cleared { LIST($cards) }.

## The review. $cards is a list that is already worded.

app-review-title = Review
app-review-winner = winner
app-review-offline = The review needs a connection.
app-review-mistake = The review needs a record that adds up. Correct the turns first.
app-review-held = Held { $cards }.
app-review-revisit = See your sheet then
app-review-after =
    { $turn ->
        [0] At the start
       *[other] After turn { $turn }
    }
app-review-played =
    { $move ->
        [suggest] Asked about { $cards }.
        [accuse] Accused { $cards }.
        [show] Showed { $cards }.
        [roll] Rolled.
        [passage] Took the passage.
        [move] Walked on.
       *[pass] Ended the turn.
    }
app-review-better =
    { $move ->
        [suggest] Better: ask about { $cards }.
        [accuse] Better: accuse { $cards }.
        [show] Better: show { $cards }.
        [roll] Better: roll.
        [passage] Better: take the passage.
        [move] Better: walk on.
       *[pass] Better: end the turn.
    }
app-review-about-hands = When the game is over, add the others' cards to see what each of them could have known. Your sheet stays as it is.
app-review-add-hand = Add { $player }'s cards
app-review-change-hand = Change { $player }'s cards
app-review-hand-of = { $player }'s cards
# $size is the size of the hand, such as "4" or "4–5".
app-review-chosen = { $count } of { $size } chosen. Cards that your sheet rules out cannot be chosen.
app-review-save-hand = Save
app-review-remove-hand = Remove
