paragraph = { SENTENCES($sentences) }
advice-ask = Pergunte a { $player }.
advice-tests = Testa { AND($tests) }.
advice-tests-holding-the-rest =
    { COUNT($own) ->
        [1] Testa { AND($tests) }. A outra carta é sua.
        [2] Testa { AND($tests) }. As outras duas cartas são suas.
       *[other] Testa { AND($tests) }. As outras cartas são suas.
    }
advice-tests-holding-some = Testa { AND($tests) }. Você tem { AND($own) }.
advice-locates-other-cards = Não testa nenhuma carta que possa estar no envelope, mas revela onde estão outras.
advice-tells-nothing = Não revela nada de novo sobre o envelope.
advice-nothing-within-reach = Nada ao seu alcance revela mais sobre o envelope.
advice-likeliest-card = O mais provável é { $player } mostrar { $card } ({ PERCENT($chance) }).
advice-likeliest-cards = O mais provável é { $player } mostrar { $card } ({ PERCENT($chance) }) ou { $player2 } mostrar { $card2 } ({ PERCENT($chance2) }).
advice-expect-no-answer = É provável que ninguém responda.
advice-unanswered = A chance de ninguém responder é de { PERCENT($chance) }.
advice-solved = O envelope com certeza tem { AND($cards) }.
advice-guess-before-rival-wins = Esta aposta tem { PERCENT($chance) } de chance. Se você esperar, sua chance de vencer é de { PERCENT($by_waiting) }, pois um adversário pode vencer antes da sua próxima vez ({ PERCENT($rival_wins) }).
advice-guess-at-last = Esta aposta tem { PERCENT($chance) } de chance, e dificilmente um palpite vai revelar mais.
advice-wait = É melhor esperar. Sua melhor aposta é { AND($cards) }, com { PERCENT($chance) } de chance.
advice-let-rivals-guess = Ninguém pode ter certeza, por causa das cartas fechadas. Sua melhor aposta tem { PERCENT($chance) } de chance. Se você deixar os outros arriscarem primeiro, sua chance de vencer é de { PERCENT($by_waiting) }.
advice-no-more-turns = Você não joga mais nesta partida.
show-already-known = { $player } já sabe que você tem { $card }.
show-tells-little = A carta { $card } não revelaria quase nada a { $player } sobre o envelope.
show-tells-least = Das cartas que você pode mostrar, { $card } é a que menos revela a { $player }.
show-tells-more = A carta { $card } revelaria mais a { $player } sobre o envelope.
show-as-good-as-any = { $player } não viu nenhuma destas cartas, então { $card } serve tanto quanto as outras.
show-not-yet-seen = { $player } ainda não viu a carta { $card }.
route-roll = Role os dados e siga para o local { $room }. Média de jogadas até lá: { NUMBER($turns, minimumFractionDigits: 1) }.
route-no-room-in-reach = Nenhum local está ao alcance, então siga para este: { $room }. Média de jogadas que vão faltar: { NUMBER($turns, minimumFractionDigits: 1) }.
route-pass-by-rooms = Os locais ao alcance revelam muito pouco, então siga para este: { $room }. Média de jogadas que vão faltar: { NUMBER($turns, minimumFractionDigits: 1) }.
route-enter = Vá para o local { $room }.
route-enter-on-the-way = Vá para o local { $room } e, de lá, para o local { $goal }.
route-passage = Use a passagem secreta até o local { $room }.
route-passage-on-the-way = Use a passagem secreta até o local { $room } e, de lá, vá para o local { $goal }.
route-shut-in = Outros peões bloqueiam seu caminho.
route-room-is-candidate = A chance estimada de o envelope ter { $room } é de { PERCENT($chance) }.
route-room-cannot-be-shown = Ninguém pode mostrar a carta { $room } a você, então um palpite lá testa as outras cartas.
route-room-is-ruled-out = A carta { $room } não está no envelope, mas um palpite lá é melhor que nenhum.
route-summons-hinders = Isso também traz { $player } para cá, longe de locais melhores.
route-summons-would-help = Citar o suspeito de { $player } daria a { $player } um palpite de graça aqui.
hunch-envelope =
    { $times ->
        [1] { $player } perguntou por { $card } uma vez, um indício de que a carta está no envelope.
        [2] { $player } perguntou por { $card } duas vezes, um indício de que a carta está no envelope.
        [3] { $player } perguntou por { $card } três vezes, um indício de que a carta está no envelope.
       *[other] { $player } perguntou por { $card } { $times } vezes, um indício de que a carta está no envelope.
    }
hunch-face-down =
    { $times ->
        [1] { $player } perguntou por { $card } uma vez, então parece não ter essa carta. Ela pode estar no monte.
        [2] { $player } perguntou por { $card } duas vezes, então parece não ter essa carta. Ela pode estar no monte.
        [3] { $player } perguntou por { $card } três vezes, então parece não ter essa carta. Ela pode estar no monte.
       *[other] { $player } perguntou por { $card } { $times } vezes, então parece não ter essa carta. Ela pode estar no monte.
    }
hunch-other-player =
    { $times ->
        [1] { $player } perguntou por { $card } uma vez, então parece não ter essa carta. Ela pode estar com { $holder }.
        [2] { $player } perguntou por { $card } duas vezes, então parece não ter essa carta. Ela pode estar com { $holder }.
        [3] { $player } perguntou por { $card } três vezes, então parece não ter essa carta. Ela pode estar com { $holder }.
       *[other] { $player } perguntou por { $card } { $times } vezes, então parece não ter essa carta. Ela pode estar com { $holder }.
    }
hunch-bluff =
    { $times ->
        [1] { $holder } perguntou por { $card } uma vez e pode estar blefando com essa carta.
        [2] { $holder } perguntou por { $card } duas vezes e pode estar blefando com essa carta.
        [3] { $holder } perguntou por { $card } três vezes e pode estar blefando com essa carta.
       *[other] { $holder } perguntou por { $card } { $times } vezes e pode estar blefando com essa carta.
    }
hunch-stopped-asking = { $player } parou de perguntar por { $card } depois que { $holder } respondeu, um indício de que a carta está com { $holder }.
hunch-never-asked = { $holder } nunca perguntou por { $card }, então é bem capaz de ter essa carta.
reading-out-of-budget = Nenhuma distribuição foi encontrada dentro do limite de cálculo.
advice-no-seat = O conselho é para um jogador: informe `me` e `hand`.
advice-contradictory = Nenhuma distribuição bate com esta partida. O relatório mostra quais eventos estão em conflito.
advice-out-of-budget = O limite de cálculo foi atingido antes de haver um conselho.
advice-too-many-excluded = `exclude` tem { $count } palpites; o limite é { $limit }.
advice-incomplete-suggestion = Um palpite cita exatamente uma carta da categoria { category-name }.
advice-not-two-cards = Neste jogo, um palpite cita exatamente duas cartas.
advice-room-not-among = `among` deixa { $room } de fora. É o local em que o peão acabou de entrar, então o palpite deve citá-lo.
advice-own-suggestion = { $player } não pode responder ao próprio palpite.
