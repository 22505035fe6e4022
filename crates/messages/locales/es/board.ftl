illegal-game-over = La partida ha terminado.
illegal-not-your-move = No te toca.
illegal-wrong-move = Ahora no puedes hacer esa jugada.
illegal-not-one-of-each = Nombra una carta de cada categoría.
illegal-cannot-show = Muestra una carta que tengas y que se haya sugerido.
illegal-log-full = La partida ha llegado a su límite de eventos: acusa o pasa.
illegal-out-of-reach = Con esta tirada, tu peón no llega ahí.
illegal-wrong-room = Una sugerencia nombra la habitación en la que estás.
illegal-wrong-dice = La tirada debe hacerse con los dados de esta mesa.
plan-too-large =
    { $part ->
        [rows] Hay { $count } filas; el límite es { $limit }.
        [columns] Hay { $count } columnas; el límite es { $limit }.
        [rooms] Hay { $count } habitaciones; el límite es { $limit }.
        [starts] Hay { $count } casillas de salida; el límite es { $limit }.
       *[doorsteps] Hay { $count } umbrales; el límite es { $limit }.
    }
plan-too-few-rooms = Un plano necesita al menos dos habitaciones.
plan-letter-taken = La letra «{ $letter }» ya representa otra cosa.
plan-letter-unused = La cuadrícula no tiene ninguna «{ $letter }» para la habitación «{ $room }».
plan-unknown-letter = La casilla [{ $column }, { $row }] es «{ $letter }», que no es la letra de ninguna habitación.
plan-uneven-row =
    { $length ->
        [one] La fila { $row } tiene 1 casilla, pero la fila 1 tiene { $columns }.
       *[other] La fila { $row } tiene { $length } casillas, pero la fila 1 tiene { $columns }.
    }
plan-no-door = La habitación «{ $room }» no tiene puerta.
plan-doorstep-not-corridor = El umbral [{ $column }, { $row }] de «{ $room }» no es una casilla de pasillo.
plan-doorstep-not-adjacent = El umbral [{ $column }, { $row }] de «{ $room }» no está junto a esa habitación.
plan-doorstep-repeated = El umbral [{ $column }, { $row }] de «{ $room }» está repetido.
plan-start-not-corridor = La casilla de salida [{ $column }, { $row }] de «{ $suspect }» no es una casilla de pasillo.
plan-start-shared = La casilla de salida [{ $column }, { $row }] de «{ $suspect }» también es de otro sospechoso.
plan-passage-ends = Un pasadizo une dos habitaciones.
plan-passage-same-room = Un pasadizo une dos habitaciones distintas.
plan-passage-unknown-room = Un pasadizo lleva a «{ $name }», que no es una habitación.
plan-two-passages = La habitación «{ $room }» tiene dos pasadizos, pero solo puede tener uno.
plan-room-unreachable = No se puede llegar a la habitación «{ $room }» desde «{ $from }».
plan-square-unreachable = No se puede llegar a la casilla [{ $column }, { $row }] desde ninguna habitación.
plan-unknown-rooms = Las habitaciones del plano no son las de la baraja. La baraja no incluye: { AND($rooms) }.
plan-missing-rooms = Las habitaciones del plano no son las de la baraja. El plano no incluye: { AND($rooms) }.
plan-unknown-suspect = La baraja no tiene la carta de sospechoso «{ $suspect }».
board-unknown = No existe el tablero «{ $name }». Incluidos: { AND($boards) }.
board-dice-count = `dice` es 1 o 2.
board-dice-without-board = `dice` necesita un `board`.
board-too-few-starts =
    { $starts ->
        [one] El tablero tiene 1 casilla de salida, que no basta para { $players } jugadores.
       *[other] El tablero tiene { $starts } casillas de salida, que no bastan para { $players } jugadores.
    }
board-not-a-room = «{ $name }» no es una habitación.
board-not-a-corridor = [{ $column }, { $row }] no es una casilla de pasillo. Para un lugar dentro de una habitación, indica el nombre de esta.
board-roll-missing = Falta el campo `roll`.
board-roll-range = `roll` va de { $min } a { $max }; no puede ser { $roll }.
board-too-many-pawns = Hay { $count } peones; el límite es { $limit }.
board-no-pawn = «{ $suspect }» no tiene peón en este tablero.
board-from-must-be-room = Con `summoned` o `entered`, `from` debe ser una habitación.
board-roll-and-entered = `roll` es una tirada aún por recorrer, así que indica `roll` o `entered`, no ambos.
