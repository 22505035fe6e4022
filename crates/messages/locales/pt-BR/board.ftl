illegal-game-over = A partida terminou.
illegal-not-your-move = Não é a sua vez.
illegal-wrong-move = Você não pode fazer essa jogada agora.
illegal-not-one-of-each = Cite uma carta de cada categoria.
illegal-cannot-show = Mostre uma carta sua que esteja no palpite.
illegal-log-full = A partida chegou ao limite de eventos: acuse ou passe.
illegal-out-of-reach = Com o que você tirou, seu peão não chega lá.
illegal-wrong-room = O palpite deve citar o local em que você está.
illegal-wrong-dice = É preciso um resultado dos dados desta mesa.
plan-too-large =
    { $part ->
        [rows] Há { $count } linhas; o limite é { $limit }.
        [columns] Há { $count } colunas; o limite é { $limit }.
        [rooms] Há { $count } locais; o limite é { $limit }.
        [starts] Há { $count } casas iniciais; o limite é { $limit }.
       *[doorsteps] Há { $count } entradas; o limite é { $limit }.
    }
plan-too-few-rooms = Uma planta precisa de pelo menos dois locais.
plan-letter-taken = A letra "{ $letter }" já representa outra coisa.
plan-letter-unused = A grade não tem a letra "{ $letter }" do local "{ $room }".
plan-unknown-letter = A casa [{ $column }, { $row }] é "{ $letter }", que não é a letra de nenhum local.
plan-uneven-row =
    { $length ->
        [one] A linha { $row } tem { $length } casa, mas a linha 1 tem { $columns }.
       *[other] A linha { $row } tem { $length } casas, mas a linha 1 tem { $columns }.
    }
plan-no-door = O local "{ $room }" não tem porta.
plan-doorstep-not-corridor = A entrada [{ $column }, { $row }] do local "{ $room }" não é uma casa de corredor.
plan-doorstep-not-adjacent = A entrada [{ $column }, { $row }] do local "{ $room }" não fica ao lado dele.
plan-doorstep-repeated = A entrada [{ $column }, { $row }] do local "{ $room }" aparece duas vezes.
plan-start-not-corridor = A casa inicial [{ $column }, { $row }] de "{ $suspect }" não é uma casa de corredor.
plan-start-shared = A casa inicial [{ $column }, { $row }] de "{ $suspect }" também é de outro suspeito.
plan-passage-ends = Uma passagem liga dois locais.
plan-passage-same-room = Uma passagem liga dois locais diferentes.
plan-passage-unknown-room = Uma passagem leva a "{ $name }", que não é um local.
plan-two-passages = O local "{ $room }" tem duas passagens, mas só pode ter uma.
plan-room-unreachable = Não há caminho do local "{ $from }" até o local "{ $room }".
plan-square-unreachable = Não há caminho de nenhum local até a casa [{ $column }, { $row }].
plan-unknown-rooms = Os locais da planta não são os do baralho. O baralho não tem carta de local para: { AND($rooms) }.
plan-missing-rooms = Os locais da planta não são os do baralho. A planta não tem { NOR($rooms) }.
plan-unknown-suspect = O baralho não tem carta de suspeito para "{ $suspect }".
board-unknown = Não existe o tabuleiro "{ $name }". Disponíveis: { AND($boards) }.
board-dice-count = `dice` é 1 ou 2.
board-dice-without-board = `dice` precisa de `board`.
board-too-few-starts =
    { $starts ->
        [one] O tabuleiro tem { $starts } casa inicial, o que não basta para { $players } jogadores.
       *[other] O tabuleiro tem { $starts } casas iniciais, o que não basta para { $players } jogadores.
    }
board-not-a-room = "{ $name }" não é um local.
board-not-a-corridor = [{ $column }, { $row }] não é uma casa de corredor. Para uma posição dentro de um local, informe o nome dele.
board-roll-missing = Falta o campo `roll`.
board-roll-range = `roll` vai de { $min } a { $max }, e não pode ser { $roll }.
board-too-many-pawns = Há { $count } peões; o limite é { $limit }.
board-no-pawn = "{ $suspect }" não tem peão neste tabuleiro.
board-from-must-be-room = Com `summoned` ou `entered`, `from` deve ser um local.
board-roll-and-entered = Com `roll`, o peão ainda vai andar, então informe só `roll` ou só `entered`.
