lock-in-clue = Indice { $number } : { $problem }
lock-length = La longueur vaut { $value } ; elle doit aller de 1 à { $limit }.
lock-length-without-repeats = La longueur vaut { $length } ; sans répétition, la limite est le nombre de symboles, soit { $symbols }.
lock-too-many-clues = La limite est de { $limit } indices.
lock-right = Le nombre de symboles bien placés vaut { $value } ; il doit aller de 0 à { $limit }.
lock-misplaced = Avec { $right } sur { $length } à la bonne place, le nombre de symboles mal placés vaut { $value } ; il doit aller de 0 à { $limit }.
lock-too-large-to-enumerate = Ce cadenas a { $size } codes ; la limite pour enumerate est de { $limit }. Utilisez sat.
lock-list-limit = La limite vaut { $value } ; au plus { $limit } codes sont listés.
lock-symbol-count = Le nombre de symboles vaut { $value } ; il doit aller de 1 à { $limit }.
lock-symbol-unprintable = Le symbole « { $symbol } » ne peut pas s’afficher seul.
lock-symbol-twice = Le symbole « { $symbol } » figure deux fois.
lock-guess-length = L’essai est de longueur { $count }, et le code de longueur { $length }.
lock-unknown-symbol = « { $symbol } » ne fait pas partie des symboles { $symbols }.
trick-not-a-card = « { $text } » n’est pas une carte. Écrivez une valeur (A, 2 à 10, J, Q, K) et une couleur (C, D, H, S), comme 10H.
trick-card-count = Il faut { $needed } cartes, et non { $given }.
trick-card-twice = La carte { $card } figure deux fois.
trick-names-shown-card = Ces cartes désignent { $card }, qui est l’une d’elles. Vérifiez leur ordre.
trick-first-card = La première carte, { $first }, donne la couleur et le point de départ du compte.
trick-signal =
    { SENTENCES($cards) } sont dans l’ordre { $distance ->
        [1] basse-moyenne-haute, ce qui signifie 1
        [2] basse-haute-moyenne, ce qui signifie 2
        [3] moyenne-basse-haute, ce qui signifie 3
        [4] moyenne-haute-basse, ce qui signifie 4
        [5] haute-basse-moyenne, ce qui signifie 5
       *[6] haute-moyenne-basse, ce qui signifie 6
    }.
trick-count = Comptez { $distance } après { $first } : { SENTENCES($path) }. La carte cachée est { $hidden }.
race-rows = Le nombre de lignes vaut { $value } ; il doit aller de 0 à { $limit }.
race-columns = Le nombre de colonnes vaut { $value } ; il doit aller de 0 à { $limit }.
race-jump = Le saut vaut { $value } ; il doit aller de 1 à { $limit }.
race-table-rows = Le nombre de lignes d’un tableau vaut { $value } ; il doit aller de 0 à { $limit }.
race-table-columns = Le nombre de colonnes d’un tableau vaut { $value } ; il doit aller de 0 à { $limit }.
