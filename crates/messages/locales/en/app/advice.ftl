## When the advised move is to be made

app-advice-your-move = Your move
app-advice-next-turn = On your next turn
app-advice-after-question = After your question

## The advised move. $cards is a list that is already worded.

app-advice-ask = Ask about { $cards }
app-advice-ask-player = Ask { $player } about { $cards }
app-advice-accuse = Accuse { $cards }
app-advice-gamble = Worth a gamble: { $cards }
app-advice-pass = End your turn
app-advice-roll = Roll the dice
app-advice-roll-towards = Roll the dice, and walk towards { $room }
app-advice-walk = Walk towards { $room }
app-advice-enter-and-ask = Enter { $room }, and ask about { $cards }
app-advice-passage = Take the passage to { $room }
app-advice-passage-and-ask = Take the passage, and ask about { $cards }
app-advice-step-out = Step out of { $room }, and come back next turn
app-advice-step-out-why = This is still the best room, but you must leave it before you can ask in it again.
# $chance is a percentage.
app-advice-uncertain = { $chance } hunch, not certain
app-advice-hunch-note = Chances here are hunches: unlike the sheet's plain chances, they also weigh what the others have asked.

## Buttons beside the move

app-advice-ask-button = Ask
app-advice-ask-these = Ask { LIST($cards) }
# Opens the form for the player's accusation.
app-advice-log-accusation = Log accusation
# The player has moved their pawn as advised.
app-advice-arrived = I'm there

## Folded parts

app-advice-plan-ahead = Plan your next turn
app-advice-reach =
    { COUNT($rooms) ->
        [0] Rooms within reach: any
       *[other] Rooms within reach: { LIST($rooms) }
    }
app-advice-tap-rooms = Tap the rooms that you can reach this turn.
app-advice-tip = On a board you can ask only in a room that you reach. After you roll, open “Rooms within reach” and tap them.
app-advice-other-questions = Other questions
app-advice-solutions = Likeliest solutions
app-advice-solutions-about = The chance that all the cards are right together.
app-advice-solutions-estimated = The estimated chance that all the cards are right together.
app-advice-rivals = How close are the others?
app-advice-rivals-about = The estimated chance that each of them has seen enough to solve the case.

## Why there is no advice

app-advice-none = Nothing to ask
app-advice-onlooker = Advice is for a player with a hand, and this is an onlooker's record.
app-advice-closed = The case is closed.
app-advice-left = You have left the game.
app-advice-out = Your accusation was wrong. You take no more turns, but still answer.
