cli-at-pointer = { $problem } (em { $pointer })
cli-in-file = { $file }: { $problem }
cli-in-file-on-line = { $file }, linha { $line }: { $problem }
cli-cannot-read = Não foi possível ler { $file }: { $cause }
cli-cannot-write = Não foi possível gravar { $file }: { $cause }
cli-batch-failed = Um erro interno encerrou o lote.
cli-folder-has-another-site = { $folder } tem o index.html de outro site. Escolha uma pasta vazia.
cli-repeated-question-id = Duas perguntas têm o id { $id }.
cli-unknown-question-id = Nenhuma pergunta tem o id { $id }.
cli-app-written = O app foi gravado em { $folder }. Publique essa pasta em qualquer servidor https.
cli-unanswered-questions =
    { $count ->
        [one] { NUMBER($count) } pergunta sem resposta ficou de fora.
       *[other] { NUMBER($count) } perguntas sem resposta ficaram de fora.
    }
cli-envelope = Envelope
cli-face-down = Monte
cli-face-up = { $card } (carta aberta)
cli-cards-known = cartas conhecidas
cli-legend =
    { $open ->
        [hunch] ✓ tem   · não tem   ~% intuição
        [chance] ✓ tem   · não tem   % chance
       *[maybe] ✓ tem   · não tem   ? talvez
    }
cli-not-solved = Ainda não resolvido: { LIST($parts) }.
cli-open =
    { $hidden ->
        [1] em aberto
       *[other] { $count } em aberto
    }
cli-clash-heading = Isto não pode ser tudo verdade:
cli-repairs-heading = Correções, a partir da mais provável:
cli-more-repairs = e mais { $count }, que --json lista
cli-solved = Resolvido: { LIST($cards) }.
cli-timeline = O número ao lado de uma marca é a jogada que a decidiu. 0 é a distribuição.
cli-confirmed = O resolvedor SAT confirmou isto.
cli-not-confirmed = Não verificado: o limite de cálculo foi atingido antes de o resolvedor SAT confirmar isto.
cli-only-rules = Só as regras foram aplicadas: algumas células em aberto podem já estar decididas.
cli-budget-spent = O limite de cálculo foi atingido: algumas células em aberto podem já estar decididas.
cli-no-deal-found = Nenhuma distribuição foi encontrada, então o registro pode ser contraditório.
cli-no-model-odds = Não há chances baseadas em como os outros jogam. { $reason }
cli-model-odds =
    { $deals ->
        [one] As chances usam como indício o modo de jogar dos outros e têm a precisão de uma amostra de { NUMBER($deals) } distribuição.
       *[other] As chances usam como indício o modo de jogar dos outros e têm a precisão de uma amostra de { NUMBER($deals) } distribuições.
    }
cli-one-deal = Exatamente uma distribuição é possível.
cli-deals = Distribuições possíveis: { NUMBER($deals) }. Cada uma conta uma vez.
cli-estimated-odds = As chances são estimativas, com margem de { NUMBER($points, minimumFractionDigits: 1) } p.p.
cli-no-odds = Não há chances calculadas. { SENTENCES($reasons) }
cli-contradictory = Nenhuma distribuição bate com este registro.
cli-conflict-incomplete = A busca foi interrompida: pode haver um conflito menor ou mais correções.
cli-verdict =
    { $verdict ->
        [proved] Provado:
        [refuted] Refutado:
        [undetermined] Indeterminado:
        [contradictory] Impossível julgar:
        [unknown] Desconhecido:
       *[invalid] Inválido:
    }
cli-cited-claim =
    { COUNT($turns) ->
        [0] { $claim } (configuração)
        [1] { $claim } (jogada { LIST($turns) })
       *[other] { $claim } (jogadas { LIST($turns) })
    }
