## The frame of a game. The four tabs have room for about 10 letters each.

app-layout-sheet = Sheet
app-layout-turns = Turns
app-layout-advice = Advice
app-layout-story = Story
app-layout-pages = Pages
app-layout-menu = Menu
# Under the button that covers the screen from other players' eyes. About 9 letters.
app-layout-hide = Hide
app-layout-hide-everything = Hide everything
app-layout-hidden = Your notes are hidden
app-layout-look-again = Tap to look again

## The best guess at each card of the envelope. These have room for about 13 letters. $chance is a percentage.

app-envelope-label = Best guess at the envelope
app-envelope-possible = { $count } possible
app-envelope-certain = certain
app-envelope-provisional = provisional
# The card is in the envelope if the player's what-ifs are true.
app-envelope-supposed = if so
app-envelope-chance = { $chance } chance
# Another card is just as likely.
app-envelope-tied = { $chance }, tied
# A hunch is a chance that also weighs what the other players have asked.
app-chance-hunch = { $chance } hunch

## The sheet

app-sheet-label = Who has which card
app-sheet-card = Card
# A stamp on a sheet whose record has a mistake. About 11 letters.
app-sheet-provisional = Provisional
app-sheet-face-up = face up
app-sheet-yours = yours
app-sheet-cards-found = Cards found
# In a narrow column. $size is the size of a hand, such as "4" or "4–5".
app-sheet-found = { $found } of { $size }
# A cell, for screen readers. $state is a percentage or one of the next four messages.
app-sheet-cell =
    { $flag ->
        [fresh] { $holder }, { $card }: { $state }, new
        [wrong] { $holder }, { $card }: { $state }, wrong
        [unproven] { $holder }, { $card }: { $state }, not proved yet
        [hinted] { $holder }, { $card }: { $state }, see the hint
       *[other] { $holder }, { $card }: { $state }
    }
app-sheet-yes = yes
app-sheet-no = no
app-sheet-maybe = maybe
app-sheet-blank = blank
app-sheet-tip = A number is the chance, in per cent, that the card is there. The last column is the envelope. Tap any cell to see why.
app-sheet-hand-tip = You keep this sheet yourself. Tap a cell once for “no”, twice for “yes”, and again for “maybe”.
# A switch, of about 10 letters.
app-sheet-hunches = Hunches
app-sheet-hunches-shown = These numbers are hunches: they also weigh what the others have asked.
app-sheet-no-hunches = Nobody's questions have given much away yet.

## The sheet's key. Each follows a sample of a cell.

app-sheet-legend-has = has it
app-sheet-legend-lacks = does not have it
app-sheet-legend-maybe = may have it
app-sheet-legend-chance = % chance
app-sheet-legend-estimate = % chance, estimated
app-sheet-legend-hunch = % hunch
app-sheet-legend-new = new
app-sheet-legend-tap-for-reason = Tap a cell for the reason.
app-sheet-legend-tap-to-mark = Tap a cell to change its mark.

## The slider that shows the sheet after an earlier turn

app-replay = Replay
app-replay-position =
    { $turn ->
        [0] At the deal
       *[other] After turn { $turn }
    }

## The list of turns

app-turns-none = No turns yet
app-turns-to-come = Every question and its answer will be listed here.
app-turns-number = Turn { $number }
# The verb.
app-turns-correct = Correct
# Tags on a turn.
app-turns-pending = not sent yet
app-turns-ignored = not counted
app-turns-clashes = does not add up
app-turns-cited = used in the reason

## Notices above the panels

app-notice-fix = Fix
app-notice-impossible-setup = No deal fits this set-up.
app-notice-provisional =
    { COUNT($turns) ->
        [one] Provisional sheet, without turn { AND($turns) }: something does not add up.
       *[other] Provisional sheet, without turns { AND($turns) }: something does not add up.
    }
app-notice-mistake =
    { COUNT($turns) ->
        [one] Something does not add up in turn { AND($turns) }.
       *[other] Something does not add up in turns { AND($turns) }.
    }
app-notice-incomplete = The analysis ran out of time. Every mark is correct, but some may be missing.
app-notice-replay =
    { $turn ->
        [0] Replay: the deal.
       *[other] Replay: after turn { $turn }.
    }
# $fact is app-fact-has or app-fact-lacks.
app-notice-what-ifs =
    { $count ->
        [1] What if: { $fact }.
       *[other] With { $count } what-ifs.
    }
app-notice-clash =
    { $count ->
        [1] No deal fits this what-if.
       *[other] { $count } what-ifs clash.
    }
app-notice-back-to-now = Back to now
app-notice-closed = Case closed: { LIST($cards) }
app-notice-accuse-now = Accuse now
app-notice-solved = Solved
app-notice-solution = { LIST($cards) }.
app-notice-rests-on =
    { COUNT($turns) ->
        [0] Follows from the deal alone.
        [one] Rests on turn { AND($turns) }.
       *[other] Rests on turns { AND($turns) }.
    }
app-notice-overlooked-safe = It holds even if someone overlooked a card.
app-notice-overlooked-matters = One overlooked card could change it.
# Opens the form for the player's accusation. About 14 letters.
app-notice-log-accusation = Log accusation
# Opens the reasoning.
app-notice-check = Check
