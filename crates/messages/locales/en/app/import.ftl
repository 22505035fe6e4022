### Importing a game from a file or from pasted text.

app-import = Import a game
app-import-choose = Choose a file
# Downloads a spreadsheet to fill in.
app-import-template = Get a template
app-import-paste = Or paste your notes or cells
# An example. Use words that the notes of your language understand.
app-import-paste-hint = Ana suggests Plum, Rope, Hall: Cy shows
app-import-too-large = The file is larger than the limit of { $mib } MiB.
app-import-workbook = This is a workbook or an archive, such as an .xlsx file. Save the sheet as CSV and choose that file, or copy its cells and paste them below.
# The first entry of a list to choose from.
app-import-select = Choose…

## The encoding

app-import-encoding = Encoding
app-import-encoding-why = This file is not { $encoding } text. Save it as UTF-8 and import it again, or choose its encoding here.
app-import-encoding-wrong = The file is not in this encoding. Try another.
app-import-spelling = Check the spelling: { LIST($words) }
# $name is technical, such as Windows-1252.
app-import-encoding-name =
    { $script ->
        [western] Western European ({ $name })
        [central] Central European ({ $name })
        [arabic] Arabic ({ $name })
        [baltic] Baltic ({ $name })
        [simplified] Chinese, simplified ({ $name })
        [traditional] Chinese, traditional ({ $name })
        [cyrillic] Cyrillic ({ $name })
        [greek] Greek ({ $name })
        [hebrew] Hebrew ({ $name })
        [japanese] Japanese ({ $name })
        [korean] Korean ({ $name })
        [thai] Thai ({ $name })
        [turkish] Turkish ({ $name })
        [vietnamese] Vietnamese ({ $name })
       *[unicode] Unicode ({ $name })
    }

## Questions

app-import-columns = What is in each column?
app-import-column = Column { $number }
app-import-role =
    { $role ->
        [asker] Who asked
        [named] A card asked about
        [shower] Who showed a card
        [shown] The card shown
        [passed] Who passed
        [skipped] Who was not asked
        [kind] Suggestion or accusation
        [sentence] A turn in words
       *[unread] Nothing: skip it
    }
app-import-players = Who played?
app-import-players-why = The file has no list of players, so these names come from its turns. Put them in seating order, and add anyone who is missing.
app-import-me = Which one are you?
app-import-onlooker = None of them
app-import-edition-proposed = The cards in the file look like those of this edition.
app-import-hand = Add your own cards, so that more can be worked out

## The result

app-import-problems = Not understood yet
app-import-skip = Skip
app-import-skip-line = Skip line { $line }
app-import-understood = The game as it was understood
app-import-summary =
    { $count ->
        [one] { $count } turn. The players are { AND($players) }, in that order.
       *[other] { $count } turns. The players are { AND($players) }, in that order.
    }
app-import-holds = { $player } holds { $cards }.

## Beside the button at the bottom

app-import-confirm = Import
app-import-nothing-yet = Nothing is stored until you confirm.
app-import-check = Check the turns, then confirm.
app-import-need-columns = Say what is in each column.
app-import-need-me = Say which player you are.
app-import-need-fixes = Correct or skip what is not understood.
app-import-need-hand = Tap all of your cards, or none.
