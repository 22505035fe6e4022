app-import = Importar partida
app-import-choose = Escolher arquivo
app-import-template = Baixar modelo
app-import-paste = Ou cole suas anotações ou células
app-import-paste-hint = Ana sugere Black, Corda, Hall: Caio mostra
app-import-too-large = O arquivo passa do limite de { $mib } MiB.
app-import-workbook = Isto é uma pasta de trabalho ou um arquivo compactado, como um .xlsx. Salve a planilha como CSV e escolha esse arquivo, ou copie as células e cole abaixo.
app-import-select = Escolha…
app-import-encoding = Codificação
app-import-encoding-why = Este arquivo não é um texto em { $encoding }. Salve-o como UTF-8 e importe de novo, ou escolha a codificação aqui.
app-import-encoding-wrong = O arquivo não está nesta codificação. Tente outra.
app-import-spelling = Confira a grafia: { LIST($words) }
app-import-encoding-name =
    { $script ->
        [western] Europa Ocidental ({ $name })
        [central] Europa Central ({ $name })
        [arabic] Árabe ({ $name })
        [baltic] Báltico ({ $name })
        [simplified] Chinês simplificado ({ $name })
        [traditional] Chinês tradicional ({ $name })
        [cyrillic] Cirílico ({ $name })
        [greek] Grego ({ $name })
        [hebrew] Hebraico ({ $name })
        [japanese] Japonês ({ $name })
        [korean] Coreano ({ $name })
        [thai] Tailandês ({ $name })
        [turkish] Turco ({ $name })
        [vietnamese] Vietnamita ({ $name })
       *[unicode] Unicode ({ $name })
    }
app-import-columns = O que há em cada coluna?
app-import-column = Coluna { $number }
app-import-role =
    { $role ->
        [asker] Quem perguntou
        [named] Uma carta do palpite
        [shower] Quem mostrou uma carta
        [shown] A carta mostrada
        [passed] Quem passou
        [skipped] Quem foi pulado
        [kind] Palpite ou acusação
        [sentence] Uma jogada por extenso
       *[unread] Nada: ignorar
    }
app-import-players = Quem jogou?
app-import-players-why = O arquivo não tem lista de jogadores, então estes nomes vêm das jogadas. Coloque-os na ordem da mesa e adicione quem faltar.
app-import-me = Quem é você?
app-import-onlooker = Nenhum deles
app-import-edition-proposed = As cartas do arquivo parecem ser desta edição.
app-import-hand = Adicione suas cartas para deduzir mais
app-import-problems = Ainda não entendido
app-import-skip = Pular
app-import-skip-line = Pular a linha { $line }
app-import-understood = Como a partida foi entendida
app-import-summary =
    { $count ->
        [0] Nenhuma jogada. Jogam { AND($players) }, nessa ordem.
        [one] { $count } jogada. Jogam { AND($players) }, nessa ordem.
       *[other] { $count } jogadas. Jogam { AND($players) }, nessa ordem.
    }
app-import-holds = { $player } tem { $cards }.
app-import-confirm = Importar
app-import-nothing-yet = Nada é salvo até você confirmar.
app-import-check = Confira as jogadas e confirme.
app-import-need-columns = Diga o que há em cada coluna.
app-import-need-me = Diga quem é você.
app-import-need-fixes = Corrija ou pule o que não foi entendido.
app-import-need-hand = Toque em todas as suas cartas ou em nenhuma.
