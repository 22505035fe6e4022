app-home-motto = O caderno que não deixa nada escapar.
app-home-notebook = Novo caderno
app-home-notebook-hint = Para uma partida presencial
app-home-online = Jogar online
app-home-online-hint = Contra bots ou com amigos
app-home-bots = Jogar contra bots
app-home-bots-hint = Uma partida inteira, neste aparelho
app-home-demo = Ver a demo
app-home-import = Importar partida
app-home-trademarks = Para Detetive, Clue, Cluedo e jogos parecidos. Clue e Cluedo são marcas da Hasbro; o Whodunit não tem vínculo com os donos dessas marcas.
app-home-api = API
app-home-step-log = Anote cada jogada
app-home-step-log-text = Cinco toques: as três cartas, quem respondeu e a carta, se você a viu.
app-home-step-see = Veja cada dedução
app-home-step-see-text = Tudo o que é certo, as chances exatas do resto e o porquê de cada marca.
app-home-step-accuse = Acuse primeiro
app-home-step-accuse-text = Saiba o que perguntar e o momento exato em que o caso se resolve.
app-home-games = Seus casos
app-home-search = Buscar por jogador
app-home-none-found = Nenhuma partida tem esse jogador.
app-home-older = Ver partidas antigas ({ $count })
app-home-empty-table = Uma mesa vazia
app-home-turns =
    { $turns ->
        [0] Sem jogadas
        [one] { $turns } jogada
       *[other] { $turns } jogadas
    }
app-home-open =
    { $turns ->
        [0] Em aberto, sem jogadas
        [one] Em aberto, { $turns } jogada
       *[other] Em aberto, { $turns } jogadas
    }
app-home-solved =
    { $turns ->
        [one] Resolvido, { $turns } jogada
       *[other] Resolvido, { $turns } jogadas
    }
app-home-mistake =
    { $turns ->
        [one] Tem um erro, { $turns } jogada
       *[other] Tem um erro, { $turns } jogadas
    }
app-home-set-aside =
    { $turns ->
        [one] Versão não escolhida, { $turns } jogada
       *[other] Versão não escolhida, { $turns } jogadas
    }
app-home-revoked = Link revogado
app-home-deleted = Excluído do servidor
app-home-dispute = As cópias divergem
app-home-series = Partida { $number }
app-home-won = { $player } venceu
app-home-closed = Encerrado
app-home-move-refused = Sua jogada não foi feita
app-home-move-waiting = Enviando sua jogada
app-home-lobby = Aguardando o início
app-home-playing = Em andamento
app-home-remove-label = Remover a partida de { $players }, { $start }
app-home-remove-question = Remover esta partida?
app-home-remove = Remover
app-home-remove-notebook = O caderno será excluído para sempre deste aparelho e do servidor. Os links dele deixam de funcionar.
app-home-remove-table = A partida será excluída para sempre, para todos. Os links dela deixam de funcionar.
app-home-remove-only-copy = Não há outra cópia, a menos que você tenha salvado um arquivo.
app-home-remove-guest = A partida continua no servidor. Para abri-la aqui de novo, você vai precisar de um link.
app-home-remove-here = Remover só deste aparelho
app-home-remove-unsent = De qualquer forma, as alterações não enviadas serão perdidas.
app-storage-may-be-cleared = Esta partida fica neste navegador, que pode apagá-la: o Safari faz isso após uma semana sem visitas. Para guardá-la, salve um arquivo.
app-storage-home-screen = Se você adicionar o Whodunit à Tela de Início, ele começa vazio: importe o arquivo por lá.
app-storage-starts-empty = Suas partidas do Safari não estão aqui porque este app tem armazenamento próprio. Salve a partida como arquivo no Safari e depois importe.
