unsupported-several-hidden = Ce jeu cache { $hidden } cartes de la catégorie { category-name }. Les conseils, les intuitions et les parties hébergées sont réservés aux jeux qui cachent une carte par catégorie. La déduction et le calcul des chances restent disponibles.
unsupported-played-by-counts = Ce jeu se joue en comptant des cartes. Les conseils, les intuitions et les parties hébergées sont réservés aux jeux à hypothèses, comme Cluedo. La déduction et le calcul des chances restent disponibles.
unsupported-ask-anyone = Avec la règle `joueur interrogé au choix`, une partie ne peut être ni hébergée ni jouée sur un plateau.
unsupported-any-two-cards = Avec la règle `deux cartes au choix`, une partie ne peut être ni hébergée ni jouée sur un plateau.
