app-table-title = Mesa
app-table-game = Partida { $game }
app-table-play = Jogar
app-table-review = Análise
app-table-ok = OK
app-table-your-turn = Sua vez
app-table-your-move = É com você
app-table-show-a-card = Mostre uma carta a { $player }
app-table-you-rolled = Você tirou { $roll }
app-table-ask-in = { $room }: dê um palpite
app-table-accuse-or-end = Acuse ou passe a vez
app-table-make-accusation = Faça sua acusação
app-table-waiting-for = Aguardando { $player }
app-table-rolled = { $player } tirou { $roll }
app-table-thinking = { $player } está pensando
app-table-sending = Enviando…
app-table-order = Ordem de jogo
app-table-your-hand = Sua mão
app-table-face-up = Abertas
app-table-face-down = Fechadas
app-table-since-your-turn = Desde a sua última vez
app-table-last-round = A última rodada
app-table-summoned = Um palpite trouxe você para cá: { $room }. Você pode dar um palpite sem andar.
app-table-watching = Você está assistindo e só vê o que todos veem.
app-table-you-are-out = Você não joga mais, mas continua respondendo.
app-table-skip = Pular para o fim
app-table-your-time = Seu tempo restante
app-table-time-of = Tempo restante de { $player }
app-table-suggest = Palpite
app-table-accuse = Acusar
app-table-end-turn = Passar
app-table-roll = Rolar
app-table-passage = Passagem
app-table-ask-here = Palpite aqui
app-table-go = Ir
app-table-where-to = Para onde
app-table-your-pawn = Seu peão é { $suspect }.
app-table-pawns-at-start = Os peões estão nas casas iniciais.
app-table-you-moved =
    { $how ->
       *[walk] Você tirou { $roll } e chegou ao local { $room }.
        [corridor] Você tirou { $roll } e andou pelo corredor.
        [shut_in] Você tirou { $roll }, mas não pôde andar.
        [passage] Você usou a passagem secreta e chegou ao local { $room }.
        [summons] Um palpite levou você a outro local: { $room }.
        [aside] Seu peão estava no caminho e mudou de lugar: { $room }.
    }
app-table-moved =
    { $how ->
       *[walk] { $player } tirou { $roll } e chegou ao local { $room }.
        [corridor] { $player } tirou { $roll } e andou pelo corredor.
        [shut_in] { $player } tirou { $roll }, mas não pôde andar.
        [passage] { $player } usou a passagem secreta e chegou ao local { $room }.
        [summons] Um palpite levou { $player } a outro local: { $room }.
        [aside] { $player } estava no caminho e mudou de lugar: { $room }.
    }
app-table-you-suggest = Você sugere { $cards }.
app-table-suggests = { $player } sugere { $cards }.
app-table-you-suggested = Você sugeriu { $cards }.
app-table-show-card = Mostrar { $card }
app-table-tap-to-show =
    { $count ->
        [one] Toque na carta para mostrá-la.
       *[other] Toque na carta que você quer mostrar.
    }
app-table-best-to-show = O melhor é mostrar { $card }.
app-table-shows-you = { $player } mostra a você
app-table-you-look = Você espia uma carta fechada
app-table-nobody-shows = Ninguém tem carta para mostrar a você.
app-table-advised-move = Jogada aconselhada
app-table-pick = Escolher
app-table-pick-these = Escolher estas cartas
app-table-do-it = Seguir
app-table-risk-it = Arriscar
app-table-accuse-title = Acusar { $cards }?
app-table-accuse-stakes = Se acertar, você vence. Se errar, está fora.
app-table-accuse-uncertain = Não há certeza. Se acertar, você vence. Se errar, está fora.
app-table-accuse-anyway = Acusar mesmo assim
app-table-accuse-too-late = A partida já avançou. A acusação não foi feita.
app-table-ruled-out = Sua ficha descarta isso.
app-table-not-together =
    { COUNT($turns) ->
        [0] Estas cartas não podem estar todas no envelope.
        [one] Pela jogada { AND($turns) }, estas cartas não podem estar todas no envelope.
       *[other] Pelas jogadas { AND($turns) }, estas cartas não podem estar todas no envelope.
    }
