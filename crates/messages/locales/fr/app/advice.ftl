app-advice-your-move = À vous de jouer
app-advice-next-turn = À votre prochain tour
app-advice-after-question = Après votre question
app-advice-ask = Demandez { $cards }
app-advice-ask-player = Interrogez { $player } sur { $cards }
app-advice-accuse = Accusez { $cards }
app-advice-gamble = Un pari à tenter : { $cards }
app-advice-pass = Finissez votre tour
app-advice-roll = Lancez les dés
app-advice-roll-towards = Lancez les dés, direction { $room }
app-advice-walk = Avancez, direction { $room }
app-advice-enter-and-ask = Entrez dans la pièce { $room } et demandez { $cards }
app-advice-passage = Prenez le passage, direction { $room }
app-advice-passage-and-ask = Prenez le passage et demandez { $cards }
app-advice-step-out = Sortez de la pièce { $room } et revenez-y au prochain tour
app-advice-step-out-why = C’est toujours la meilleure pièce, mais il faut en sortir avant d’y refaire une hypothèse.
app-advice-uncertain = Intuition à { $chance }, sans certitude
app-advice-hunch-note = Ici, les chances sont des intuitions : contrairement aux simples chances de la fiche, elles tiennent aussi compte des questions des autres.
app-advice-ask-button = Demander
app-advice-ask-these = Demander { LIST($cards) }
app-advice-log-accusation = Noter l’accusation
app-advice-arrived = J’y suis
app-advice-plan-ahead = Préparer votre prochain tour
app-advice-reach =
    { COUNT($rooms) ->
        [0] Pièces à portée : toutes
       *[other] Pièces à portée : { LIST($rooms) }
    }
app-advice-tap-rooms = Touchez les pièces que vous pouvez atteindre ce tour-ci.
app-advice-tip = Sur un plateau, il faut atteindre une pièce pour y faire une hypothèse. Après votre lancer, ouvrez « Pièces à portée » et touchez-les.
app-advice-other-questions = Autres questions
app-advice-solutions = Solutions les plus probables
app-advice-solutions-about = Les chances que toutes les cartes soient justes à la fois.
app-advice-solutions-estimated = Les chances estimées que toutes les cartes soient justes à la fois.
app-advice-rivals = Où en sont les autres ?
app-advice-rivals-about = Les chances estimées que chacun en ait vu assez pour résoudre l’affaire.
app-advice-none = Rien à demander
app-advice-onlooker = Les conseils sont pour un joueur qui a une main, or ce relevé est celui d’un spectateur.
app-advice-closed = L’affaire est classée.
app-advice-left = Vous avez quitté la partie.
app-advice-out = Votre accusation était fausse. Vous ne jouez plus, mais continuez à répondre.
