app-story-progress = Progression
app-story-title = L’étau se resserre
app-story-about = Les cartes qui peuvent encore être dans l’enveloppe, après chaque tour.
app-story-summary =
    De { $first } cartes à la donne à { $last } après { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
app-story-solved = résolu
app-story-left = { $category } : { $count }
app-story-explain = Expliquer la solution
app-story-breakthroughs = Avancées décisives
app-story-found = Dans l’enveloppe : { LIST($cards) }.
app-story-cleared = Hors de cause : { LIST($cards) }.
app-review-title = Bilan
app-review-winner = a gagné
app-review-offline = Le bilan nécessite une connexion.
app-review-mistake = Le bilan nécessite un relevé cohérent. Corrigez d’abord les tours.
app-review-held = Avait { $cards }.
app-review-revisit = Voir votre fiche d’alors
app-review-after =
    { $turn ->
        [0] Au départ
       *[other] Après le tour { $turn }
    }
app-review-played =
    { $move ->
        [suggest] A demandé { $cards }.
        [accuse] A accusé { $cards }.
        [show] A montré { $cards }.
        [roll] A lancé les dés.
        [passage] A pris le passage.
        [move] A poursuivi son chemin.
       *[pass] A fini son tour.
    }
app-review-better =
    Mieux : { $move ->
        [suggest] demander { $cards }
        [accuse] accuser { $cards }
        [show] montrer { $cards }
        [roll] lancer les dés
        [passage] prendre le passage
        [move] poursuivre son chemin
       *[pass] finir son tour
    }.
app-review-about-hands = Une fois la partie finie, ajoutez les cartes des autres pour voir ce que chacun pouvait savoir. Votre fiche ne change pas.
app-review-add-hand = { $player } : ajouter ses cartes
app-review-change-hand = { $player } : modifier ses cartes
app-review-hand-of = { $player } : ses cartes
app-review-chosen = Sélection : { $count } sur { $size }. Les cartes que votre fiche exclut ne peuvent pas être choisies.
app-review-save-hand = Enregistrer
app-review-remove-hand = Retirer
