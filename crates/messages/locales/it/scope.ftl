unsupported-several-hidden = Questo gioco nasconde { $hidden } carte della categoria { category-name }. Consigli, probabilità a intuito e tavoli online valgono solo per i giochi che nascondono una carta per categoria. Deduzioni e probabilità da conteggio funzionano comunque.
unsupported-played-by-counts = In questo gioco si contano le carte. Consigli, probabilità a intuito e tavoli online valgono solo per i giochi con ipotesi, come Cluedo. Deduzioni e probabilità da conteggio funzionano comunque.
unsupported-ask-anyone = Le partite con la regola `ask anyone` non si possono ospitare né giocare su un tabellone.
unsupported-any-two-cards = Le partite con la regola `any two cards` non si possono ospitare né giocare su un tabellone.
