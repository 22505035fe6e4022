app-map-place =
    { $kind ->
        [door] Porte ({ $room })
        [corridor] Couloir, côté { $room }
       *[room] { $room }
    }
app-map-square = { $place } : colonne { $column }, ligne { $row }
app-map-pawn-at = { $pawn } : { $place }.
app-map-label = Le manoir. { SENTENCES($pawns) }
app-map-rooms = Pièces
app-map-around = Côté { $room }
app-map-choose = Où aller ?
app-map-dice-show = Dés : { AND($faces) }
app-map-open = Utiliser le plan
app-map-close = Ranger le plan
app-map-which-pawn = Quel est votre pion ?
app-map-pawns = Pions
app-map-your-pawn = Votre pion
app-map-your-roll = Votre lancer
app-map-dice = Dés
app-map-dice-count =
    { $count ->
        [1] Un
       *[other] Deux
    }
app-map-where = Votre position
app-map-you-are =
    { $kind ->
        [summoned] On vous a fait venir dans la pièce { $room }.
        [door] Vous êtes à la porte de la pièce { $room }.
        [corridor] Vous êtes dans le couloir, côté { $room }.
       *[room] Vous êtes dans la pièce { $room }.
    }
app-map-if-not = Sinon, touchez le plan.
app-map-within-reach =
    { COUNT($rooms) ->
        [0] Aucune pièce n’est à portée.
       *[other] À portée : { LIST($rooms) }.
    }
