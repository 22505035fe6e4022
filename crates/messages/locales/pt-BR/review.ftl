review-pending = Ainda não foi calculado quando { $player } poderia ter descoberto.
review-never-knew = O que { $player } viu nunca bastou para descobrir o envelope.
review-won-by-guess = O que { $player } viu nunca bastou para descobrir o envelope. A acusação vencedora foi um chute.
review-knew-from-deal = { $player } poderia ter descoberto já na distribuição.
review-knew-from-own-suggestion = { $player } poderia ter descoberto após a jogada { $turn }, pelo próprio palpite.
review-knew-from-suggestion = { $player } poderia ter descoberto após a jogada { $turn }, pelo palpite de { $by }.
review-knew-from-own-accusation = { $player } poderia ter descoberto após a jogada { $turn }, pela própria acusação errada.
review-knew-from-accusation = { $player } poderia ter descoberto após a jogada { $turn }, pela acusação errada de { $by }.
review-knew-from-look = { $player } poderia ter descoberto após a jogada { $turn }, ao espiar uma carta fechada.
review-knew-after-turn = { $player } poderia ter descoberto após a jogada { $turn }.
review-unnamed-cards = O registro não cita todas as cartas mostradas a { $player }, então talvez { $player } soubesse mais.
review-contradictory = Nenhuma distribuição bate com este registro e suas mãos, então não dá para analisá-lo. Corrija o erro primeiro.
review-record-ends = O registro termina quando { $player } ainda podia acusar.
review-won-at-once = { $player } venceu na primeira oportunidade.
review-already-out = A essa altura, { $player } já estava fora.
review-no-turn-left = { $player } não teve mais a vez para acusar.
review-missed-chances =
    { $count ->
        [one] { $player } perdeu { $count } chance de vencer.
       *[other] { $player } perdeu { $count } chances de vencer.
    }
moment-missed-win = O que { $player } tinha visto só deixava { AND($cards) }. Essa acusação teria vencido.
moment-no-suggestion = { $player } não deu palpite, embora um palpite não custe nada.
moment-card-already-located = { $player } já podia saber que { $holder } tinha { $card }, e bastava { $holder } mostrar essa carta.
moment-no-candidate = { $player } já não tinha dúvida sobre nenhuma destas cartas.
moment-uninformative = As respostas mais prováveis a este palpite mudariam pouca coisa.
moment-accused-ruled-out = O que { $player } tinha visto descartava { AND($cards) }.
moment-accusation-repeated = A mesma acusação já tinha falhado antes.
moment-long-odds = Até a melhor aposta tinha só { PERCENT($chance) } de chance.
moment-showed-new-card = { $asker } já tinha visto a carta { $card }. Mostrá-la de novo não entregaria nenhuma outra.
better-locates-other-cards = Um palpite melhor teria revelado onde estavam outras cartas.
better-tests = Um palpite melhor teria testado { AND($tests) }.
better-tests-with-own = Um palpite melhor teria testado { AND($tests) } e citado também { AND($own) }, da mão de { $player }.
better-by-factor = Ele provavelmente revelaria cerca de { $factor } vezes mais.
better-guess = A melhor aposta tinha { PERCENT($chance) } de chance.
better-suggest-first = Um palpite não custa nada, e ainda dá para acusar depois.
better-play-on = Esperar teria mantido { $player } no jogo.
