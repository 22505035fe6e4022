app-map-place =
    { $kind ->
        [door] { $room } (puerta)
        [corridor] { $room } (pasillo cercano)
       *[room] { $room }
    }
app-map-square = { $place }: columna { $column }, fila { $row }
app-map-pawn-at = { $pawn }: { $place }.
app-map-label = La mansión. { SENTENCES($pawns) }
app-map-rooms = Habitaciones
app-map-around = { $room } y alrededores
app-map-choose = Toca el mapa o elige
app-map-dice-show = Dados: { AND($faces) }
app-map-open = Usar el mapa
app-map-close = Cerrar el mapa
app-map-which-pawn = ¿Cuál es tu peón?
app-map-pawns = Peones
app-map-your-pawn = Tu peón
app-map-your-roll = Tu tirada
app-map-dice = Dados
app-map-dice-count =
    { $count ->
        [1] Uno
       *[other] Dos
    }
app-map-where = Dónde estás
app-map-you-are =
    { $kind ->
        [summoned] Una sugerencia te ha traído aquí: { $room }.
        [door] Estás ante una puerta: { $room }.
        [corridor] Estás en el pasillo, cerca de esta habitación: { $room }.
       *[room] Estás aquí: { $room }.
    }
app-map-if-not = Si no es así, toca el mapa.
app-map-within-reach =
    { COUNT($rooms) ->
        [0] No hay habitaciones a tu alcance.
       *[other] A tu alcance: { LIST($rooms) }.
    }
