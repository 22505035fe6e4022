event-unknown-seat = Aucun joueur n’occupe cette place.
event-unknown-holder = Ce détenteur n’existe pas dans la partie.
event-card-outside-deck = Une carte ne fait pas partie du jeu.
event-player-gone = { $player } a quitté la partie avant cet événement.
event-partial-hand = { $player } doit dévoiler toute sa main, dont la taille est { OR($sizes) }, et non { $count }.
event-not-two-cards = Avec la règle « deux cartes au choix », une hypothèse cite deux cartes, et non { $count }. Écrivez « ? » pour une carte oubliée.
event-too-many-of-category = Les cartes { AND($cards) } sont toutes de la catégorie { category-name }, mais l’enveloppe n’en contient que { $limit }.
count-beyond-cards =
    Le décompte ne porte que sur { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } : personne ne peut en avoir { $bound }.
count-bounds-crossed = Un décompte ne peut pas valoir au moins { $min } et au plus { $max } : le plus petit nombre vient en premier.
event-not-skipped = { $player } a demandé ou montré : on n’a donc pas sauté son tour.
event-shown-by-nobody = Personne n’a répondu : aucune carte n’a donc été montrée.
event-everyone-answers = Dans cette partie, tout le monde répond : listez les réponses, comme « : Ben passe, Cy montre » (en JSON, dans `responses`).
event-answers-twice = { $player } répond deux fois.
event-answers-self = { $player } ne peut pas répondre à sa propre hypothèse.
event-shown-not-suggested = La carte { $card } a été montrée, mais ne fait pas partie de l’hypothèse.
