## The option `slips`. $option is the name of another option.

slips-too-many = `slips` is { $slips }; the limit is { $limit }.
slips-not-with = `slips` cannot be combined with `{ $option }`, which takes every pass to be true. Leave out one of the two.

## Single overlooked cards that would change the solution. $category is the deck's name for a kind of card.

overlooked-in-category = If { $player } overlooked { $card } on turn { $turn }, the { $category } could be { OR($cards) }.
overlooked-in-envelope = If { $player } overlooked { $card } on turn { $turn }, the envelope could hold { OR($cards) }.
cli-nothing-overlooked = No single overlooked card would change this answer.

## What to try when no deal fits

hint-slips =
    { $slips ->
        [one] The record fits if one pass by { OR($players) } was false.
       *[other] The record fits if { $slips } passes by { OR($players) } were false.
    } Set `slips` to { $slips } to see what follows even so.
hint-ignore = Correct or ignore turn { OR($turns) }, and try again.
hint-setup = Correct the hands or the hand sizes, and try again.
cli-try-slips = On the command line, add --slips { $slips }.
