### The pad, on which a notebook's turns are entered.

## The two rows at the top

# Names of the rows, for screen readers.
app-pad-does-what = Does what
app-pad-who = Who
app-pad-what-learnt = What you learnt
# What a player does. Five of these buttons share a row: at most 11 letters. A glimpse is anything else that you learnt.
app-pad-kind =
    { $kind ->
        [count] Asks
        [accusation] Accuses
        [fact] Glimpse
        [leaves] Leaves
       *[suggestion] Suggests
    }
# The player's turn passes without a question. Two words of at most 9 letters.
app-pad-no-question = No question
app-pad-turn-of = Next to play: { $player }
# Left of the row of names. Up to three lines of 9 letters.
app-pad-who-caption =
    { $kind ->
        [accusation] Who accuses?
        [fact] Whose cards?
        [leaves] Who leaves?
       *[suggestion] Who asks?
    }
# In the row of names.
app-pad-envelope = Envelope
app-pad-face-down = Face down
# What someone holds. The cards are tapped next.
app-pad-fact =
    { $fact ->
        [lacks] Lacks
        [has_one_of] Has one of
        [count] Has so many
       *[has] Has
    }

## Naming the cards

app-pad-categories = Categories
# In place of a card that was named.
app-pad-forgot = Forgot one
app-pad-change = Change { $card }
app-pad-clear = Clear this turn

## The answers

app-pad-who-showed = Who showed a card?
app-pad-who-showed-group = Who showed a card
app-pad-nobody = Nobody
app-pad-which-mine = Which card did you show?
app-pad-which-theirs = Which card did { $player } show?
app-pad-which-group = Which card was shown
# The user does not know which card it was.
app-pad-not-seen = Not seen
app-pad-tap-showers = Tap everyone who showed a card
app-pad-tap-shown = Tap each card that you were shown
app-pad-rest-passed = The rest passed
app-pad-all-passed = Nobody showed
app-pad-answer-of = Answer of { $player }
app-pad-card-of = Card of { $player }
app-pad-said =
    { $said ->
        [passed] Passed
        [unasked] Not asked
       *[showed] Showed
    }
# Takes back the answer, so that the asker can be changed.
app-pad-not-mine = It was not my question
app-pad-more-detail = More detail
app-pad-less-detail = Less detail
# A sentence with the reason follows each of these two.
app-pad-show = Show { $card }.
app-pad-show-if-asked = If it reaches you, show { $card }.
app-pad-tip = Log every player's question, not just yours. Who could not answer matters too.
app-pad-was-it-right = Was the accusation right?
app-pad-outcome = Outcome
app-pad-you-are-out = You are then out of the game, but still show cards.
app-pad-is-out = { $player } is then out of the game, but still shows cards.
app-pad-log = Log it
app-pad-save = Save

## Counted answers. The captions have up to three lines of 9 letters.

app-pad-asked = Who is asked?
app-pad-how-many = How many?
# The cards that the other player handed over to be looked at.
app-pad-handed-over = Cards you saw
app-pad-by-cards = Pick single cards
app-pad-by-groups = Pick by kind
app-pad-bound-label = Kind of count
# A number follows.
app-pad-bound =
    { $bound ->
        [least] At least
        [most] At most
       *[exactly] Exactly
    }

## The look at a face-down card after a question that nobody answered

app-pad-look-mine = Nobody answered, so look at a face-down card. Which is it?
app-pad-look-theirs = Which face-down card did you see?
app-pad-may-look = { $player } may look at a face-down card.
app-pad-look-seen = I saw it too
app-pad-look-skip = Skip

## The status line, which has room for about 45 letters beside the buttons

app-pad-begin = Tap the cards named, then who answered.
app-pad-begin-count = Tap who is asked, the cards, and how many.
# $marks is the number of cells that the turn filled in on the sheet.
app-pad-logged =
    { $marks ->
        [0] Turn { $number } logged
        [one] Turn { $number }: { $marks } new mark
       *[other] Turn { $number }: { $marks } new marks
    }
app-pad-not-logged = Not logged yet
app-pad-all-gone = Everyone has left the game.
app-pad-need-who =
    { $kind ->
        [accusation] Tap who accuses
        [fact] Tap whose cards you saw
        [leaves] Tap who leaves
       *[suggestion] Tap who asks
    }
app-pad-need-cards =
    { $count ->
        [one] Tap { $count } more card
       *[other] Tap { $count } more cards
    }
app-pad-need-card = Tap the card
app-pad-need-fact =
    { $fact ->
        [has] Tap the card
       *[other] Tap the cards
    }
# $sizes is one number, or two.
app-pad-need-hand = Tap the cards of { $player }: { $count } of { OR($sizes) }
app-pad-need-outcome = Tap Wrong or Right
app-pad-need-shower = Tap who showed a card
app-pad-need-my-card = Tap the card that you showed
app-pad-need-their-card = Tap the card that { $player } showed
app-pad-need-answers = Still to answer: { AND($players) }
app-pad-need-asked = Tap who is asked
app-pad-need-counted = Tap what is asked about
app-pad-need-number = Tap how many
app-pad-need-my-number = Tap how many: you have { $count }

## Correcting a turn

app-pad-correct = Correct turn { $number }
app-pad-insert = Insert before turn { $number }
app-pad-delete = Delete turn
app-pad-more = More
app-pad-turn = Turn { $number }
app-pad-insert-before = Insert a turn before it
app-pad-insert-before-why = For a turn that you missed.
app-pad-leave-out = Leave it out for now
app-pad-leave-out-why = For a turn that you are unsure of. It stays in the list, but the sheet does not use it.
app-pad-use-again = Use it again
app-pad-use-again-why = This turn is left out at the moment, so the sheet does not use it.
