## Generated questions and their grading

questions-too-many = The limit is { $limit } questions at once. Another seed gives others.
questions-out-of-budget = The budget ran out after { NUMBER($given) } of { NUMBER($wanted) } questions. Ask for that many at most: another seed gives others.
# $range says which numbers of steps were asked for: $fewest or more, exactly $fewest, or $fewest to $most.
questions-rare =
    The budget ran out after { NUMBER($given) } of { NUMBER($wanted) } { $wanted ->
        [one] question
       *[other] questions
    }. In this game, those of level { $level } with { $range ->
        [open] { $fewest } or more steps
        [exact] { $fewest ->
            [one] 1 step
           *[other] { $fewest } steps
        }
       *[between] { $fewest } to { $most } steps
    } are rare or do not exist ({ NUMBER($games) } games were tried). Ask for fewer, or change the level, the number of steps or the game.
questions-too-long = The prompts pass the limit of { $mebibytes } MiB after { NUMBER($given) } questions. Ask for that many at most: another seed gives others.
questions-step-range = No proof has at least { $fewest } and at most { $most } steps.
questions-not-in-puzzles = The option `{ $option }` does not apply to questions that ask for a solution.
questions-name-count = { $players } players need { $players } names, not { $named }.
grade-unknown-verdict = No question has the verdict "{ $verdict }".
grade-no-game = The field `game` is missing, which an answer with `solution` or `cite` needs.
grade-out-of-budget = The budget ran out while the steps were checked. Send fewer answers at once.
grade-partial-solution = A solution names every card in the envelope.
grade-no-answers = There are no answers to grade.

## Games between bots

simulation-player-count = A game takes 2 to { $limit } players, not { $players }.
simulation-unknown-bot = There is no bot "{ $name }": the bots are { LIST($bots) }.

## The environment for agents

environment-no-agent = Bots have every seat. Leave one to an agent.
environment-no-seat = There is no seat { $seat }.
environment-action-range = Actions go from 0 to { $last }.
environment-action-illegal = Action { $number } ({ $name }) is not open now.
environment-not-a-move = "{ $line }" is not a move. End with a line such as "pass".
environment-name-cards = Name one card of each category, and nothing else.
environment-name-card = Show one card, and name nothing else.
reply-denied = The words before the answer deny or doubt it. Give the answer in a sentence of its own.
