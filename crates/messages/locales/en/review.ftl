## When $player could have known the envelope, in a game that is reviewed. $by made the suggestion or the accusation.

review-pending = It has not been worked out when { $player } could have known.
review-never-knew = What { $player } saw never settled the envelope.
review-won-by-guess = What { $player } saw never settled the envelope. The winning accusation was a guess.
review-knew-from-deal = { $player } could have known from the deal.
review-knew-from-own-suggestion = { $player } could have known after turn { $turn }, from their own suggestion.
review-knew-from-suggestion = { $player } could have known after turn { $turn }, from { $by }'s suggestion.
review-knew-from-own-accusation = { $player } could have known after turn { $turn }, from their own wrong accusation.
review-knew-from-accusation = { $player } could have known after turn { $turn }, from { $by }'s wrong accusation.
review-knew-from-look = { $player } could have known after turn { $turn }, from a look at a face-down card.
review-knew-after-turn = { $player } could have known after turn { $turn }.
review-unnamed-cards = The record does not name every card that { $player } was shown, so { $player } may have known more.
review-contradictory = No deal fits this record and its hands, so it cannot be reviewed. Correct the mistake first.

## What came of that

review-record-ends = The record ends while { $player } could still say so.
review-won-at-once = { $player } won at the first chance.
review-already-out = By then { $player } was out.
review-no-turn-left = { $player } had no turn left to say so.
review-missed-chances =
    { $count ->
        [one] { $player } missed 1 chance to win.
       *[other] { $player } missed { $count } chances to win.
    }

## What was wrong with a move of $player

moment-missed-win = What { $player } had seen left only { AND($cards) }. That accusation would have won.
moment-no-suggestion = { $player } made no suggestion, though a suggestion costs nothing.
moment-card-already-located = { $player } could already tell that { $holder } had { $card }, and { $holder } could just show it.
moment-no-candidate = None of these cards was still in doubt for { $player }.
moment-uninformative = The likeliest answers to this suggestion would have changed little.
moment-accused-ruled-out = What { $player } had seen ruled out { AND($cards) }.
moment-accusation-repeated = The same accusation had failed before.
moment-long-odds = Even the best guess had a chance of only { PERCENT($chance) }.
moment-showed-new-card = { $asker } had been shown { $card } before. Showing it again would have given no card away.

## What would have been better

better-locates-other-cards = A better suggestion would have shown where other cards were.
better-tests = A better suggestion would have tested { AND($tests) }.
better-tests-with-own = A better suggestion would have tested { AND($tests) }, and also named { $player }'s own { AND($own) }.
better-by-factor = It was likely to tell about { $factor } times as much.
better-guess = The best guess had a chance of { PERCENT($chance) }.
better-suggest-first = A suggestion costs nothing, and an accusation can still follow it.
better-play-on = Playing on would have kept { $player } in the game.