cli-deciding-turns = As jogadas decisivas
cli-turn = jogada { $number }
cli-steps = Passo a passo
cli-example = Vale nesta distribuição
cli-counterexample = Não vale nesta distribuição
cli-cannot-judge = Nenhuma distribuição bate com este registro. `whodunit deduce` mostra o conflito e como corrigi-lo.
cli-finding-incomplete = O limite de cálculo interrompeu esta resposta. Um --budget maior pode ajudar.
cli-setup-decides = A configuração já decide isso.
cli-proof-written = Arquivos gravados: { $cnf } e { $drat }. Para verificá-los: drat-trim { $cnf } { $drat }
cli-no-proof = Nenhuma prova foi gravada.
cli-next-suggest = Sugira: { $cards }
cli-next-guess = Arrisque uma acusação: { $cards }
cli-next-accuse = Acuse: { $cards }
cli-next-roll = Jogue os dados
cli-next-passage = Use a passagem
cli-next-move = Vá para: { $place }
cli-next-pass = Passe
cli-show = Mostre { $card }
cli-best-questions = O que mais revela, pelas chances contadas
cli-likeliest-envelopes = Envelopes mais prováveis, pelas chances contadas
cli-rivals = Chance de um adversário saber
cli-envelopes-left =
    { $count ->
        [one] resta cerca de { NUMBER($count) } envelope
       *[other] restam cerca de { NUMBER($count) } envelopes
    }
cli-advice-sampled = Os bits vêm de uma amostra das distribuições possíveis.
cli-advice-incomplete = Só os palpites mais promissores foram classificados.
cli-nothing-to-show = Você não tem nenhuma destas cartas: passe.
cli-passage = Em vez de jogar os dados, use a passagem para: { $room }
cli-pawn-blocked = O peão está bloqueado e fica onde está.
cli-review-no-hands = O registro não traz a mão de nenhum jogador, então não há quem analisar.
cli-moment-suggested = Jogada { $turn }: sugeriu { AND($cards) }.
cli-moment-accused = Jogada { $turn }: acusou { AND($cards) }.
cli-moment-showed = Jogada { $turn }: mostrou { AND($cards) }.
cli-moment-passed = Após a jogada { $turn }: não acusou.
cli-better-suggest = Melhor: sugerir { AND($cards) }.
cli-better-accuse = Melhor: acusar { AND($cards) }.
cli-better-show = Melhor: mostrar { AND($cards) }.
cli-better-pass = Melhor: passar a vez.
cli-mark-wrong = Errado: { $mark }
cli-mark-unjustified = Ainda sem prova: { $mark }
cli-not-a-mark = Uma marca diz que alguém tem ou não tem cartas, como em "Beto tem Corda".
cli-mystery-task = O que há no envelope? Todas as pistas são necessárias. --solution mostra a resposta, passo a passo.
cli-lock-solved = O único código é { $code }.
cli-lock-unknown = O limite de cálculo foi atingido antes de se encontrar um código.
cli-lock-count = { $count } códigos servem.
cli-lock-one-found = Um código serve; pode haver outros.
cli-lock-count-at-least = Pelo menos { $count } códigos servem.
cli-lock-contradictory =
    { $clues ->
        [one] Nenhum código serve. Esta pista não pode ser verdadeira:
       *[other] Nenhum código serve. Estas pistas estão em conflito:
    }
cli-lock-conflict-incomplete = O limite de cálculo foi atingido: o conflito pode envolver menos pistas.
cli-race-won =
    { $step ->
        [row] O primeiro jogador vence: recue 1 linha, até a linha { $rows }, coluna { $columns }.
        [column] O primeiro jogador vence: recue 1 coluna, até a linha { $rows }, coluna { $columns }.
       *[jump] O primeiro jogador vence: salte até a linha { $rows }, coluna { $columns }.
    }
cli-race-lost = O segundo jogador vence: o primeiro não tem jogada vencedora.
cli-practice-start =
    { $order ->
        [suit] Semente { $seed }. As cartas são comparadas pelo naipe. Digite q para parar.
       *[rank] Semente { $seed }. As cartas são comparadas pelo valor. Digite q para parar.
    }
cli-practice-right = Certo.
cli-practice-wrong = Errado.
cli-practice-score = Acertos: { $right } de { $answered }.
