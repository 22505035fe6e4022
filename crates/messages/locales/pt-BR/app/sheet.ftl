app-layout-sheet = Ficha
app-layout-turns = Jogadas
app-layout-advice = Conselhos
app-layout-story = História
app-layout-pages = Páginas
app-layout-menu = Menu
app-layout-hide = Ocultar
app-layout-hide-everything = Ocultar tudo
app-layout-hidden = Suas anotações estão ocultas
app-layout-look-again = Toque para ver de novo
app-envelope-label = Melhor aposta para o envelope
app-envelope-possible =
    { $count ->
        [one] { $count } possível
       *[other] { $count } possíveis
    }
app-envelope-certain = certeza
app-envelope-provisional = provisório
app-envelope-supposed = nesse caso
app-envelope-chance = chance: { $chance }
app-envelope-tied = { $chance }, empate
app-chance-hunch = intuição: { $chance }
app-sheet-label = Quem tem cada carta
app-sheet-card = Carta
app-sheet-provisional = Provisória
app-sheet-face-up = aberta
app-sheet-yours = sua
app-sheet-cards-found = Cartas achadas
app-sheet-found = { $found } de { $size }
app-sheet-cell =
    { $flag ->
        [fresh] { $holder }, { $card }: { $state }, marca nova
        [wrong] { $holder }, { $card }: { $state }, marca errada
        [unproven] { $holder }, { $card }: { $state }, ainda sem prova
        [hinted] { $holder }, { $card }: { $state }, veja a dica
       *[other] { $holder }, { $card }: { $state }
    }
app-sheet-yes = sim
app-sheet-no = não
app-sheet-maybe = talvez
app-sheet-blank = em branco
app-sheet-tip = O número é a chance, em porcentagem, de a carta estar ali. A última coluna é o envelope. Toque em uma célula para ver o porquê.
app-sheet-hand-tip = Quem preenche esta ficha é você. Toque na célula uma vez para “não”, duas para “sim” e mais uma para “talvez”.
app-sheet-hunches = Intuição
app-sheet-hunches-shown = Estes números são intuições: também levam em conta o que os outros perguntaram.
app-sheet-no-hunches = Por enquanto, as perguntas não entregaram muita coisa.
app-sheet-legend-has = tem
app-sheet-legend-lacks = não tem
app-sheet-legend-maybe = pode ter
app-sheet-legend-chance = % de chance
app-sheet-legend-estimate = % de chance estimada
app-sheet-legend-hunch = % por intuição
app-sheet-legend-new = nova
app-sheet-legend-tap-for-reason = Toque em uma célula para ver o porquê.
app-sheet-legend-tap-to-mark = Toque em uma célula para mudar a marca.
app-replay = Replay
app-replay-position =
    { $turn ->
        [0] No início
       *[other] Após a jogada { $turn }
    }
app-turns-none = Nenhuma jogada ainda
app-turns-to-come = Cada pergunta e sua resposta vão aparecer aqui.
app-turns-number = Jogada { $number }
app-turns-correct = Corrigir
app-turns-pending = não enviada
app-turns-ignored = ignorada
app-turns-clashes = não bate
app-turns-cited = usada na dedução
app-notice-fix = Corrigir
app-notice-impossible-setup = Nenhuma distribuição bate com esta configuração.
app-notice-provisional =
    { COUNT($turns) ->
        [one] Ficha provisória, sem a jogada { AND($turns) }: algo não bate.
       *[other] Ficha provisória, sem as jogadas { AND($turns) }: algo não bate.
    }
app-notice-mistake =
    { COUNT($turns) ->
        [one] Algo não bate na jogada { AND($turns) }.
       *[other] Algo não bate nas jogadas { AND($turns) }.
    }
app-notice-incomplete = O tempo de cálculo acabou. Todas as marcas estão certas, mas podem faltar algumas.
app-notice-replay =
    { $turn ->
        [0] Replay: o início.
       *[other] Replay: após a jogada { $turn }.
    }
app-notice-what-ifs =
    { $count ->
        [1] Hipótese: { $fact }.
       *[other] Com { $count } hipóteses.
    }
app-notice-clash =
    { $count ->
        [1] Esta hipótese é impossível.
       *[other] { $count } hipóteses em conflito.
    }
app-notice-back-to-now = Voltar ao presente
app-notice-closed = Caso encerrado: { LIST($cards) }
app-notice-accuse-now = Acuse agora
app-notice-solved = Resolvido
app-notice-solution = { LIST($cards) }.
app-notice-rests-on =
    { COUNT($turns) ->
        [0] Decorre só da distribuição.
        [one] Com base na jogada { AND($turns) }.
       *[other] Com base nas jogadas { AND($turns) }.
    }
app-notice-overlooked-safe = Vale mesmo que alguém tenha esquecido de mostrar uma carta.
app-notice-overlooked-matters = Pode mudar se alguém esqueceu de mostrar uma carta.
app-notice-log-accusation = Anotar acusação
app-notice-check = Conferir
