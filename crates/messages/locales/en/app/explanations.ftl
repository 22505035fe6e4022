## A cell of the sheet, without a full stop. $holder is a player's name, or the keyword `envelope` or `face_down`.

app-fact-has =
    { $holder ->
        [envelope] The envelope has { $card }
        [face_down] The face-down pile has { $card }
       *[player] { $holder } has { $card }
    }
app-fact-lacks =
    { $holder ->
        [envelope] The envelope does not have { OR($cards) }
        [face_down] The face-down pile does not have { OR($cards) }
       *[player] { $holder } does not have { OR($cards) }
    }
app-fact-may-have =
    { $holder ->
        [envelope] The envelope may have { $card }
        [face_down] The face-down pile may have { $card }
       *[player] { $holder } may have { $card }
    }

## The reason for a cell or for the solution. $chance is a percentage, and $fact one of the messages above.

app-why-label = Why
app-why-close = Close
app-why-unsettled = Nothing so far settles it.
# $deals is a number, always above 1.
app-why-chance = This is true in { $chance } of the { $deals } deals that fit what you know.
app-why-estimated-chance = This is true in about { $chance } of the deals that fit what you know.
app-why-hunch = The hunch is { $chance }, going by what the others have asked and shown.
app-why-from-setup = The deal alone settles it.
app-why-supposed = Your what-if: { $fact }.
app-why-any-correction = This holds however the mistake is corrected: { $fact }.
app-why-turns = It rests on
app-why-reasoning = The reasoning
app-why-overlooked = Could anyone have overlooked a card?
app-why-cut-short = The explanation was cut short: this position is very hard.
app-why-guessed = Before the winning accusation, what you had seen did not settle the envelope.

## What-ifs: facts that the player supposes. $facts are the messages of the first group.

app-what-if-so = What if so?
app-what-if-not = What if not?
app-what-if-title = Your what-ifs
app-what-if-drop = Drop the what-if: { $fact }
app-what-if-drop-this = Drop this what-if
# Tags on a what-if.
app-what-if-clashes = clashes
app-what-if-left-out = left out
app-what-if-clash =
    { COUNT($facts) ->
        [one] No deal fits this what-if, so the sheet leaves it out: { AND(QUOTED($facts)) }.
       *[other] These what-ifs clash, so the sheet leaves out the last: { AND(QUOTED($facts)) }.
    }
app-what-if-see-turns =
    { COUNT($turns) ->
        [one] See turn { AND($turns) }.
       *[other] See turns { AND($turns) }.
    }

## The coach, for a player who keeps the sheet by hand

app-coach-turn-on = Coach mode: keep the sheet myself
app-coach-turn-off = Leave coach mode
app-coach-label = Coach
app-coach-check = Check my marks
app-coach-hint = Hint
app-coach-your-marks = Your marks
# Headings over lists of marks.
app-coach-wrong = Wrong
app-coach-unproven = Not proved yet
app-coach-which-rule = Which rule?
app-coach-show-deduction = Show the deduction
app-coach-mark-it = Mark it on my sheet
app-coach-nothing-more = There is nothing more to find for now.
app-coach-no-hint = No hint was found: this position is very hard.
