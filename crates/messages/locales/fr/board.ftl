illegal-game-over = La partie est terminée.
illegal-not-your-move = Ce n’est pas à vous de jouer.
illegal-wrong-move = Ce coup ne vous est pas permis pour l’instant.
illegal-not-one-of-each = Citez une carte de chaque catégorie.
illegal-cannot-show = Montrez une carte de votre main citée dans l’hypothèse.
illegal-log-full = La partie a atteint sa limite d’événements : accusez ou passez.
illegal-out-of-reach = Ce lancer ne permet pas à votre pion d’aller là.
illegal-wrong-room = Une hypothèse cite la pièce où vous êtes.
illegal-wrong-dice = Un lancer doit correspondre aux dés de cette table.
plan-too-large =
    Il y a { $count } { $part ->
        [rows] lignes
        [columns] colonnes
        [rooms] pièces
        [starts] cases de départ
       *[doorsteps] seuils
    } ; la limite est de { $limit }.
plan-too-few-rooms = Un plan doit avoir au moins deux pièces.
plan-letter-taken = La lettre « { $letter } » désigne déjà autre chose.
plan-letter-unused = La grille n’a pas de « { $letter } » pour la pièce « { $room } ».
plan-unknown-letter = La case [{ $column }, { $row }] vaut « { $letter } », qui n’est la lettre d’aucune pièce.
plan-uneven-row =
    La ligne { $row } a { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }, mais la ligne 1 en a { $columns }.
plan-no-door = La pièce « { $room } » n’a pas de porte.
plan-doorstep-not-corridor = Le seuil [{ $column }, { $row }] de la pièce « { $room } » n’est pas une case de couloir.
plan-doorstep-not-adjacent = Le seuil [{ $column }, { $row }] de la pièce « { $room } » ne touche pas cette pièce.
plan-doorstep-repeated = Le seuil [{ $column }, { $row }] de la pièce « { $room } » est indiqué deux fois.
plan-start-not-corridor = La case de départ [{ $column }, { $row }] du pion « { $suspect } » n’est pas une case de couloir.
plan-start-shared = La case de départ [{ $column }, { $row }] du pion « { $suspect } » est aussi celle d’un autre suspect.
plan-passage-ends = Un passage relie deux pièces.
plan-passage-same-room = Un passage relie deux pièces différentes.
plan-passage-unknown-room = Un passage mène à « { $name } », qui n’est pas une pièce.
plan-two-passages = La pièce « { $room } » a deux passages, mais ne peut en avoir qu’un.
plan-room-unreachable = La pièce « { $room } » est inaccessible depuis la pièce « { $from } ».
plan-square-unreachable = La case [{ $column }, { $row }] n’est accessible depuis aucune pièce.
plan-unknown-rooms = Les pièces du plan ne sont pas celles du jeu. Le jeu n’a pas de carte de pièce pour { AND($rooms) }.
plan-missing-rooms = Les pièces du plan ne sont pas celles du jeu. Il manque au plan : { AND($rooms) }.
plan-unknown-suspect = Le jeu n’a pas de carte de suspect pour « { $suspect } ».
board-unknown = Il n’y a pas de plateau « { $name } ». Plateaux intégrés : { AND($boards) }.
board-dice-count = `dice` vaut 1 ou 2.
board-dice-without-board = `dice` nécessite `board`.
board-too-few-starts =
    Le plateau a { $starts ->
        [one] { $starts } case
       *[other] { $starts } cases
    } de départ, trop peu pour { $players } joueurs.
board-not-a-room = « { $name } » n’est pas une pièce.
board-not-a-corridor = [{ $column }, { $row }] n’est pas une case de couloir. Pour une position dans une pièce, donnez le nom de la pièce.
board-roll-missing = Il manque le champ `roll`.
board-roll-range = `roll` va de { $min } à { $max }, et ne peut valoir { $roll }.
board-too-many-pawns = Il y a { $count } pions ; la limite est de { $limit }.
board-no-pawn = « { $suspect } » n’a pas de pion sur ce plateau.
board-from-must-be-room = Avec `summoned` ou `entered`, `from` doit être une pièce.
board-roll-and-entered = Un `roll` reste à parcourir : donnez soit `roll`, soit `entered`.
