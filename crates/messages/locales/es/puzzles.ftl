lock-in-clue = Pista { $number }: { $problem }
lock-length = La longitud es { $value }; debe estar entre 1 y { $limit }.
lock-length-without-repeats = La longitud es { $length }; sin repeticiones, el límite es el número de símbolos: { $symbols }.
lock-too-many-clues = El límite es de { $limit } pistas.
lock-right = El número de aciertos es { $value }; debe estar entre 0 y { $limit }.
lock-misplaced = Con { $right } de { $length } en su sitio, el número de descolocados es { $value }; debe estar entre 0 y { $limit }.
lock-too-large-to-enumerate = Este candado tiene { $size } códigos; el límite de enumerate es { $limit }. Usa sat.
lock-list-limit = El límite indicado es { $value }; se listan como máximo { $limit } códigos.
lock-symbol-count = El número de símbolos es { $value }; debe estar entre 1 y { $limit }.
lock-symbol-unprintable = El símbolo «{ $symbol }» no se puede imprimir por sí solo.
lock-symbol-twice = El símbolo «{ $symbol }» está repetido.
lock-guess-length = El intento tiene longitud { $count }; el código, { $length }.
lock-unknown-symbol = «{ $symbol }» no es uno de los símbolos { $symbols }.
trick-not-a-card = «{ $text }» no es una carta. Escribe un valor (A, del 2 al 10, J, Q, K) y un palo (C, D, H, S), como en 10H.
trick-card-count = Hacen falta { $needed } cartas, no { $given }.
trick-card-twice = La carta { $card } está repetida.
trick-names-shown-card = Estas cartas señalan { $card }, que es una de ellas. Revisa su orden.
trick-first-card = La primera carta, { $first }, da el palo y el punto desde el que contar.
trick-signal =
    { $distance ->
        [1] { SENTENCES($cards) } van en orden baja-media-alta, que significa 1.
        [2] { SENTENCES($cards) } van en orden baja-alta-media, que significa 2.
        [3] { SENTENCES($cards) } van en orden media-baja-alta, que significa 3.
        [4] { SENTENCES($cards) } van en orden media-alta-baja, que significa 4.
        [5] { SENTENCES($cards) } van en orden alta-baja-media, que significa 5.
       *[6] { SENTENCES($cards) } van en orden alta-media-baja, que significa 6.
    }
trick-count = Cuenta { $distance } a partir de { $first }: { SENTENCES($path) }. La carta oculta es { $hidden }.
race-rows = El número de filas es { $value }; debe estar entre 0 y { $limit }.
race-columns = El número de columnas es { $value }; debe estar entre 0 y { $limit }.
race-jump = El salto es { $value }; debe estar entre 1 y { $limit }.
race-table-rows = El número de filas de la tabla es { $value }; debe estar entre 0 y { $limit }.
race-table-columns = El número de columnas de la tabla es { $value }; debe estar entre 0 y { $limit }.
