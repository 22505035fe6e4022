unsupported-several-hidden = Dieses Spiel versteckt { $hidden } Karten der Kategorie { category-name }. Rat, Chancen nach Gespür und das Spiel am Tisch gibt es nur, wenn aus jeder Kategorie eine Karte versteckt ist. Schlussfolgerungen und gezählte Chancen funktionieren trotzdem.
unsupported-played-by-counts = In diesem Spiel werden Karten gezählt. Rat, Chancen nach Gespür und das Spiel am Tisch gibt es nur, wenn wie bei Cluedo verdächtigt wird. Schlussfolgerungen und gezählte Chancen funktionieren trotzdem.
unsupported-ask-anyone = Spiele mit der Regel `ask anyone` lassen sich weder an einem Tisch noch auf einem Spielplan spielen.
unsupported-any-two-cards = Spiele mit der Regel `any two cards` lassen sich weder an einem Tisch noch auf einem Spielplan spielen.
