app-puzzles = Enigmas
app-puzzles-intro = Cada enigma traz algumas jogadas de uma partida. Elas levam a uma única solução, e você vai precisar de todas.
app-puzzles-edition = Edição
app-puzzles-yours = Seus enigmas (resolvidos: { $count })
app-puzzle-today = Enigma do dia
app-puzzle-today-hint = Um caso novo por dia, com dicas
app-puzzle-all = Mais enigmas
app-puzzle-level =
    { $level ->
        [basic] Fácil
        [counting] Médio
       *[cases] Difícil
    }
app-puzzle-level-hint =
    { $level ->
        [basic] Uma pista ou uma carta por vez
        [counting] Combine várias respostas
       *[cases] Crie uma hipótese e descarte-a
    }
app-puzzle-numbered = { $level }, nº { $number }
app-puzzle-of-day = Enigma, { $date }
app-puzzle-solved = Resolvido
app-puzzle-begun = Iniciado
app-puzzle-bad-link = Este link não leva a nenhum enigma. Confira se ele foi copiado inteiro.
app-puzzle-case = Caso
app-puzzle-question = O que há no envelope?
app-puzzle-task =
    { $cards ->
        [one] Você é { $player } e joga com { AND($rivals) }. Cada um tem { $cards } carta.
       *[other] Você é { $player } e joga com { AND($rivals) }. Cada um tem { $cards } cartas.
    }
app-puzzle-one-of-each = O envelope tem uma carta de cada tipo.
app-puzzle-hidden =
    { $count ->
        [one] O envelope tem { $count } carta.
       *[other] O envelope tem { $count } cartas.
    }
app-puzzle-face-up = Cartas abertas, e portanto fora do jogo: { $cards }.
app-puzzle-first-answers = As respostas seguem a ordem { LIST($players) }, começando depois de quem pergunta. Quem vem antes de quem mostra não tem nenhuma das cartas.
app-puzzle-everyone-answers = Todos respondem a cada palpite. Quem passa não tem nenhuma das cartas.
app-puzzle-your-cards = Suas cartas
app-puzzle-to-sheet = Resolver na ficha
app-puzzle-clues = Jogadas
app-puzzle-previous-clue = Jogada anterior
app-puzzle-next-clue = Próxima jogada
app-puzzle-your-accusation = Sua acusação
app-puzzle-ticked = Você marcou { AND($cards) }.
app-puzzle-accuse = Acusar
app-puzzle-wrong = Essa não é a solução. Confira suas marcas ou peça uma dica.
app-puzzle-closed = Caso encerrado
app-puzzle-you-solved-it = Você resolveu
app-puzzle-next = Próximo enigma
app-puzzle-reasoning = Ver o raciocínio
app-puzzle-share = Compartilhar enigma
app-puzzle-share-note = Este link abre o mesmo enigma, sem as suas marcas.
app-puzzle-restart = Recomeçar
app-puzzle-restart-question = Recomeçar este enigma?
app-puzzle-restart-erases = Suas marcas serão apagadas, e o enigma contará como não resolvido.
app-print = Imprimir
app-print-puzzle = Imprimir este enigma
app-print-puzzle-note = A primeira página traz o enigma. A segunda traz a solução, que aparece borrada aqui, mas não no papel.
app-print-your-cards = Suas cartas: { LIST($cards) }.
app-print-play-online = Jogue com dicas: { $link }
app-print-solution-of = Solução: { $puzzle }
app-print-envelope-holds = O envelope tem { AND($cards) }.
app-print-sheets = Imprimir fichas vazias
app-print-sheets-title = Fichas vazias
app-print-players = Jogadores
app-print-player = Jogador { $number }
app-print-sheets-note = Deixe um nome em branco para escrevê-lo à mão. Fichas por página: { $copies }.
