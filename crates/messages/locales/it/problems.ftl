on-line = Riga { $line }: { $problem }
in-event = Evento { $number }: { $problem }
in-field = In `{ $field }`: { $problem }
in-hand-of = Nella mano che ha { $player }: { $problem }
did-you-mean = { $problem } Intendevi «{ $name }»?

unknown-card = Non esiste una carta «{ $name }».
unknown-player = Non esiste un giocatore «{ $name }».
unknown-edition = Non esiste un’edizione «{ $name }».
ambiguous-card = «{ $name }» può essere { OR($cards) }: specifica quale.
marked-card = Il segno in «{ $name }» potrebbe negare la carta o metterla in dubbio. Indica solo ciò che è certo.
card-of-other-edition = { $problem } L’edizione «{ $edition }» ha una carta con questo nome.
unknown-language = Non esiste una lingua «{ $tag }». Scegli { OR($known) }.
