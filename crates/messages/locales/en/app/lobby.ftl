# Making a table, joining one, and its seats and rules.

## The form for a new game

app-form-title-online = Play online
app-form-title-bots = Play against bots
# The name of a player who types none.
app-form-default-name = Detective
app-form-character = Your character
app-form-board = The board
# Three of these stand in one row.
app-form-dice =
    { $dice ->
        [0] No board
        [1] One die
       *[2] Two dice
    }
app-form-against-bots = Against bots
app-form-bot-count = Number of bots
app-form-difficulty = Difficulty
# Starts the game.
app-form-deal-me-in = Deal me in
app-form-with-friends = With friends
app-form-make-table = Make a table
app-form-paste-code = Or paste a code or link
app-form-deck-and-rules = Deck and rules
app-form-leftovers = Leftover cards
app-form-leftovers-dealt = Dealt to the first seats
app-form-leftovers-face-up = Laid face up
app-form-peek = When nobody answers your suggestion
app-form-peek-yes = You look at a face-down card
app-form-peek-no = The cards stay face down
app-form-timer = With friends: time for a move, before a bot steps in
app-form-no-timer = No limit

## Levels of help

app-help-title = How much help
# Four of these stand in one row: at most 10 letters each.
app-help-level =
    { $help ->
        [pencil] Pencil
        [coach] Coach
       *[sheet] Sheet
        [advice] Advice
    }
app-help-meaning =
    { $help ->
        [pencil] Everyone keeps their own sheet, with no help.
        [coach] Everyone keeps their own sheet, and may ask a coach for checks and hints.
       *[sheet] Everyone's sheet is filled in for them. Nobody gets advice on moves.
        [advice] Everyone's sheet is filled in for them, and they get advice on every move.
    }

## Bots

# Four of these stand in one row: at most 10 letters each.
app-bot-difficulty =
    { $difficulty ->
        [easy] Easy
       *[medium] Medium
        [hard] Hard
        [expert] Expert
    }
app-bot-meaning =
    { $difficulty ->
        [easy] They only cross off the cards that they have seen.
       *[medium] They keep perfect notes, but ask without a plan.
        [hard] They keep perfect notes, and ask sharp questions.
        [expert] They also learn from what you ask, and know when to gamble.
    }
app-bot-speed-title = Speed of the bots
app-bot-speed =
    { $speed ->
        [slow] Slow
       *[normal] Normal
        [fast] Fast
    }

## The rules of a table

app-rules = Rules
app-rule-edition = Edition: { $edition }.
app-rule-own-deck =
    { $count ->
        [one] The deck is the host's own, with 1 card.
       *[other] The deck is the host's own, with { $count } cards.
    }
app-rule-board =
    { $dice ->
        [1] Pawns move on the board, with one die.
       *[2] Pawns move on the board, with two dice.
    }
app-rule-no-board = There is no board: name any cards.
app-rule-everyone-answers = Everyone who can shows a card.
app-rule-first-answers = The first player who can shows a card.
app-rule-counterclockwise = Turns and answers go counterclockwise: up the list of seats.
app-rule-face-up = Cards that cannot be dealt evenly lie face up.
app-rule-face-down =
    { $count ->
        [one] 1 card is set aside face down.
       *[other] { $count } cards are set aside face down.
    }
