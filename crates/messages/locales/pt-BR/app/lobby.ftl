app-form-title-online = Jogar online
app-form-title-bots = Jogar contra bots
app-form-default-name = Detetive
app-form-character = Seu personagem
app-form-board = Tabuleiro
app-form-dice =
    { $dice ->
        [0] Nenhum
        [1] Um dado
       *[2] Dois dados
    }
app-form-against-bots = Contra bots
app-form-bot-count = Número de bots
app-form-difficulty = Dificuldade
app-form-deal-me-in = Quero jogar
app-form-with-friends = Com amigos
app-form-make-table = Criar mesa
app-form-paste-code = Ou cole um código ou link
app-form-deck-and-rules = Baralho e regras
app-form-leftovers = Cartas que sobram
app-form-leftovers-dealt = Vão para os primeiros lugares
app-form-leftovers-face-up = Ficam abertas
app-form-peek = Se ninguém responder ao seu palpite
app-form-peek-yes = Você espia uma carta fechada
app-form-peek-no = As cartas continuam fechadas
app-form-timer = Com amigos: tempo por jogada antes de um bot assumir
app-form-no-timer = Sem limite
app-help-title = Nível de ajuda
app-help-level =
    { $help ->
        [pencil] Lápis
        [coach] Treinador
       *[sheet] Ficha
        [advice] Conselho
    }
app-help-meaning =
    { $help ->
        [pencil] Cada um preenche a própria ficha, sem ajuda.
        [coach] Cada um preenche a própria ficha, e um treinador confere e dá dicas a quem pedir.
       *[sheet] A ficha de cada um se preenche sozinha. Ninguém recebe conselhos.
        [advice] A ficha de cada um se preenche sozinha, e há conselhos a cada jogada.
    }
app-bot-difficulty =
    { $difficulty ->
        [easy] Fácil
       *[medium] Médio
        [hard] Difícil
        [expert] Mestre
    }
app-bot-meaning =
    { $difficulty ->
        [easy] Só riscam as cartas que viram.
       *[medium] Anotam tudo sem errar, mas perguntam sem plano.
        [hard] Anotam tudo sem errar e fazem perguntas certeiras.
        [expert] Também aprendem com as suas perguntas e sabem quando arriscar.
    }
app-bot-speed-title = Velocidade dos bots
app-bot-speed =
    { $speed ->
        [slow] Lenta
       *[normal] Normal
        [fast] Rápida
    }
app-rules = Regras
app-rule-edition = Edição: { $edition }.
app-rule-own-deck =
    { $count ->
        [one] O baralho é do anfitrião, com { $count } carta.
       *[other] O baralho é do anfitrião, com { $count } cartas.
    }
app-rule-board =
    { $dice ->
        [1] Os peões andam no tabuleiro, com um dado.
       *[2] Os peões andam no tabuleiro, com dois dados.
    }
app-rule-no-board = Não há tabuleiro: cite as cartas que quiser.
app-rule-everyone-answers = Todos que puderem mostram uma carta.
app-rule-first-answers = O primeiro que puder mostra uma carta.
app-rule-counterclockwise = Jogadas e respostas seguem no sentido anti-horário: subindo a lista de lugares.
app-rule-face-up = As cartas que sobram na distribuição ficam abertas.
app-rule-face-down =
    { $count ->
        [one] { $count } carta fica fechada no monte.
       *[other] { $count } cartas ficam fechadas no monte.
    }
app-rule-peek = Se ninguém responder ao seu palpite, você espia uma carta fechada.
app-rule-no-peek = Ninguém pode espiar as cartas fechadas.
app-rule-timer = Tempo por jogada: { $time }. Depois, um bot assume.
app-rule-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
app-rule-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
app-rule-no-timer = Não há limite de tempo.
app-rule-last-player = Quem erra a acusação está fora. Pela nossa regra da casa, quem sobra por último vence sem acusar.
app-lobby-invite = Convidar
app-lobby-company = Na mesa
app-lobby-last-game = Última partida
app-lobby-add-bot = Adicionar bot
app-lobby-add-this-bot = Adicionar bot: { $difficulty }
app-lobby-change-rules = Mudar as regras
app-lobby-save-rules = Salvar
app-lobby-deal = Dar as cartas
app-lobby-too-few = A partida precisa de pelo menos dois jogadores. Convide alguém ou adicione um bot.
app-lobby-watching = Você está assistindo.
app-lobby-you-deal = Dê as cartas quando todos chegarem.
app-lobby-host-deals = O anfitrião dá as cartas quando todos chegarem.
app-lobby-host-away = O anfitrião está ausente, então você pode dar as cartas.
app-lobby-begins = { $player } começa.
app-lobby-unseat = Tirar { $player } da mesa
app-lobby-unseat-question = Tirar { $player } da mesa?
app-lobby-give-up-seat = Deixar seu lugar?
app-lobby-loses-wins =
    { $wins ->
        [0] { $player } não vai mais jogar esta partida.
        [one] { $player } não vai mais jogar esta partida e perde { $wins } vitória.
       *[other] { $player } não vai mais jogar esta partida e perde { $wins } vitórias.
    }
