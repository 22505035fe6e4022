questions-too-many = O limite é de { $limit } perguntas por vez. Outra semente gera outras.
questions-out-of-budget = O limite de cálculo foi atingido após { NUMBER($given) } de { NUMBER($wanted) } perguntas. Peça no máximo essa quantidade: outra semente gera outras.
questions-rare =
    O limite de cálculo foi atingido após { NUMBER($given) } de { NUMBER($wanted) } { $wanted ->
        [one] pergunta
       *[other] perguntas
    }. Neste jogo, as de nível { $level } com { $range ->
        [open] { $fewest } ou mais passos
        [exact] { $fewest ->
            [one] { $fewest } passo
           *[other] { $fewest } passos
        }
       *[between] { $fewest } a { $most } passos
    } são raras ou não existem (partidas testadas: { NUMBER($games) }). Peça menos, ou mude o nível, o número de passos ou o jogo.
questions-too-long = Os prompts passam do limite de { $mebibytes } MiB após { NUMBER($given) } perguntas. Peça no máximo essa quantidade: outra semente gera outras.
questions-step-range = Nenhuma prova tem no mínimo { $fewest } e no máximo { $most } passos.
questions-not-in-puzzles = A opção `{ $option }` não se aplica a perguntas que pedem uma solução.
questions-name-count = { $players } jogadores precisam de { $players } nomes, e não { $named }.
grade-unknown-verdict = Nenhuma pergunta tem o veredito "{ $verdict }".
grade-no-game = Falta o campo `game`, necessário em respostas com `solution` ou `cite`.
grade-out-of-budget = O limite de cálculo foi atingido durante a verificação dos passos. Envie menos respostas por vez.
grade-partial-solution = Uma solução cita todas as cartas do envelope.
grade-no-answers = Não há respostas para avaliar.
simulation-player-count = Uma partida tem de 2 a { $limit } jogadores, e não { $players }.
simulation-unknown-bot = Não existe o bot "{ $name }": os bots são { LIST($bots) }.
environment-no-agent = Os bots ocupam todos os lugares. Deixe um para um agente.
environment-no-seat = Não existe o lugar { $seat }.
environment-action-range = As ações vão de 0 a { $last }.
environment-action-illegal = A ação { $number } ({ $name }) não está disponível agora.
environment-not-a-move = "{ $line }" não é uma jogada. Termine com uma linha como "pass".
environment-name-cards = Cite uma carta de cada categoria, e nada mais.
environment-name-card = Mostre uma carta e não cite mais nada.
reply-denied = As palavras antes da resposta a negam ou a põem em dúvida. Dê a resposta em uma frase própria.
