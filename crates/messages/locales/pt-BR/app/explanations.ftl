app-fact-has =
    { $holder ->
        [envelope] O envelope tem { $card }
        [face_down] O monte tem { $card }
       *[player] { $holder } tem { $card }
    }
app-fact-lacks =
    { $holder ->
        [envelope] O envelope não tem { NOR($cards) }
        [face_down] O monte não tem { NOR($cards) }
       *[player] { $holder } não tem { NOR($cards) }
    }
app-fact-may-have =
    { $holder ->
        [envelope] O envelope pode ter { $card }
        [face_down] O monte pode ter { $card }
       *[player] { $holder } pode ter { $card }
    }
app-why-label = Por quê
app-why-close = Fechar
app-why-unsettled = Até agora, nada decide isso.
app-why-chance = Isso vale em { $chance } das distribuições que batem com o que você sabe ({ $deals } ao todo).
app-why-estimated-chance = Isso vale em cerca de { $chance } das distribuições que batem com o que você sabe.
app-why-hunch = Pelo que os outros perguntaram e mostraram, a intuição é de { $chance }.
app-why-from-setup = A distribuição já decide isso.
app-why-supposed = Sua hipótese: { $fact }.
app-why-any-correction = Isto vale seja qual for a correção do erro: { $fact }.
app-why-turns = Com base em
app-why-reasoning = O raciocínio
app-why-overlooked = E se alguém esqueceu de mostrar uma carta?
app-why-cut-short = A explicação foi interrompida: esta posição é muito difícil.
app-why-guessed = Antes da acusação vencedora, o que você tinha visto não bastava para descobrir o envelope.
app-what-if-so = E se tiver?
app-what-if-not = E se não tiver?
app-what-if-title = Suas hipóteses
app-what-if-drop = Descartar a hipótese: { $fact }
app-what-if-drop-this = Descartar esta hipótese
app-what-if-clashes = em conflito
app-what-if-left-out = ignorada
app-what-if-clash =
    { COUNT($facts) ->
        [one] Nenhuma distribuição bate com esta hipótese, então a ficha a ignora: { AND(QUOTED($facts)) }.
       *[other] Estas hipóteses estão em conflito, então a ficha ignora a última: { AND(QUOTED($facts)) }.
    }
app-what-if-see-turns =
    { COUNT($turns) ->
        [one] Veja a jogada { AND($turns) }.
       *[other] Veja as jogadas { AND($turns) }.
    }
app-coach-turn-on = Modo treino: eu preencho a ficha
app-coach-turn-off = Sair do modo treino
app-coach-label = Treinador
app-coach-check = Conferir marcas
app-coach-hint = Dica
app-coach-your-marks = Suas marcas
app-coach-wrong = Erradas
app-coach-unproven = Ainda sem prova
app-coach-which-rule = Qual regra?
app-coach-show-deduction = Ver a dedução
app-coach-mark-it = Marcar na minha ficha
app-coach-nothing-more = Por enquanto, não há mais nada a descobrir.
app-coach-no-hint = Nenhuma dica encontrada: esta posição é muito difícil.
