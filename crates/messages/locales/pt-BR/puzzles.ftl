lock-in-clue = Pista { $number }: { $problem }
lock-length = O comprimento é { $value }; deve ser de 1 a { $limit }.
lock-length-without-repeats = O comprimento é { $length }; sem repetições, o limite é o número de símbolos, { $symbols }.
lock-too-many-clues = O limite é de { $limit } pistas.
lock-right = O número de acertos é { $value }; deve ser de 0 a { $limit }.
lock-misplaced = Com { $right } de { $length } no lugar certo, o número de símbolos fora do lugar é { $value }; deve ser de 0 a { $limit }.
lock-too-large-to-enumerate = Este cadeado tem { $size } códigos; o limite para enumerate é { $limit }. Use sat.
lock-list-limit = O limite é { $value }; são listados no máximo { $limit } códigos.
lock-symbol-count = O número de símbolos é { $value }; deve ser de 1 a { $limit }.
lock-symbol-unprintable = O símbolo '{ $symbol }' não pode ser impresso sozinho.
lock-symbol-twice = O símbolo '{ $symbol }' aparece duas vezes.
lock-guess-length = A tentativa tem comprimento { $count }; o código tem comprimento { $length }.
lock-unknown-symbol = '{ $symbol }' não é um dos símbolos { $symbols }.
trick-not-a-card = "{ $text }" não é uma carta. Escreva um valor (A, 2 a 10, J, Q, K) e um naipe (C para paus, D para ouros, H para copas, S para espadas), como em 10H.
trick-card-count = São necessárias { $needed } cartas, e não { $given }.
trick-card-twice = { $card } aparece duas vezes.
trick-names-shown-card = Estas cartas indicam { $card }, que é uma delas. Confira a ordem.
trick-first-card = A primeira carta, { $first }, dá o naipe e o ponto de partida da contagem.
trick-signal =
    { $distance ->
        [1] { SENTENCES($cards) } estão na ordem baixa-média-alta, o que significa 1.
        [2] { SENTENCES($cards) } estão na ordem baixa-alta-média, o que significa 2.
        [3] { SENTENCES($cards) } estão na ordem média-baixa-alta, o que significa 3.
        [4] { SENTENCES($cards) } estão na ordem média-alta-baixa, o que significa 4.
        [5] { SENTENCES($cards) } estão na ordem alta-baixa-média, o que significa 5.
       *[6] { SENTENCES($cards) } estão na ordem alta-média-baixa, o que significa 6.
    }
trick-count = Conte { $distance } a partir de { $first }: { SENTENCES($path) }. A carta escondida é { $hidden }.
race-rows = O número de linhas é { $value }; deve ser de 0 a { $limit }.
race-columns = O número de colunas é { $value }; deve ser de 0 a { $limit }.
race-jump = O salto é { $value }; deve ser de 1 a { $limit }.
race-table-rows = O número de linhas da tabela é { $value }; deve ser de 0 a { $limit }.
race-table-columns = O número de colunas da tabela é { $value }; deve ser de 0 a { $limit }.
