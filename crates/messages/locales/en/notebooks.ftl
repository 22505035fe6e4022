## What undo or redo would do. $event is a line of a text log, and $direction is undo or redo.

notebook-step-insert = Put back turn { $number }: { $event }
notebook-step-correct = Change turn { $number } to: { $event }
notebook-step-remove = Remove turn { $number }: { $event }
notebook-step-setup =
    { $direction ->
        [undo] Go back to the earlier set-up
       *[redo] Return to the later set-up
    }
notebook-step-replace =
    { $direction ->
        [undo]
            { $turns ->
                [one] Go back to the earlier game, with 1 turn
               *[other] Go back to the earlier game, with { $turns } turns
            }
       *[redo]
            { $turns ->
                [one] Return to the later game, with 1 turn
               *[other] Return to the later game, with { $turns } turns
            }
    }

## Edits that are refused

notebook-nothing-to-undo = There is no change to undo.
notebook-nothing-to-redo = There is no change to redo.
notebook-no-such-event = There is no event { $number }: the notebook has { $count }, counted from 1.
# $problem is a whole message.
notebook-event-no-longer-fits = Event { $number } would no longer make sense: { $problem }
notebook-turn-gone = That turn was changed or removed in the meantime.
notebook-setup-has-events = A set-up has no `events`. Leave them out to keep the notebook's, or replace the whole game.
notebook-stale-base = The notebook is not the game in `base`. Read what has changed, and try again.
notebook-revision-required = Event numbers can change, so this write needs If-Match with the revision that you saw.
notebook-read-only = This token can only watch the notebook.
notebook-link-revoked = The owner has withdrawn this link. Ask for the new one.
saved-by-newer-version = This game was saved by a newer version of Whodunit

## Renaming players and cards. $field is the JSON field, players or cards, and $problem is a whole message.

renamed-unknown-old-name = In `renamed`, among the old names: { $problem }
renamed-unknown-new-name = In `renamed`, among the new names: { $problem }
renamed-twice = { $name } is renamed twice.
renamed-to-same-name = { $first } and { $second } cannot both be renamed { $name }.
renamed-name-missing = The new set-up has no { $name }. If { $name } has a new name, give it in `renamed.{ $field }`.
renamed-name-taken = The name { $taken } has gone to { $taker }. If { $name } has a new name, give it in `renamed.{ $field }`.

## Two copies of a notebook that disagree

dispute-setups-differ = The set-ups do not agree. The turns of both copies are kept under the one you choose.
dispute-cannot-merge = The two copies cannot be joined into one game. The one you choose replaces the other.
dispute-no-common-version = The server has lost changes that this device had, perhaps by going back to a backup.
dispute-logged-differently = Turn { $number } was also logged on another device, differently.
dispute-changed-twice = Turn { $number } was also changed on another device.
dispute-changed-and-removed = Turn { $number } was changed here, and removed on another device.
dispute-removed-and-changed = A turn that was removed here was changed on another device.
