### The steps of an explanation. Events are called turns, and are numbered from 1.
###
### $holder is a player's name, or one of the keywords `envelope` and `face_down`, which no player can be called.
### $conclusion is one of the whole sentences in the first group.

## Conclusions

step-so-has =
    { $holder ->
        [envelope] So the envelope has { AND($cards) }.
        [face_down] So the face-down pile has { AND($cards) }.
       *[player] So { $holder } has { AND($cards) }.
    }
step-so-lacks =
    { $holder ->
        [envelope] So the envelope does not have { OR($cards) }.
        [face_down] So the face-down pile does not have { OR($cards) }.
       *[player] So { $holder } does not have { OR($cards) }.
    }
step-so-has-one-of =
    { $holder ->
        [envelope] So the envelope has { OR($cards) }.
        [face_down] So the face-down pile has { OR($cards) }.
       *[player] So { $holder } has { OR($cards) }.
    }
step-so-not-all-in-envelope =
    { COUNT($cards) ->
        [2] So the envelope does not have both { AND($cards) }.
       *[other] So the envelope does not have all of { AND($cards) }.
    }
step-so-no-deal = So no deal fits.

## What the set-up and the events say outright

step-dealt = { $player } has { AND($cards) } from the deal.
step-not-dealt = { $player }'s whole hand is known, so { $player } does not have { OR($cards) }.
step-face-up =
    { COUNT($cards) ->
        [one] { AND($cards) } lies face up. { $conclusion }
       *[other] { AND($cards) } lie face up. { $conclusion }
    }
step-passed =
    { COUNT($cards) ->
        [one] { $player } passed on turn { $turn }, and so does not have { OR($cards) }.
        [2] { $player } passed on turn { $turn }, and so has neither { NOR($cards) }.
       *[other] { $player } passed on turn { $turn }, and so has none of { AND($cards) }.
    }
step-showed = { $player } showed { AND($cards) } on turn { $turn }.
step-laid-down = { $player } laid down { AND($cards) } on turn { $turn }.
step-not-laid-down = { $player } laid down their whole hand on turn { $turn }, and so does not have { OR($cards) }.
step-right-accusation = The accusation of turn { $turn } was right, so the envelope has { AND($cards) }.
step-stated-has =
    { $holder ->
        [envelope] Turn { $turn } says that the envelope has { AND($cards) }.
        [face_down] Turn { $turn } says that the face-down pile has { AND($cards) }.
       *[player] Turn { $turn } says that { $holder } has { AND($cards) }.
    }
step-stated-lacks =
    { $holder ->
        [envelope] Turn { $turn } says that the envelope does not have { OR($cards) }.
        [face_down] Turn { $turn } says that the face-down pile does not have { OR($cards) }.
       *[player] Turn { $turn } says that { $holder } does not have { OR($cards) }.
    }
step-stated-has-one-of =
    { $holder ->
        [envelope] Turn { $turn } says that the envelope has { OR($cards) }.
        [face_down] Turn { $turn } says that the face-down pile has { OR($cards) }.
       *[player] Turn { $turn } says that { $holder } has { OR($cards) }.
    }

## One card has one holder

step-held-elsewhere =
    { $holder ->
        [envelope] The envelope has { AND($cards) }. { $conclusion }
        [face_down] The face-down pile has { AND($cards) }. { $conclusion }
       *[player] { $holder } has { AND($cards) }. { $conclusion }
    }
step-last-holder =
    { $holder ->
        [envelope] { $card } cannot be anywhere else, so the envelope has it.
        [face_down] { $card } cannot be anywhere else, so the face-down pile has it.
       *[player] { $card } cannot be anywhere else, so { $holder } has it.
    }
step-no-holder = Every place is ruled out for { $card }, yet it must be somewhere.
step-clash =
    { $holder ->
        [envelope] The envelope cannot both have and not have { $card }.
        [face_down] The face-down pile cannot both have and not have { $card }.
       *[player] { $holder } cannot both have and not have { $card }.
    }

## Answers whose card was not seen. $lacked are the cards that the holder is known not to have.

step-last-candidate =
    { COUNT($lacked) ->
        [0] { $player } answered turn { $turn }, so { $player } has { AND($cards) }.
        [one] { $player } answered turn { $turn }, and does not have { OR($lacked) }, so { $player } has { AND($cards) }.
        [2] { $player } answered turn { $turn }, and has neither { NOR($lacked) }, so { $player } has { AND($cards) }.
       *[other] { $player } answered turn { $turn }, and has none of { AND($lacked) }, so { $player } has { AND($cards) }.
    }
step-no-candidate =
    { COUNT($lacked) ->
        [one] { $player } answered turn { $turn }, yet does not have { OR($lacked) }, which is impossible.
        [2] { $player } answered turn { $turn }, yet has neither { NOR($lacked) }, which is impossible.
       *[other] { $player } answered turn { $turn }, yet has none of { AND($lacked) }, which is impossible.
    }
# $statement is step-stated-has-one-of.
step-last-stated-candidate =
    { COUNT($lacked) ->
        [0] { $statement } { $conclusion }
        [one] { $statement } Of these, { AND($lacked) } is ruled out. { $conclusion }
       *[other] { $statement } Of these, { AND($lacked) } are ruled out. { $conclusion }
    }
