# The home screen.

app-home-motto = The notebook that misses nothing.
app-home-notebook = New notebook
app-home-notebook-hint = For a game at a real table
app-home-online = Play online
app-home-online-hint = Against bots or with friends
app-home-bots = Play against bots
app-home-bots-hint = A whole game, on this device
app-home-demo = Try the demo
app-home-import = Import a game
app-home-trademarks = For Clue, Cluedo and games like them. Those are Hasbro's trademarks; Whodunit is unaffiliated.
# A link to the documentation for programmers.
app-home-api = API

## Three steps, each a heading and a sentence

app-home-step-log = Log every turn
app-home-step-log-text = Five taps: the three cards, who answered, and the card if you saw it.
app-home-step-see = See every deduction
app-home-step-see-text = Every certain mark, the exact odds of the rest, and the reason behind each.
app-home-step-accuse = Accuse first
app-home-step-accuse-text = Learn what to ask next, and the moment that the case is solved.

## The list of games

# A detective's cases: the games on this device.
app-home-games = Your cases
app-home-search = Search by player
app-home-none-found = No game has such a player.
app-home-older = Show older games ({ $count })
# In place of the players' names.
app-home-empty-table = An empty table

## How far a game has got. It follows the date.

app-home-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
# The case is not solved yet.
app-home-open =
    { $turns ->
        [one] Open, { $turns } turn
       *[other] Open, { $turns } turns
    }
app-home-solved =
    { $turns ->
        [one] Solved, { $turns } turn
       *[other] Solved, { $turns } turns
    }
app-home-mistake =
    { $turns ->
        [one] Has a mistake, { $turns } turn
       *[other] Has a mistake, { $turns } turns
    }
# Two devices disagreed, and this is the version that the player did not choose.
app-home-set-aside =
    { $turns ->
        [one] The version not chosen, { $turns } turn
       *[other] The version not chosen, { $turns } turns
    }
app-home-revoked = Link revoked
app-home-deleted = Deleted from the server
app-home-dispute = The copies disagree
# The number of a game in a series.
app-home-series = Game { $number }
app-home-won = { $player } won
app-home-closed = Closed
app-home-move-refused = Your move was not played
app-home-move-waiting = Sending your move
app-home-lobby = Waiting to start
app-home-playing = In play

## Removing a game

# $players is a list of names, and $start a date and time.
app-home-remove-label = Remove the game of { $players }, { $start }
app-home-remove-question = Remove this game?
app-home-remove = Remove
app-home-remove-notebook = This permanently deletes the notebook from this device and from the server. Its links stop working.
app-home-remove-table = This permanently deletes the game for everyone. Its links stop working.
app-home-remove-only-copy = There is no other copy, unless you have saved it as a file.
app-home-remove-guest = The game stays on the server. You need a link to open it here again.
app-home-remove-here = Remove only from this device
app-home-remove-unsent = Changes that have not been sent are lost either way.

## Keeping games

app-storage-may-be-cleared = This game is kept in this browser, which may clear it: Safari does after a week without a visit. To keep it, save it as a file.
# Follows the message above on an iPhone or iPad.
app-storage-home-screen = If you add Whodunit to the home screen, it starts empty there: import the file into it.
app-storage-starts-empty = Your games from Safari are not here, because this app has its own storage. Save one as a file in Safari, and then import it.
