empty-document = O documento está vazio.
document-too-large = O documento passa do limite de { $mib } MiB ({ $bytes } bytes).
game-too-large = Com todos os nomes por extenso, a partida ocupa até { $bytes } bytes; o limite é { $mib } MiB. Use nomes mais curtos ou menos eventos.
formula-too-large = Esta partida tem tantas contagens de tantas cartas que a fórmula fica grande demais para gravar. Use menos eventos.
export-too-large = A exportação deste caderno ocuparia até { $bytes } bytes; o limite é { $mib } MiB. Use nomes mais curtos ou menos eventos.
malformed-text = Estes bytes não são texto em { $encoding }. Salve o arquivo como UTF-8 ou informe a codificação, como windows-1252: com --encoding na linha de comando, charset em Content-Type ou encoding= em Python.
unknown-encoding = Não existe a codificação "{ $label }". Use um rótulo do WHATWG Encoding Standard, como utf-8, windows-1252 ou shift_jis.
batch-bare-game = Cada linha traz sua partida em `game`: { "{\"game\": {...}}" }.
json-syntax =
    { $line ->
        [1] JSON inválido na coluna { $column }: vírgula, aspas duplas, chave ou colchete faltando ou fora do lugar perto de `{ $near }`.
       *[other] JSON inválido na linha { $line }, coluna { $column }: vírgula, aspas duplas, chave ou colchete faltando ou fora do lugar perto de `{ $near }`.
    }
json-cut-off =
    { $line ->
        [1] JSON inválido na coluna { $column }: ele termina cedo demais, como se estivesse cortado ou faltasse fechar aspas, chave ou colchete.
       *[other] JSON inválido na linha { $line }, coluna { $column }: ele termina cedo demais, como se estivesse cortado ou faltasse fechar aspas, chave ou colchete.
    }
json-lone-surrogate = Um escape \u é só metade de um caractere.
json-huge-number = O número é grande demais.
json-too-deep = Há níveis demais de aninhamento.
json-unknown-field =
    { COUNT($known) ->
        [0] Não existe o campo "{ $field }" aqui.
       *[other] Não existe o campo "{ $field }" aqui (conhecidos: { LIST($known) }).
    }
json-unknown-value = Não existe o valor "{ $value }" aqui (conhecidos: { LIST($known) }).
json-missing-field = Falta o campo `{ $field }`.
json-duplicate-field = O campo `{ $field }` aparece duas vezes.
json-list-too-long = A lista é longa demais; o limite é { $limit }.
json-invalid-value = Este valor não pode ser usado: { $cause }.
json-wrong-type =
    Esperava-se { $expected ->
        [board] o id de um tabuleiro ou um objeto com `grid` e `rooms`
        [boolean] true ou false
        [claim] uma afirmação, como objeto ou como texto
        [deck] o id de uma edição ou um objeto com `categories`
        [event] um evento, como objeto ou como linha de texto
        [game] uma partida, como objeto ou como registro em texto
        [keyword] uma palavra-chave
        [list] uma lista
        [name] um nome
        [names] uma lista de nomes
        [name-or-object] um nome ou um objeto com `name`
        [number] um número inteiro, 0 ou maior
        [object] um objeto
        [place] o nome de um local, ou uma casa como [coluna, linha]
        [square] uma casa como [coluna, linha]
        [text] uma string
       *[other] { $expected }
    }, mas veio { $kind ->
        [list] uma lista
        [length] uma lista de { $found }
        [object] um objeto
        [text] "{ $found }"
       *[literal] { $found }
    }.
field-required = Falta o campo `{ $field }`, necessário no tipo `{ $kind }`.
field-not-allowed = O campo `{ $field }` não pertence ao tipo `{ $kind }`, que tem { LIST($allowed) }.
claim-cites-no-turn =
    A afirmação cita a jogada { $number }, mas { $turns ->
        [0] o registro não tem jogadas.
        [one] o registro só tem a jogada { $turns }.
       *[other] o registro tem as jogadas de 1 a { $turns }.
    }
answer-missing = Diga como o palpite foi respondido: `refuted_by` com um jogador ou "nobody", ou `responses`.
answer-given-twice = Informe `refuted_by` ou `responses`, não os dois.
shown-beside-responses = Com `responses`, a carta de `shown` vai no campo `card` de quem a mostrou.
skipped-beside-responses = Com `responses`, basta omitir os jogadores de `skipped`.
showed-missing = Falta o campo `showed` nesta resposta.
card-beside-pass = { $player } não mostrou nada, então não há `card`.
no-cards = Cite pelo menos uma carta.
card-listed-twice = A carta { $card } aparece duas vezes.
same-category = { AND($cards) } são da mesma categoria, { category-name }: cite uma carta de cada categoria, ou "?" no lugar de uma esquecida.
more-cards-than-categories =
    { $categories ->
        [one] Há { $count } cartas para { $categories } categoria: cite uma carta, ou "?" no lugar de uma esquecida.
       *[other] Há { $count } cartas para { $categories } categorias: cite uma carta de cada categoria, ou "?" no lugar de uma esquecida.
    }
more-cards-than-hidden = Há { $count } cartas, mas o envelope tem { $hidden }.
category-not-named = Não há carta da categoria { OR($categories) }: cite uma carta de cada categoria, ou "?" no lugar de uma esquecida.
