app-puzzles = Énigmes
app-puzzles-intro = Chaque énigme reprend quelques tours d’une partie. Ils ne laissent qu’une solution, et tous sont nécessaires.
app-puzzles-edition = Édition
app-puzzles-yours =
    Vos énigmes ({ $count ->
        [one] { $count } résolue
       *[other] { $count } résolues
    })
app-puzzle-today = Énigme du jour
app-puzzle-today-hint = Une affaire par jour, avec des indices
app-puzzle-all = Énigmes
app-puzzle-level =
    { $level ->
        [basic] Facile
        [counting] Moyen
       *[cases] Difficile
    }
app-puzzle-level-hint =
    { $level ->
        [basic] Un tour ou une carte à la fois
        [counting] Recouper plusieurs réponses
       *[cases] Supposer un cas, puis l’écarter
    }
app-puzzle-numbered = { $level }, nº { $number }
app-puzzle-of-day = Énigme du { $date }
app-puzzle-solved = Résolue
app-puzzle-begun = Commencée
app-puzzle-bad-link = Ce lien ne mène à aucune énigme. Vérifiez qu’il a été copié en entier.
app-puzzle-case = Affaire
app-puzzle-question = Que contient l’enveloppe ?
app-puzzle-task =
    Vous êtes { $player } et jouez avec { AND($rivals) }. Tout le monde a { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }.
app-puzzle-one-of-each = L’enveloppe contient une carte de chaque catégorie.
app-puzzle-hidden =
    L’enveloppe contient { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
app-puzzle-face-up = Face visible, donc hors jeu : { $cards }.
app-puzzle-first-answers = On répond dans l’ordre { LIST($players) }, en commençant après la personne qui demande. Ceux qui passent avant qu’une carte soit montrée n’ont aucune des cartes.
app-puzzle-everyone-answers = Tout le monde répond à chaque hypothèse. Qui passe n’a aucune des cartes.
app-puzzle-your-cards = Vos cartes
app-puzzle-to-sheet = Enquêter sur la fiche
app-puzzle-clues = Tours
app-puzzle-previous-clue = Tour précédent
app-puzzle-next-clue = Tour suivant
app-puzzle-your-accusation = Votre accusation
app-puzzle-ticked = Vous avez coché { AND($cards) }.
app-puzzle-accuse = Accuser
app-puzzle-wrong = Ce n’est pas la solution. Vérifiez vos marques, ou prenez un indice.
app-puzzle-closed = Affaire classée
app-puzzle-you-solved-it = Vous avez trouvé
app-puzzle-next = Énigme suivante
app-puzzle-reasoning = Voir le raisonnement
app-puzzle-share = Partager cette énigme
app-puzzle-share-note = Ce lien ouvre la même énigme, sans vos marques.
app-puzzle-restart = Recommencer
app-puzzle-restart-question = Recommencer cette énigme ?
app-puzzle-restart-erases = Vos marques seront effacées, et l’énigme comptera comme non résolue.
app-print = Imprimer
app-print-puzzle = Imprimer cette énigme
app-print-puzzle-note = L’énigme est sur la première page. Sa solution est sur la seconde : floue ici, nette sur papier.
app-print-your-cards = Vos cartes : { LIST($cards) }.
app-print-play-online = Pour jouer avec des indices : { $link }
app-print-solution-of = Solution : { $puzzle }
app-print-envelope-holds = L’enveloppe contient { AND($cards) }.
app-print-sheets = Imprimer des fiches vierges
app-print-sheets-title = Fiches vierges
app-print-players = Joueurs
app-print-player = Joueur { $number }
app-print-sheets-note = Laissez un nom vide pour l’écrire à la main. Fiches par page : { $copies }.
