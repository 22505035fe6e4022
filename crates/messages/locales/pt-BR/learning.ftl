coach-wrong =
    { $count ->
        [one] { $count } marca está errada.
       *[other] { $count } marcas estão erradas.
    }
coach-unjustified =
    { $count ->
        [one] { $count } marca pode estar certa, mas ainda não há prova.
       *[other] { $count } marcas podem estar certas, mas ainda não há prova.
    }
coach-no-mistake = Nenhuma marca está errada.
coach-solved = Você resolveu o caso.
coach-more-to-find = Ainda há o que descobrir.
coach-nothing-to-find = Por enquanto, não há mais nada a descobrir.
coach-out-of-budget = O treinador não conseguiu saber se ainda há o que descobrir.
coach-contradictory = Nenhuma distribuição bate com este registro, então não dá para conferir as marcas. Corrija o registro primeiro.
coach-marks-clash =
    { $holder ->
        [envelope] A carta { $card } está marcada e riscada ao mesmo tempo para o envelope. Mantenha só uma das marcas.
        [face_down] A carta { $card } está marcada e riscada ao mesmo tempo para o monte. Mantenha só uma das marcas.
       *[player] A carta { $card } está marcada e riscada ao mesmo tempo para { $holder }. Mantenha só uma das marcas.
    }
coach-too-many-marks = Há { NUMBER($count) } marcas; o limite é { NUMBER($limit) }.
hint-look-at-turns =
    { COUNT($turns) ->
        [one] Veja a jogada { AND($turns) }.
       *[other] Veja as jogadas { AND($turns) }.
    }
hint-look-at-holder =
    { $holder ->
        [envelope] Veja suas marcas na coluna do envelope.
        [face_down] Veja suas marcas na coluna do monte.
       *[player] Veja suas marcas na coluna de { $holder }.
    }
hint-look-at-cards = Veja suas marcas para { AND($cards) }.
hint-event = Marque o que a jogada diz diretamente. Quem mostra uma carta tem essa carta, e quem passa não tem nenhuma das citadas.
hint-last-candidate = Quem responde tem uma das cartas citadas. Se só uma não está riscada na coluna da pessoa, é essa que ela tem.
hint-last-holder = Toda carta está em algum lugar. Se só um lugar não está riscado, é lá que ela está.
hint-envelope-full = Quando souber o que o envelope tem de um tipo, risque as outras cartas desse tipo.
hint-hand-full = Quando souber todas as cartas de uma mão, risque as demais nessa coluna.
hint-envelope-just-enough = O envelope esconde algo de cada tipo. Se de um tipo só resta a conta exata de cartas, elas estão nele.
hint-hand-just-enough = Conte a mão. Se só resta a conta exata de cartas para completá-la, todas estão nela.
hint-wrong-accusation = Uma acusação errada cita pelo menos uma carta que não está no envelope.
hint-answers-fill = Respostas sem carta em comum ocupam, cada uma, um espaço na mão. Se elas enchem a mão, não cabem outras cartas.
hint-cards-fill = Procure cartas que só podem estar em poucos lugares. Se elas enchem esses lugares, nenhuma outra cabe ali.
hint-cards-taken = Procure respostas ou lugares que precisam dividir umas poucas cartas entre si. Se eles usam todas, ninguém mais tem nenhuma delas.
hint-count-met = Quando achar tantas cartas quantas a contagem permite, risque as outras cartas dessa contagem.
hint-count-just-enough = Se só restam as cartas necessárias para fechar uma contagem, todas estão ali.
hint-counts-compared = Compare as contagens de uma mesma mão e o tamanho dela. As cartas que mudam de uma para outra têm de explicar a diferença.
hint-counts-shared = Cada carta está em um só lugar. Some quantas cartas de um grupo os outros têm e veja o que sobra.
hint-cases = Teste uma hipótese: suponha onde { OR($cards) } está, ou não está, e siga as regras até algo não bater.
mystery-players = Um enigma tem de 2 a { $limit } jogadores, e não { $players }.
mystery-too-few-cards = Este baralho não tem cartas suficientes para { $players } jogadores.
mystery-out-of-budget = O limite de cálculo foi atingido antes de se encontrar um enigma.
mystery-none = Nenhum enigma curto do nível "{ $level }" foi encontrado para este baralho com { $players } jogadores. Tente outro nível, outro número de jogadores ou um baralho maior.

solution-not-known = A solução não é conhecida.
solution-known-part = O envelope tem { AND($cards) }.
solution-open-part = Da categoria { category-name }, ainda podem estar no envelope: { LIST($cards) }.
