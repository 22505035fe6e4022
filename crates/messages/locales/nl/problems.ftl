on-line = Regel { $line }: { $problem }
in-event = Gebeurtenis { $number }: { $problem }
in-field = In `{ $field }`: { $problem }
in-hand-of = In de hand van { $player }: { $problem }
did-you-mean = { $problem } Bedoel je ‘{ $name }’?

unknown-card = Er is geen kaart ‘{ $name }’.
unknown-player = Er is geen speler ‘{ $name }’.
unknown-edition = Er is geen editie ‘{ $name }’.
ambiguous-card = ‘{ $name }’ kan { OR($cards) } zijn: geef aan welke.
marked-card = Het teken in ‘{ $name }’ kan ontkenning of twijfel betekenen. Geef alleen op wat zeker is.
card-of-other-edition = { $problem } De editie ‘{ $edition }’ heeft die kaart wel.
unknown-language = Er is geen taal ‘{ $tag }’. Kies { OR($known) }.