step-forgotten-card =
    { COUNT($lacked) ->
        [0] { AND($players) } each showed a card on turn { $turn }, which is too many, since a forgotten card is only one card.
       *[other] { AND($players) } each showed a card on turn { $turn }, yet none of them has { OR($lacked) }. That leaves too few cards, since a forgotten card is only one card.
    }

## Wrong accusations. $held are the accused cards that are known to be in the envelope.

step-wrong-accusation =
    { COUNT($held) ->
        [0] The accusation of turn { $turn } was wrong, so the envelope does not have { OR($cards) }.
       *[other] The accusation of turn { $turn } was wrong, and the envelope has { AND($held) }, so the envelope does not have { OR($cards) }.
    }
step-wrong-accusation-was-right =
    { COUNT($held) ->
        [0] The accusation of turn { $turn } was wrong, yet there is only one solution.
       *[other] The accusation of turn { $turn } was wrong, yet the envelope has { AND($held) }.
    }

## The size of a hand, of the face-down pile, or of one category in the envelope. $size is one of these five sentences.

step-size =
    { $holder ->
        [face_down]
            { $count ->
                [one] The face-down pile holds 1 card.
               *[other] The face-down pile holds { $count } cards.
            }
       *[player]
            { $count ->
                [0] { $holder } holds no cards.
                [one] { $holder } holds 1 card.
               *[other] { $holder } holds { $count } cards.
            }
    }
step-envelope-size = The envelope holds 1 { $category }.
step-envelope-size-several = The envelope holds { $count } { $category } cards.
step-size-at-least =
    { $player } holds at least { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
step-size-at-most =
    { $player } holds at most { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.

step-full =
    { COUNT($held) ->
        [0] { $size } { $conclusion }
        [one] { $size } It is { AND($held) }. { $conclusion }
       *[other] { $size } They are { AND($held) }. { $conclusion }
    }
step-overfull =
    { COUNT($held) ->
        [one] { $size } Yet { AND($held) } is there, which is one too many.
       *[other] { $size } Yet { AND($held) } are there, which is one too many.
    }
step-just-enough = { $size } Every candidate but { AND($left) } is ruled out. { $conclusion }
step-too-few =
    { COUNT($left) ->
        [0] { $size } Yet every candidate is ruled out.
       *[other] { $size } Yet every candidate but { AND($left) } is ruled out.
    }

## Counting. $needs and $rooms are lists of the next three sentences.

step-answer-needs =
    { $holder ->
        [envelope] The envelope needs { OR($cards) } for turn { $turn }.
        [face_down] The face-down pile needs { OR($cards) } for turn { $turn }.
       *[player] { $holder } needs { OR($cards) } for turn { $turn }.
    }
step-slots-need =
    { $holder ->
        [envelope] The envelope needs { $count } of { AND($cards) }.
        [face_down] The face-down pile needs { $count } of { AND($cards) }.
       *[player] { $holder } needs { $count } of { AND($cards) }.
    }
step-room =
    { $holder ->
        [envelope] The envelope has room for { $count } of them.
        [face_down] The face-down pile has room for { $count } of them.
       *[player] { $holder } has room for { $count } of them.
    }

step-answers-fill =
    { COUNT($held) ->
        [0] { $size } { SENTENCES($needs) } That leaves no room. { $conclusion }
        [one] { $size } One is { AND($held) }. { SENTENCES($needs) } That leaves no room. { $conclusion }
       *[other] { $size } They include { AND($held) }. { SENTENCES($needs) } That leaves no room. { $conclusion }
    }
step-answers-overfill =
    { COUNT($held) ->
        [0] { $size } { SENTENCES($needs) } That is one card too many.
        [one] { $size } One is { AND($held) }. { SENTENCES($needs) } That is one card too many.
       *[other] { $size } They include { AND($held) }. { SENTENCES($needs) } That is one card too many.
    }
step-cards-fill = { AND($cards) } must be somewhere. { SENTENCES($rooms) } They can be nowhere else, and fill all that room. { $conclusion }
step-cards-overfill = { AND($cards) } must be somewhere. { SENTENCES($rooms) } They can be nowhere else, and that is too little room.
step-cards-taken = { SENTENCES($needs) } That uses up { AND($cards) }. { $conclusion }
step-too-many-taken = { SENTENCES($needs) } That takes { $wanted } cards out of { $available }, which is impossible.

## Cases

step-suppose-has =
    { $holder ->
        [envelope] Suppose that the envelope has { AND($cards) }.
        [face_down] Suppose that the face-down pile has { AND($cards) }.
       *[player] Suppose that { $holder } has { AND($cards) }.
    }
step-suppose-lacks =
    { $holder ->
        [envelope] Suppose that the envelope does not have { OR($cards) }.
        [face_down] Suppose that the face-down pile does not have { OR($cards) }.
       *[player] Suppose that { $holder } does not have { OR($cards) }.
    }
step-ruled-out = That case is impossible. { $conclusion }
step-solver = No steps were found within the work budget, but the solver has ruled out every alternative. { $conclusion }
