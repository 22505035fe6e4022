app-story-progress = Progresso
app-story-title = Fechando o cerco
app-story-about = Cartas que ainda podiam estar no envelope após cada jogada.
app-story-summary =
    { $turns ->
        [one] De { $first } cartas no início para { $last } após { $turns } jogada
       *[other] De { $first } cartas no início para { $last } após { $turns } jogadas
    }
app-story-solved = solução
app-story-left = { $category }: { $count }
app-story-explain = Explicar a solução
app-story-breakthroughs = Descobertas
app-story-found = No envelope: { LIST($cards) }.
app-story-cleared = Fora de suspeita: { LIST($cards) }.
app-review-title = Análise
app-review-winner = venceu
app-review-offline = A análise precisa de conexão.
app-review-mistake = A análise precisa de um registro sem contradições. Corrija as jogadas primeiro.
app-review-held = Tinha { $cards }.
app-review-revisit = Ver sua ficha nesse ponto
app-review-after =
    { $turn ->
        [0] No início
       *[other] Após a jogada { $turn }
    }
app-review-played =
    { $move ->
        [suggest] Sugeriu { $cards }.
        [accuse] Acusou { $cards }.
        [show] Mostrou { $cards }.
        [roll] Rolou os dados.
        [passage] Usou a passagem.
        [move] Seguiu andando.
       *[pass] Passou a vez.
    }
app-review-better =
    { $move ->
        [suggest] Melhor: sugerir { $cards }.
        [accuse] Melhor: acusar { $cards }.
        [show] Melhor: mostrar { $cards }.
        [roll] Melhor: rolar os dados.
        [passage] Melhor: usar a passagem.
        [move] Melhor: seguir andando.
       *[pass] Melhor: passar a vez.
    }
app-review-about-hands = No fim da partida, adicione as cartas dos outros para ver o que cada um podia saber. Sua ficha fica como está.
app-review-add-hand = Adicionar cartas de { $player }
app-review-change-hand = Mudar cartas de { $player }
app-review-hand-of = Cartas de { $player }
app-review-chosen = Escolhidas: { $count } de { $size }. Não dá para escolher cartas que sua ficha descarta.
app-review-save-hand = Salvar
app-review-remove-hand = Remover