app-rule-peek = When nobody answers your suggestion, you look at a face-down card.
app-rule-no-peek = Nobody may look at a face-down card.
# $time is one of the two messages below.
app-rule-timer = Time for a move: { $time }. Then a bot steps in.
app-rule-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
app-rule-seconds =
    { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
app-rule-no-timer = There is no timer.
app-rule-last-player = A wrong accuser is out. By our house rule, the last player left wins without accusing.

## The lobby

app-lobby-invite = Invite
app-lobby-company = At the table
app-lobby-last-game = Last game
app-lobby-add-bot = Add a bot
# $difficulty is a label such as "Easy".
app-lobby-add-this-bot = Add bot: { $difficulty }
app-lobby-change-rules = Change the rules
app-lobby-save-rules = Save
# Deals the cards, which starts the game.
app-lobby-deal = Deal
app-lobby-too-few = A game needs at least two players. Invite someone, or add a bot.
app-lobby-watching = You are watching.
app-lobby-you-deal = Deal when everyone is here.
app-lobby-host-deals = The host deals when everyone is here.
app-lobby-host-away = The host is away, so you may deal.
app-lobby-begins = { $player } begins.
app-lobby-unseat = Unseat { $player }
app-lobby-unseat-question = Unseat { $player }?
app-lobby-give-up-seat = Give up your seat?
app-lobby-loses-wins =
    { $wins ->
        [0] { $player } will no longer play in this game.
        [one] { $player } will no longer play in this game, and loses 1 win.
       *[other] { $player } will no longer play in this game, and loses { $wins } wins.
    }
app-lobby-you-lose-wins =
    { $wins ->
        [0] You will only watch.
        [one] You will only watch, and you lose your 1 win.
       *[other] You will only watch, and you lose your { $wins } wins.
    }
app-lobby-free-seat = Free the seat

## Seats. The short remarks stand under a player's name, separated by dots.

app-seats = Seats
app-seats-menu = Seats and stand-ins
app-seats-note = The host can put a bot in for anyone who is not connected. Once somebody is away, every player can, and the host can hand their seat back.
app-seats-spectators =
    { $count ->
        [one] 1 spectator.
       *[other] { $count } spectators.
    }
app-seat-you = you
app-seat-host = host
app-seat-bot =
    { $difficulty ->
        [easy] easy bot
       *[medium] medium bot
        [hard] hard bot
        [expert] expert bot
    }
app-seat-status =
    { $status ->
       *[connected] connected
        [disconnected] not connected
        [away] away
    }
app-seat-left = has left
app-seat-stand-in = a bot is standing in
# The player has accused wrongly.
app-seat-out = out
app-seat-handed-back = handed back
app-seat-wins =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
# A button that lets a bot play for a person.
app-seat-bot-plays = Bot plays
app-seat-stop-bot = Stop the bot

## Keys, with which a player gets their seat back on another device

app-seat-key = Seat key
app-seat-hand-back = Hand seat back
app-seat-hand-back-question = Hand { $player }'s seat back?
app-seat-hand-back-meaning = If { $player } has lost their browser's data, a key lets them sit down again on any device. It opens their hand, so the whole table is told, and their old device loses access.
app-seat-make-key = Make a key
app-seat-make-spare = Make a spare key
app-seat-key-title = A key for { $player }
app-seat-key-meaning = Give this to { $player } and nobody else. It works once.
app-seat-spare-title = Your spare key
app-seat-spare-meaning = Keep this outside the browser. If you lose your browser's data during this game, it gets your seat back. It works once.
app-seat-key-used = The key has been used or withdrawn.
app-seat-withdraw = Withdraw
app-seat-withdraw-key = Withdraw the key

## Joining

app-join-title = Join a table
app-join = Join
app-join-code = Table code
app-join-your-name = Your name
app-join-code-or-link = A code or link
app-join-unknown = No table has this code
app-join-unknown-remedy = Check it with the host. If a game has just ended, the code works again when the next one is set up.
app-join-invited = You are invited
app-join-invited-to-watch = You are invited to watch
app-join-full = Every seat is taken
app-join-begun = The game has begun
app-join-company = At the table: { AND($players) }.
app-join-nobody = Nobody is seated yet.
app-join-take-seat = Take a seat
app-join-watch = Watch
app-join-only-watch = Only watch
app-join-play-instead = Play instead
app-join-had-seat = I had a seat here
app-join-ask-for-key = Ask the host to hand it back from the list of seats. If you were the host, you need your spare key.
app-join-key-or-link = The key or link
app-join-seat-waits = Your seat is waiting
app-join-key-meaning = Everyone is told when you sit down, and the seat's previous device loses access.
app-join-take-back = Take my seat back