app-lobby-you-lose-wins =
    { $wins ->
        [0] Você vai só assistir.
        [one] Você vai só assistir e perde { $wins } vitória.
       *[other] Você vai só assistir e perde suas { $wins } vitórias.
    }
app-lobby-free-seat = Liberar o lugar
app-seats = Lugares
app-seats-menu = Lugares e substitutos
app-seats-note = O anfitrião pode pôr um bot no lugar de quem estiver sem conexão. Quando alguém fica ausente, qualquer jogador pode fazer isso, e o anfitrião pode devolver o lugar à pessoa.
app-seats-spectators =
    { $count ->
        [0] Ninguém assistindo.
        [one] { $count } pessoa assistindo.
       *[other] { $count } pessoas assistindo.
    }
app-seat-you = você
app-seat-host = anfitrião
app-seat-bot =
    { $difficulty ->
        [easy] bot fácil
       *[medium] bot médio
        [hard] bot difícil
        [expert] bot mestre
    }
app-seat-status =
    { $status ->
       *[connected] online
        [disconnected] sem conexão
        [away] ausente
    }
app-seat-left = saiu
app-seat-stand-in = um bot assumiu
app-seat-out = fora
app-seat-handed-back = lugar devolvido
app-seat-wins =
    { $wins ->
        [0] sem vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
app-seat-bot-plays = Pôr um bot
app-seat-stop-bot = Parar o bot
app-seat-key = Chave do lugar
app-seat-hand-back = Devolver lugar
app-seat-hand-back-question = Devolver o lugar de { $player }?
app-seat-hand-back-meaning = Se { $player } perdeu os dados do navegador, uma chave permite voltar à mesa em qualquer aparelho. Como ela dá acesso à mão dessa pessoa, a mesa toda é avisada, e o aparelho antigo perde o acesso.
app-seat-make-key = Criar chave
app-seat-make-spare = Criar chave reserva
app-seat-key-title = Uma chave para { $player }
app-seat-key-meaning = Entregue a { $player } e a mais ninguém. Só funciona uma vez.
app-seat-spare-title = Sua chave reserva
app-seat-spare-meaning = Guarde-a fora do navegador. Se você perder os dados do navegador durante esta partida, ela recupera seu lugar. Só funciona uma vez.
app-seat-key-used = A chave já foi usada ou revogada.
app-seat-withdraw = Revogar
app-seat-withdraw-key = Revogar a chave
app-join-title = Entrar em uma mesa
app-join = Entrar
app-join-code = Código da mesa
app-join-your-name = Seu nome
app-join-code-or-link = Código ou link
app-join-unknown = Nenhuma mesa tem este código
app-join-unknown-remedy = Confira com o anfitrião. Se uma partida acabou de terminar, o código volta a funcionar quando a próxima for preparada.
app-join-invited = Você recebeu um convite
app-join-invited-to-watch = Você recebeu um convite para assistir
app-join-full = Todos os lugares estão ocupados
app-join-begun = A partida já começou
app-join-company = Na mesa: { AND($players) }.
app-join-nobody = Ninguém se sentou ainda.
app-join-take-seat = Sentar à mesa
app-join-watch = Assistir
app-join-only-watch = Só assistir
app-join-play-instead = Prefiro jogar
app-join-had-seat = Eu tinha um lugar aqui
app-join-ask-for-key = Peça ao anfitrião que o devolva pela lista de lugares. Se a mesa era sua, você precisa da sua chave reserva.
app-join-key-or-link = Chave ou link
app-join-seat-waits = Seu lugar espera por você
app-join-key-meaning = Todos são avisados quando você se senta, e o aparelho anterior deste lugar perde o acesso.
app-join-take-back = Retomar meu lugar