app-table-accused-before = Esta acusação já foi feita e estava errada.
app-table-card-is-yours = Você tem { $card }.
app-table-card-held = { $player } tem { $card }.
app-table-card-face-down = A carta { $card } está no monte.
app-table-card-face-up = A carta { $card } está aberta na mesa.
app-table-card-cleared = A carta { $card } não está no envelope.
app-table-you-crossed = Você riscou { $card } na coluna do envelope.
app-table-you-ticked = Você marcou { $card } na coluna de { $player }.
app-table-you-ticked-face-down = Você marcou { $card } na coluna do monte.
app-table-you-ticked-envelope = Você marcou { $card } na coluna do envelope.
app-table-accused-wrongly = { $player } acusa { $cards }. Errou, então está fora.
app-table-you-accused-wrongly = Você acusa { $cards }. Errou, então está fora.
app-table-case-closed = Caso encerrado
app-table-you-win = Você venceu
app-table-wins = { $player } venceu
app-table-accused-rightly = { $player } acusa, e o envelope confirma.
app-table-you-accused-rightly = Você acusa, e o envelope confirma.
app-table-last-player = Pela nossa regra da casa, quem sobra por último vence sem acusar.
app-table-won =
    { $reason ->
       *[accusation] { $player } acusa { $cards } e vence.
        [last_player] { $player } vence, pois todos os outros erraram a acusação.
    }
app-table-games-won = Vitórias
app-series-play-again = Jogar de novo
app-series-go-to = Ir para a partida { $game }
app-series-spectator = Se os jogadores começarem outra partida, você poderá assistir.
app-series-next =
    { $stage ->
       *[lobby] A partida { $game } está sendo preparada.
        [playing] A partida { $game } começou.
        [asked] A partida { $game } aguarda sua jogada.
    }
app-series-removed = Essa partida foi removida deste aparelho.
app-series-no-access = Só os aparelhos que estavam nessa partida podem abrir a análise.
app-table-reconnecting = Sem conexão com a mesa. O app continua tentando.
app-table-move-saved = Sua jogada está salva e será feita se ainda for a sua vez.
app-table-move-refused = Sua jogada não foi feita.
app-table-unseated = Seu lugar foi liberado, então você está assistindo.
app-table-your-key-out = Uma chave do seu lugar foi criada e ainda não foi usada.
app-table-key-out = Uma chave do lugar de { $player } foi criada e ainda não foi usada.
app-table-bot-plays-for-you = Um bot está jogando por você.
app-table-take-over = Reassumir
app-table-absent =
    { $status ->
        [away] { $player } está ausente.
       *[disconnected] { $player } está sem conexão.
    }
app-table-no-seat-here = Este aparelho não tem lugar nessa mesa. Peça o link de convite ao anfitrião.
app-table-closed = Você não pode mais abrir esta mesa
app-table-gone =
    { $code ->
        [game_not_found] Esta partida foi excluída.
        [token_revoked] Seu lugar passou para outro aparelho. Se não foi você, peça-o de volta ao anfitrião.
       *[other] Esta partida foi excluída, ou seu lugar passou para outro aparelho.
    }
app-table-review-stays = A análise continua neste aparelho.
app-table-remove = Remover deste aparelho
app-reaction-title = Reagir
app-reaction =
    { $reaction ->
       *[hello] Oi!
        [hmm] Hum…
        [aha] Ahá!
        [oops] Ops!
        [well_played] Mandou bem!
        [good_game] Belo jogo!
    }
app-table-these-rules = Regras desta mesa
app-table-last-review = Análise da última partida
app-table-save-record = Salvar o registro
app-table-alerts-on = Avisar na minha vez
app-table-alerts-off = Não avisar na minha vez
app-table-allow-notifications = Permitir notificações
app-table-let-watch = Deixar alguém assistir
app-table-watchers-see = Quem assiste não vê nenhuma carta oculta.
app-table-other-device = Abrir em outro aparelho
app-table-link-acts-as-you = Quem tiver este link pode agir em seu nome nesta mesa.
app-table-link-shows-hand = Quem tiver este link pode ver sua mão e jogar no seu lugar.
app-table-leave = Sair da mesa
app-table-leave-question = Sair desta mesa?
app-table-leave-meaning =
    { $status ->
        [lobby] Seu lugar é liberado, e suas vitórias são apagadas.
       *[playing] Um bot joga o resto desta partida por você. A próxima começa sem você.
        [finished] A próxima partida começa sem você, e suas vitórias são apagadas.
    }
app-table-leave-verb = Sair
app-table-delete = Excluir
app-table-delete-question = Excluir esta mesa?
app-table-delete-here = A partida será excluída para sempre.
app-table-delete-for-all = A partida será excluída para sempre, para todos.
app-how-title = Como jogar
app-how-goal-title = Resolva o caso.
app-how-goal = O envelope esconde uma carta de cada tipo. As outras ficam com os jogadores.
app-how-move-title = Ande.
app-how-move = Role os dados e entre em um local, ou use uma passagem secreta. O palpite só vale para o local em que você entrar.
app-how-suggest-title = Dê um palpite.
app-how-suggest = Cite uma carta de cada tipo. O próximo que tiver alguma delas mostra uma a você, em segredo.
app-how-note-title = Anote.
app-how-note = Se alguém tem a carta, ela não está no envelope. As jogadas dos outros também dão pistas.
app-how-accuse-title = Acuse.
app-how-accuse = Na sua vez, diga as cartas do envelope. Se acertar, você vence. Se errar, está fora.
