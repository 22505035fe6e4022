### Errors and warnings about spreadsheets. The headings in quotes are the ones that the parser knows.

## Columns

sheet-columns-repeated = The columns { AND(QUOTED($headings)) } have names that mean the same.
sheet-category-columns-missing = There must be a column for each of { AND($categories) }.
sheet-answer-column-missing = There must be a column "Shown by".
sheet-usual-columns =
    { COUNT($unknown) ->
        [0] { $problem } The usual ones are Player, Suspect, Weapon, Room, Shown by and Card.
       *[other] { $problem } Not known: { AND(QUOTED($unknown)) }. The usual ones are Player, Suspect, Weapon, Room, Shown by and Card.
    }

## Rows

sheet-too-many-rows = The sheet has more rows than the limit of { $limit }.
sheet-quote-not-closed = A cell holds the rows below it: a quote is not closed.
sheet-stray-cell = "{ $cell }" stands beyond the last column.
sheet-asker-missing = The row does not say who asked. Give each turn one row, with those who had nothing under "Passed".
sheet-unknown-type = A turn is a suggestion or an accusation, not "{ $cell }".
sheet-accusation-answered = Nobody passes or is skipped in an accusation. If this turn was a suggestion, change its type.
sheet-several-showers = Only one player shows a card, unless "Rules: everyone answers".
sheet-shower-missing = The row must name one player who showed "{ $card }".

## Rows with two meanings

sheet-responder-unclear = { $player }, under "{ $heading }", may have shown a card, or may have shown nothing. Give each turn one row, with those who had nothing under "Passed", the one who showed under "Shown by", the card under "Card", and no column for yes or no.
sheet-detached-name = "{ $cell }" stands apart from the other names, so it may be another name or only a remark. Close the gap, or move the remark to a row of its own that begins with #.
sheet-question-repeated = This row repeats the question of line { $line } with another answer. It may be a new turn, or the same turn, in which the player on line { $line } may have shown nothing. Give each turn one row, with those who had nothing under "Passed" and the one who showed under "Shown by". To ask the same question twice, number the turns under "Turn".
sheet-note-unclear = "{ $note }", under "{ $heading }", may change what this row says, or may be only a remark. If it counts, put those who had nothing under "Passed"; for an accusation, put "accusation" under "Type" and "wrong" or "right" under "Shown by"; or put a sentence such as "Ben has Rope" under "Event". If it is only a remark, begin it with #. To skip a whole column, call it "# Remarks".

## Warnings

sheet-columns-skipped =
    { COUNT($headings) ->
        [one] The column { AND(QUOTED($headings)) } is not read.
       *[other] The columns { AND(QUOTED($headings)) } are not read.
    }
sheet-row-skipped = The row names no cards, so it is skipped.
sheet-answer-unknown = The row does not say who passed, so nobody is taken to have.
sheet-two-card-columns-missing = Under the rule "any two cards", the sheet needs two columns for them, such as "Card 1" and "Card 2".
