### A notebook's screen and menu.

app-notebook = Notebook
app-notebook-missing = This notebook is not on this device. On the device that has it, choose “Open on another device” from the menu.
# The tab on which turns are entered. At most 10 letters.
app-notebook-log = Log
app-notebook-undo = Undo
app-notebook-redo = Redo
# For screen readers. $turn is a whole turn in words.
app-notebook-recorded = Turn { $number }: { $turn }
app-notebook-removed = Turn { $number } removed

## The menu

app-notebook-again = Play again at this table
app-notebook-set-up = Change the set-up
app-notebook-other-device = Open on another device
app-notebook-watch = Let someone watch
app-notebook-save-text = Save as text
app-notebook-save-sheet = Save as a spreadsheet
app-notebook-save-json = Save as JSON
app-notebook-delete = Delete
app-notebook-no-link = This notebook is not on the server, so it has no link.
app-notebook-link-warning = Anyone with this link can see your hand and change the notebook.
app-notebook-watch-warning = Anyone with this link can see the whole notebook, including your hand, but cannot change it.
app-notebook-revoke = Revoke this link
app-notebook-revoke-question = Revoke this link?
app-notebook-revoke-consequence = People with the old link will see no new turns. You get a new link.
app-notebook-revoke-confirm = Revoke
app-notebook-revoked = The old link is revoked.
app-notebook-delete-question = Delete this notebook?
app-notebook-delete-everywhere = This permanently deletes the notebook from this device and from the server. Other devices can keep their own copy.
app-notebook-delete-here = This permanently deletes the notebook.

## Turns that contradict each other

app-mistake = Mistake
app-mistake-title = Something does not add up
app-mistake-likeliest = Likeliest fixes
app-mistake-apply = Apply
# $repair is a whole sentence.
app-mistake-apply-label = Apply: { $repair }
app-mistake-several = No single change was found that fixes this, so there may be two mistakes. Check these turns first.
app-mistake-more =
    { $count ->
        [one] { $count } more fix
       *[other] { $count } more fixes
    }
app-mistake-set-up = Or was the set-up wrong?
