app-map-place =
    { $kind ->
        [door] Porta ({ $room })
        [corridor] Corredor ({ $room })
       *[room] { $room }
    }
app-map-square = { $place }: coluna { $column }, linha { $row }
app-map-pawn-at = { $pawn }: { $place }.
app-map-label = A mansão. { SENTENCES($pawns) }
app-map-rooms = Locais
app-map-around = Arredores: { $room }
app-map-choose = Toque ou escolha
app-map-dice-show = Dados: { AND($faces) }
app-map-open = Usar o mapa
app-map-close = Guardar o mapa
app-map-which-pawn = Qual é o seu peão?
app-map-pawns = Peões
app-map-your-pawn = Seu peão
app-map-your-roll = Você tirou
app-map-dice = Dados
app-map-dice-count =
    { $count ->
        [1] Um
       *[other] Dois
    }
app-map-where = Onde você está
app-map-you-are =
    { $kind ->
        [summoned] Um palpite trouxe você para cá: { $room }.
        [door] Você está na porta deste local: { $room }.
        [corridor] Você está no corredor, perto deste local: { $room }.
       *[room] Você está aqui: { $room }.
    }
app-map-if-not = Se não estiver, toque no mapa.
app-map-within-reach =
    { COUNT($rooms) ->
        [0] Nenhum local ao alcance.
       *[other] Ao alcance: { LIST($rooms) }.
    }
