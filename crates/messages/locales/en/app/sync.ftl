# Storing a notebook, syncing it with the server, and undoing changes.

app-sync-save-file = Save a file
# Buttons beside a notice. At most 12 letters.
app-sync-show = Show
app-sync-choose = Choose
app-sync-repeats = Turn { $turn } repeats turn { $previous }. Was it logged twice?
app-sync-remove-repeat = Remove it
app-sync-kept-once = Another device logged the same turn, so it is kept once.

## Without a connection

app-sync-offline = You can go on as usual.
app-sync-offline-watching = There may be newer turns.
app-sync-offline-changes = Changes are waiting to be sent. You can go on as usual.
app-sync-offline-turns =
    { $count ->
        [one] { $count } turn is waiting to be sent. You can go on as usual.
       *[other] { $count } turns are waiting to be sent. You can go on as usual.
    }
# At most 20 letters. The server has refused the latest changes.
app-sync-not-sent = Not sent
app-sync-not-sent-why = Your changes are saved on this device, but the server did not take them.

## Changes that could not be made

app-sync-refused =
    { $count ->
        [one] { $count } change could not be made.
       *[other] { $count } changes could not be made.
    }
app-sync-refused-title = Not saved
# $turn is a sentence without its full stop, such as "Ben suggests Green, Rope, Hall: Cy shows".
app-sync-refused-removal = Removing: { $turn }
app-sync-unreadable = This version of the app cannot read it.
app-sync-discard = Discard
app-sync-discard-question = Discard this change?
app-sync-log-again = Log as a new turn

## The notebook is no longer on the server

app-sync-revoked = The owner has revoked this link.
app-sync-deleted = This game has been deleted from the server.
app-sync-gone-title = Keep it here?
app-sync-gone-revoked = You will not see any new turns. This device still has a complete copy.
app-sync-gone-deleted = Its owner deleted it, or the server has lost it. This device still has a complete copy.
app-sync-gone-keeping = If you keep it, it becomes a notebook of your own, with new links.
app-sync-gone-delete = Delete it here
app-sync-gone-keep = Keep it

## Two devices have made changes that cannot be combined

app-sync-dispute = This copy and the server's disagree.
app-sync-dispute-title = Which is right?
app-sync-dispute-over = The copies agree again.
app-sync-dispute-mine = Only on this device
app-sync-dispute-theirs = Only on the server
# Under one of the two headings above, if that side has no turns of its own.
app-sync-dispute-nothing = Nothing
app-sync-dispute-keep-mine = Keep this device's
app-sync-dispute-keep-theirs = Keep the server's
app-sync-dispute-keep-both = Keep both
app-sync-dispute-safe = Nothing is lost: the version that you do not choose is kept as a separate game on the home screen.

## What Undo or Redo did. $turn is a sentence without its full stop, and $repair a whole sentence.

app-undo-turn =
    { $direction ->
        [redo] Redid turn { $number }: { $turn }.
       *[undo] Undid turn { $number }: { $turn }.
    }
app-undo-removal =
    { $direction ->
        [redo] Redid the removal of turn { $number }: { $turn }.
       *[undo] Undid the removal of turn { $number }: { $turn }.
    }
app-undo-correction =
    { $direction ->
        [redo] Redid the change to turn { $number }, which reads: { $turn }.
       *[undo] Undid the change to turn { $number }, which reads: { $turn }.
    }
app-undo-left-out =
    { $direction ->
        [redo] Redid the change to turn { $number }, which is left out: { $turn }.
       *[undo] Undid the change to turn { $number }, which is left out: { $turn }.
    }
app-undo-setup =
    { $direction ->
        [redo] Redid the change to the set-up.
       *[undo] Undid the change to the set-up.
    }
app-undo-repair =
    { $direction ->
        [redo] Redid the repair: { $repair }
       *[undo] Undid the repair: { $repair }
    }
