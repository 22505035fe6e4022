### Puzzles: a few turns of a game, from which the player works out the envelope.

app-puzzles = Puzzles
app-puzzles-intro = Each puzzle is a few turns of a game. They leave exactly one solution, and you need every one of them.
app-puzzles-edition = Edition
# A heading. $count is how many are solved.
app-puzzles-yours = Your puzzles ({ $count } solved)
app-puzzle-today = Today's puzzle
app-puzzle-today-hint = A new case every day, with hints
app-puzzle-all = More puzzles
# One word for how hard a puzzle is.
app-puzzle-level =
    { $level ->
        [basic] Easy
        [counting] Medium
       *[cases] Hard
    }
app-puzzle-level-hint =
    { $level ->
        [basic] One clue or one card at a time
        [counting] Count several answers together
       *[cases] Suppose something, and rule it out
    }
# Two titles, of at most about 22 letters. $level is app-puzzle-level.
app-puzzle-numbered = { $level }, no. { $number }
app-puzzle-of-day = Puzzle, { $date }
app-puzzle-solved = Solved
app-puzzle-begun = Begun
app-puzzle-bad-link = This link names no puzzle. Check that it was copied whole.

## Solving

# A tab, of at most 10 letters: the detective's case.
app-puzzle-case = Case
app-puzzle-question = What is in the envelope?
app-puzzle-task =
    { $cards ->
        [one] You are { $player }, playing with { AND($rivals) }. Everyone holds 1 card.
       *[other] You are { $player }, playing with { AND($rivals) }. Everyone holds { $cards } cards.
    }
app-puzzle-one-of-each = The envelope holds one card of each kind.
app-puzzle-hidden =
    { $count ->
        [one] The envelope holds 1 card.
       *[other] The envelope holds { $count } cards.
    }
app-puzzle-face-up = Face up, and so out of play: { $cards }.
app-puzzle-first-answers = Answers go round in the order { LIST($players) }, starting after whoever asks. Anyone who comes before the player who shows has none of the cards.
app-puzzle-everyone-answers = Everyone answers each suggestion. Whoever passes has none of the cards.
app-puzzle-your-cards = Your cards
app-puzzle-to-sheet = Work it out on the sheet
app-puzzle-clues = Turns
app-puzzle-previous-clue = Previous turn
app-puzzle-next-clue = Next turn
app-puzzle-your-accusation = Your accusation
app-puzzle-ticked = You have ticked { AND($cards) }.
app-puzzle-accuse = Accuse
app-puzzle-wrong = That is not the solution. Check your marks, or take a hint.
# A rubber stamp.
app-puzzle-closed = Case closed
app-puzzle-you-solved-it = You solved it
app-puzzle-next = Next puzzle
app-puzzle-reasoning = See the reasoning
app-puzzle-share = Share this puzzle
app-puzzle-share-note = This link opens the same puzzle, without your marks.
app-puzzle-restart = Start over
app-puzzle-restart-question = Start this puzzle over?
app-puzzle-restart-erases = This erases your marks, and the puzzle counts as unsolved.

## Printing

app-print = Print
app-print-puzzle = Print this puzzle
app-print-puzzle-note = The first page has the puzzle. The second has its solution, which is blurred here but not on paper.
app-print-your-cards = Your cards: { LIST($cards) }.
app-print-play-online = Play it with hints: { $link }
# $puzzle is its title.
app-print-solution-of = Solution: { $puzzle }
app-print-envelope-holds = The envelope holds { AND($cards) }.
app-print-sheets = Print blank sheets
app-print-sheets-title = Blank sheets
app-print-players = Players
app-print-player = Player { $number }
app-print-sheets-note = Leave a name empty to write it in by hand. Sheets on a page: { $copies }.
