### Turns, as they are listed. $cards is a list of cards' names with commas.
### $holder selects who has cards: a player, whose name is $player, the envelope, or the face-down cards.

# A question and its answer, both from this file.
app-event-whole = { $headline }: { $outcome }
app-event-suggests = { $player } suggests { $cards }
app-event-accuses = { $player } accuses { $cards }
app-event-leaves = { $player } leaves, laying down { $cards }
app-event-looks = { $player } looks at a face-down card
app-event-has =
    { $holder ->
        [envelope] The envelope has { $cards }
        [face_down] The face-down pile has { $cards }
       *[player] { $player } has { $cards }
    }
app-event-lacks =
    { $holder ->
        [envelope] The envelope lacks { $cards }
        [face_down] The face-down pile lacks { $cards }
       *[player] { $player } lacks { $cards }
    }
app-event-has-one-of =
    { $holder ->
        [envelope] The envelope has one of { $cards }
        [face_down] The face-down pile has one of { $cards }
       *[player] { $player } has one of { $cards }
    }
# It is followed by app-event-count. $cards may be kinds of card, as in "red + diamond".
app-event-asks =
    { $holder ->
        [envelope] { $asker } counts { $cards } in the envelope
        [face_down] { $asker } counts { $cards } in the face-down pile
       *[player] { $asker } asks { $player } about { $cards }
    }
# $amount is app-event-amount.
app-event-counted =
    { $holder ->
        [envelope] The envelope has { $amount } of { $cards }
        [face_down] The face-down pile has { $amount } of { $cards }
       *[player] { $player } has { $amount } of { $cards }
    }
app-event-amount =
    { $bound ->
        [least] at least { $min }
        [most] at most { $max }
        [between] { $min } to { $max }
       *[exactly] exactly { $min }
    }
# In place of a card's name.
app-event-forgotten = (forgotten)
app-event-no-cards = nothing

## What came of a question

app-event-right = Right
app-event-wrong = Wrong
app-event-shows = { $player } shows { $card }
app-event-shows-unseen = { $player } shows a card
app-event-passes = { $player } passes
app-event-nobody-shows = Nobody shows
app-event-nobody-asked = Nobody is asked
# $answer is one or more of the answers above. $players were not asked.
app-event-skipping = { $answer }, skipping { AND($players) }
# How many of the cards someone has.
app-event-count =
    { $bound ->
        [least] Has at least { $min }
        [most] Has at most { $max }
        [between] Has { $min } to { $max }
       *[exactly] Has { $min }
    }

## Cards and those who hold them

app-holder-envelope = The envelope
app-holder-face-down = The face-down pile
# The categories of the published editions. Any other is shown as it is.
app-category =
    { $name ->
        [suspect] Suspect
        [weapon] Weapon
        [room] Room
        [gem] Gem
        [planet] Planet
        [vehicle] Vehicle
       *[other] { $name }
    }
app-card-status =
    { $status ->
        [mine] { $card }: in your hand
        [cleared] { $card }: not in the envelope
        [guilty] { $card }: in the envelope
       *[maybe] { $card }: perhaps in the envelope
    }
# In the corner of a card. At most 6 letters.
app-card-note =
    { $status ->
        [mine] yours
        [cleared] ✕
        [guilty] found
       *[maybe] ?
    }
