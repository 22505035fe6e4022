## What any refusal may have around its cause. $problem is a whole message.

on-line = Line { $line }: { $problem }
in-event = Event { $number }: { $problem }
in-field = In `{ $field }`: { $problem }
in-hand-of = In the hand of { $player }: { $problem }
did-you-mean = { $problem } Did you mean "{ $name }"?

## Names

unknown-card = There is no card "{ $name }".
unknown-player = There is no player "{ $name }".
unknown-edition = There is no edition "{ $name }".
ambiguous-card = "{ $name }" could be { OR($cards) }: say which.
marked-card = The mark in "{ $name }" may deny or doubt the card. Give only what is certain.
card-of-other-edition = { $problem } The edition "{ $edition }" has such a card.
unknown-language = There is no language "{ $tag }". Choose { OR($known) }.
