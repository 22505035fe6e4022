### Setting up a game.

app-setup-new = New notebook
app-setup-change = Change the set-up
app-setup-restored = This is the set-up as you left it.
app-setup-start-over = Start over
app-setup-table = The table
app-setup-open = Open the case
app-setup-save = Save
# Scrolls to the field that has an error.
app-setup-show = Show

## The status at the bottom

app-setup-ready = All set.
app-setup-checking = Checking…
app-setup-tap-cards =
    { $count ->
        [one] Tap { $count } card.
       *[other] Tap { $count } cards.
    }
app-setup-tap-more =
    { $count ->
        [one] Tap { $count } more card.
       *[other] Tap { $count } more cards.
    }
app-setup-tap-face-up =
    { $count ->
        [one] Tap { $count } more card that lies face up.
       *[other] Tap { $count } more cards that lie face up.
    }
app-setup-merged = Another device has changed the set-up. Its changes are now in this form. Check the form, and save again.
app-setup-overruled = Another device has changed the same part of the set-up. The form now shows its version. Make your changes again if you still want them.

## Players

app-setup-seats = Seating order and hand sizes
# On the button of the user's own seat: at most 4 letters. It is also their name if they give none.
app-setup-me = Me
app-setup-player = Player { $number }
app-setup-seat-is-me = Seat { $number } is me
app-setup-seat-name = Name in seat { $number }
app-setup-hand-size = Cards held by { $name }
app-setup-move-up = Move { $name } up
app-setup-remove = Remove { $name }
app-setup-add-player = Add a player
app-setup-sizes-open = I don't know who has more cards
app-setup-player-named =
    { COUNT($turns) ->
        [one] { $name } is named in turn { AND($turns) }.
       *[other] { $name } is named in turns such as { AND($turns) }.
    } Add them again. If they have gone home, log that with Leaves.

## The user's cards

app-setup-hand = Your cards
# $sizes is one number, or two.
app-setup-hand-count = { $count } of { OR($sizes) }
app-setup-onlooker = No seat is yours, so this will be an onlooker's notebook. Tap a seat's number to take it.
app-setup-too-many =
    { $count ->
        [one] { $count } card too many. Deselect one, or change your hand size.
       *[other] { $count } cards too many. Deselect some, or change your hand size.
    }
# $why is a whole sentence.
app-setup-no-deal = No deal fits these cards. { $why }

## House rules

app-setup-rules = House rules and leftover cards
app-setup-answering = Who shows a card
app-setup-answering-first = The first player who can
app-setup-answering-everyone = Everyone who can
app-setup-asking = Who is asked
app-setup-asking-in-order = Each player in turn
app-setup-asking-anyone = Anyone the asker picks
app-setup-direction = Direction of play
app-setup-clockwise = Down the list of players
app-setup-counterclockwise = Up the list (counterclockwise)
app-setup-question = A question names
app-setup-one-of-each = One card of each kind
app-setup-any-two = Any two cards
app-setup-face-down = Cards set aside face down (4 with two players)
app-setup-peek = When nobody answers, the asker looks at a face-down card
app-setup-face-up = Cards that lie face up

## The deck

app-setup-edition = Edition
app-setup-your-decks = Your decks
app-setup-your-language = In your language
app-setup-other-languages = In other languages
# The titles of editions whose cards are in English. Any other title is shown as it is.
app-edition-of-year = { $year } edition
app-edition-title =
    { $id ->
        [classic] Classic
        [classic-uk] Classic (UK)
        [harry-potter] Harry Potter (Hogwarts board)
        [harry-potter-floo] Harry Potter (later board)
       *[other] { $title }
    }
app-setup-custom = Custom deck
app-setup-copy = Start again from
app-setup-copy-choose = Choose cards to copy
app-setup-add-category = Add a category
app-setup-category = Category
app-setup-category-name = Name of category { $number }
app-setup-category-remove = Remove category { $number }
app-setup-cards = Cards, one a line
app-setup-role = These cards are
app-setup-role-none = Something else
app-setup-role-suspect = Suspects
app-setup-role-room = Rooms to walk to
app-setup-hidden = How many of them are in the envelope
app-setup-aliases = Other names, for written notes
app-setup-aliases-of = Other names for { $card }
app-setup-add-group = Add a group of cards to count
app-setup-group = Group
app-setup-group-name = Name of group { $number }
app-setup-group-remove = Remove group { $number }
app-setup-group-cards = The group's cards, one a line
app-setup-deck-name = Name of this deck
app-setup-deck-name-hint = Name this deck
app-setup-deck-keep = Keep
app-setup-deck-update = Update
app-setup-deck-forget = Forget { $title }
app-setup-deck-kept = “{ $title }” is saved on this device.
# For a card that was taken out of the deck. A list of the new cards follows.
app-setup-becomes = { $card } becomes
app-setup-not-in-deck = Not in the deck
app-setup-card-named =
    { COUNT($turns) ->
        [one] { $name } is named in turn { AND($turns) }.
       *[other] { $name } is named in turns such as { AND($turns) }.
    } Put the card back, or choose its new name.
app-setup-needs-name = Category { $number } needs a name.
app-setup-needs-cards = Category { $number } needs some cards.
app-setup-one-card = Category { $number } has only one card.
app-setup-group-incomplete = Group { $number } needs a name and some cards.
app-setup-counts-as-one = “{ $list }” counts as one card.
app-setup-split = Split it up
