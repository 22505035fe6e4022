## Errors of the command line

cli-at-pointer = { $problem } (at { $pointer })
cli-in-file = { $file }: { $problem }
cli-in-file-on-line = { $file }, line { $line }: { $problem }
# $cause is the operating system's own description.
cli-cannot-read = Cannot read { $file }: { $cause }
cli-cannot-write = Cannot write { $file }: { $cause }
cli-batch-failed = An internal error ended the batch.
cli-folder-has-another-site = { $folder } has the index.html of another site. Choose an empty folder.
cli-repeated-question-id = Two questions have the id { $id }.
cli-unknown-question-id = No question has the id { $id }.

## Notes on standard error

cli-app-written = Wrote the app to { $folder }. Put that folder on any https host.
cli-unanswered-questions =
    { $count ->
        [one] Left out 1 question with no answer.
       *[other] Left out { NUMBER($count) } questions with no answer.
    }

## Labels of the detective's sheet

cli-envelope = Envelope
cli-face-down = Face down
cli-face-up = { $card } (face up)
cli-cards-known = cards known
cli-legend =
    { $open ->
        [hunch] ✓ has   · lacks   ~% hunch
        [chance] ✓ has   · lacks   % chance
       *[maybe] ✓ has   · lacks   ? maybe
    }
# Each part is a category, with its known cards and cli-open.
cli-not-solved = Not solved yet: { LIST($parts) }.
cli-open =
    { $hidden ->
        [1] open
       *[other] { $count } open
    }
cli-clash-heading = These cannot all be true:
cli-repairs-heading = Repairs, likeliest first:
cli-more-repairs = and { $count } more, which --json lists

## Sentences under the detective's sheet

cli-solved = Solved: { LIST($cards) }.
cli-timeline = The number beside a mark is the turn that decided it. 0 is the deal.
cli-confirmed = The SAT solver has confirmed this.
cli-not-confirmed = Not checked: the work budget ran out before the SAT solver had confirmed this.
cli-only-rules = Only the rules were applied: some open cells may in fact be decided.
cli-budget-spent = The work budget ran out: some open cells may in fact be decided.
cli-no-deal-found = No deal was found, so the record may be contradictory.
cli-no-model-odds = There are no chances from how the others play. { $reason }
cli-model-odds =
    { $deals ->
        [one] The chances use how the others play as evidence, and are as precise as a sample of 1 deal.
       *[other] The chances use how the others play as evidence, and are as precise as a sample of { NUMBER($deals) } deals.
    }
cli-one-deal = Exactly one deal fits.
cli-deals = { NUMBER($deals) } deals fit, and each counts once.
cli-estimated-odds = The chances are estimates, within { NUMBER($points, minimumFractionDigits: 1) } points.
cli-no-odds = There are no odds. { SENTENCES($reasons) }
cli-contradictory = No deal fits this record.
cli-conflict-incomplete = The search was cut short: there may be a smaller clash, or more repairs.

## Explanations and proofs

# The claim follows on the same line.
cli-verdict =
    { $verdict ->
        [proved] Proved:
        [refuted] Refuted:
        [undetermined] Undetermined:
        [contradictory] Cannot judge:
        [unknown] Unknown:
       *[invalid] Invalid:
    }
cli-cited-claim =
    { COUNT($turns) ->
        [0] { $claim } (set-up)
        [1] { $claim } (turn { LIST($turns) })
       *[other] { $claim } (turns { LIST($turns) })
    }
cli-deciding-turns = The turns that decide it
cli-turn = turn { $number }
cli-steps = Step by step
cli-example = It holds in this deal
cli-counterexample = It fails in this deal
cli-cannot-judge = No deal fits this record. `whodunit deduce` shows what clashes, and how to fix it.
cli-finding-incomplete = The work budget cut this answer short. A larger --budget may help.
cli-setup-decides = The set-up alone decides it.
cli-proof-written = Wrote { $cnf } and { $drat }. To verify them: drat-trim { $cnf } { $drat }
cli-no-proof = No proof was written.

## Advice and the board

cli-next-suggest = Suggest: { $cards }
cli-next-guess = Risk an accusation: { $cards }
cli-next-accuse = Accuse: { $cards }
cli-next-roll = Roll
cli-next-passage = Take the passage
cli-next-move = Move to: { $place }
cli-next-pass = Pass
cli-show = Show { $card }
cli-best-questions = What tells most, by counted odds
cli-likeliest-envelopes = Likeliest envelopes, by counted odds
cli-rivals = Chance that a rival knows
cli-envelopes-left =
    { $count ->
        [one] about 1 envelope left
       *[other] about { NUMBER($count) } envelopes left
    }
cli-advice-sampled = The bits come from a sample of the deals that fit.
cli-advice-incomplete = Only the most promising suggestions were ranked.
cli-nothing-to-show = You hold none of these cards: pass.
cli-passage = Instead of rolling, the passage leads to: { $room }
cli-pawn-blocked = The pawn is shut in, and stays where it is.

## Reviews and the coach

cli-review-no-hands = The record gives no player's hand, so there is nobody to review.
cli-moment-suggested = Turn { $turn }: suggested { AND($cards) }.
cli-moment-accused = Turn { $turn }: accused { AND($cards) }.
cli-moment-showed = Turn { $turn }: showed { AND($cards) }.
cli-moment-passed = After turn { $turn }: did not accuse.
cli-better-suggest = Better: suggest { AND($cards) }.
cli-better-accuse = Better: accuse { AND($cards) }.
cli-better-show = Better: show { AND($cards) }.
cli-better-pass = Better: end the turn.
# $mark is a statement in the notation of a text log, such as "Ben has Rope".
cli-mark-wrong = Wrong: { $mark }
cli-mark-unjustified = Not justified yet: { $mark }
cli-not-a-mark = A mark says that somebody has or lacks cards, as in "Ben has Rope".

## Puzzles

cli-mystery-task = What is in the envelope? Every clue is needed. --solution shows the answer, step by step.
cli-lock-solved = The only code is { $code }.
cli-lock-unknown = The budget ran out before a code was found.
cli-lock-count = { $count } codes fit.
cli-lock-one-found = A code fits; there may be others.
cli-lock-count-at-least = At least { $count } codes fit.
cli-lock-contradictory =
    { $clues ->
        [one] No code fits. This clue cannot be true:
       *[other] No code fits. These clues clash:
    }
cli-lock-conflict-incomplete = The budget ran out: fewer of them may clash too.
cli-race-won =
    { $step ->
        [row] The first player wins: lower the rows by 1, to row { $rows }, column { $columns }.
        [column] The first player wins: lower the columns by 1, to row { $rows }, column { $columns }.
       *[jump] The first player wins: jump, to row { $rows }, column { $columns }.
    }
cli-race-lost = The second player wins: the first has no winning move.
cli-practice-start =
    { $order ->
        [suit] Seed { $seed }. Cards compare by suit. Type q to stop.
       *[rank] Seed { $seed }. Cards compare by rank. Type q to stop.
    }
cli-practice-right = Right.
cli-practice-wrong = Wrong.
cli-practice-score = { $right } of { $answered } right.
