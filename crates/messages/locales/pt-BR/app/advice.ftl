app-advice-your-move = Sua vez
app-advice-next-turn = Na sua próxima vez
app-advice-after-question = Depois da sua pergunta
app-advice-ask = Sugira { $cards }
app-advice-ask-player = Pergunte a { $player } sobre { $cards }
app-advice-accuse = Acuse { $cards }
app-advice-gamble = Vale arriscar: { $cards }
app-advice-pass = Passe a vez
app-advice-roll = Role os dados
app-advice-roll-towards = Role os dados. Destino: { $room }
app-advice-walk = Siga para este destino: { $room }
app-advice-enter-and-ask = Entre no local { $room } e sugira { $cards }
app-advice-passage = Use a passagem. Destino: { $room }
app-advice-passage-and-ask = Use a passagem e sugira { $cards }
app-advice-step-out = { $room }: saia e volte na próxima vez
app-advice-step-out-why = Este ainda é o melhor local, mas você precisa sair antes de dar outro palpite nele.
app-advice-uncertain = Intuição de { $chance }, sem certeza
app-advice-hunch-note = Aqui as chances são intuições: ao contrário das chances simples da ficha, também levam em conta o que os outros perguntaram.
app-advice-ask-button = Sugerir
app-advice-ask-these = Sugerir { LIST($cards) }
app-advice-log-accusation = Anotar acusação
app-advice-arrived = Cheguei
app-advice-plan-ahead = Planeje a próxima jogada
app-advice-reach =
    { COUNT($rooms) ->
        [0] Locais ao alcance: todos
       *[other] Locais ao alcance: { LIST($rooms) }
    }
app-advice-tap-rooms = Toque nos locais que você alcança nesta jogada.
app-advice-tip = No tabuleiro, você só dá palpite no local aonde chegar. Depois de rolar os dados, abra “Locais ao alcance” e toque neles.
app-advice-other-questions = Outras perguntas
app-advice-solutions = Soluções mais prováveis
app-advice-solutions-about = A chance de todas as cartas estarem certas ao mesmo tempo.
app-advice-solutions-estimated = A chance estimada de todas as cartas estarem certas ao mesmo tempo.
app-advice-rivals = Os outros estão perto?
app-advice-rivals-about = A chance estimada de cada um já ter visto o bastante para resolver o caso.
app-advice-none = Nada a perguntar
app-advice-onlooker = Os conselhos são para quem tem cartas, e este registro é de quem só assiste.
app-advice-closed = O caso está encerrado.
app-advice-left = Você saiu do jogo.
app-advice-out = Você errou a acusação. Não joga mais, mas continua respondendo.
