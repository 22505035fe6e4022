app-setup-new = Novo caderno
app-setup-change = Mudar a configuração
app-setup-restored = A configuração está como você deixou.
app-setup-start-over = Recomeçar
app-setup-table = A mesa
app-setup-open = Abrir o caso
app-setup-save = Salvar
app-setup-show = Ver
app-setup-ready = Tudo pronto.
app-setup-checking = Conferindo…
app-setup-tap-cards =
    { $count ->
        [one] Toque em { $count } carta.
       *[other] Toque em { $count } cartas.
    }
app-setup-tap-more =
    { $count ->
        [one] Toque em mais { $count } carta.
       *[other] Toque em mais { $count } cartas.
    }
app-setup-tap-face-up =
    { $count ->
        [one] Toque em mais { $count } carta aberta.
       *[other] Toque em mais { $count } cartas abertas.
    }
app-setup-merged = Outro aparelho mudou a configuração. As alterações já estão neste formulário. Confira e salve de novo.
app-setup-overruled = Outro aparelho mudou a mesma parte da configuração. O formulário agora mostra a versão dele. Refaça suas alterações, se ainda quiser.
app-setup-seats = Ordem na mesa e número de cartas
app-setup-me = Eu
app-setup-player = Jogador { $number }
app-setup-seat-is-me = O lugar { $number } é meu
app-setup-seat-name = Nome no lugar { $number }
app-setup-hand-size = Número de cartas:{ $name }
app-setup-move-up = Mover { $name } para cima
app-setup-remove = Remover { $name }
app-setup-add-player = Adicionar jogador
app-setup-sizes-open = Não sei quem tem mais cartas
app-setup-player-named =
    { COUNT($turns) ->
        [one] { $name } aparece na jogada { AND($turns) }.
       *[other] { $name } aparece em jogadas como { AND($turns) }.
    } Adicione essa pessoa de novo. Se ela foi embora, anote isso em “Saída”.
app-setup-hand = Suas cartas
app-setup-hand-count = { $count } de { OR($sizes) }
app-setup-onlooker = Nenhum lugar é seu, então este será um caderno de quem só assiste. Toque no número de um lugar para ocupá-lo.
app-setup-too-many =
    { $count ->
        [one] { $count } carta a mais. Desmarque uma ou mude o tamanho da sua mão.
       *[other] { $count } cartas a mais. Desmarque algumas ou mude o tamanho da sua mão.
    }
app-setup-no-deal = Nenhuma distribuição bate com estas cartas. { $why }
app-setup-rules = Regras da casa e cartas que sobram
app-setup-answering = Quem mostra uma carta
app-setup-answering-first = O primeiro que puder
app-setup-answering-everyone = Todos que puderem
app-setup-asking = A quem se pergunta
app-setup-asking-in-order = A cada um, na ordem
app-setup-asking-anyone = A quem o jogador escolher
app-setup-direction = Sentido do jogo
app-setup-clockwise = Descendo a lista de jogadores
app-setup-counterclockwise = Subindo a lista (anti-horário)
app-setup-question = Cada pergunta cita
app-setup-one-of-each = Uma carta de cada tipo
app-setup-any-two = Duas cartas quaisquer
app-setup-face-down = Cartas fechadas no monte (4 com dois jogadores)
app-setup-peek = Se ninguém responder, quem perguntou espia uma carta fechada
app-setup-face-up = Cartas abertas na mesa
app-setup-edition = Edição
app-setup-your-decks = Seus baralhos
app-setup-your-language = No seu idioma
app-setup-other-languages = Em outros idiomas
app-edition-of-year = Edição de { $year } (inglês)
app-edition-title =
    { $id ->
        [classic] Clássico (EUA)
        [classic-uk] Clássico (Reino Unido)
        [harry-potter] Harry Potter (tabuleiro de Hogwarts)
        [harry-potter-floo] Harry Potter (tabuleiro mais recente)
       *[other] { $title }
    }
app-setup-custom = Baralho próprio
app-setup-copy = Recomeçar a partir de
app-setup-copy-choose = Escolha as cartas a copiar
app-setup-add-category = Adicionar categoria
app-setup-category = Categoria
app-setup-category-name = Nome da categoria { $number }
app-setup-category-remove = Remover a categoria { $number }
app-setup-cards = Cartas, uma por linha
app-setup-role = Estas cartas são
app-setup-role-none = Outra coisa
app-setup-role-suspect = Suspeitos
app-setup-role-room = Locais do tabuleiro
app-setup-hidden = Quantas delas vão no envelope
app-setup-aliases = Outros nomes, para anotações escritas
app-setup-aliases-of = Outros nomes para { $card }
app-setup-add-group = Adicionar grupo de cartas para contar
app-setup-group = Grupo
app-setup-group-name = Nome do grupo { $number }
app-setup-group-remove = Remover o grupo { $number }
app-setup-group-cards = Cartas do grupo, uma por linha
app-setup-deck-name = Nome deste baralho
app-setup-deck-name-hint = Dê um nome ao baralho
app-setup-deck-keep = Guardar
app-setup-deck-update = Atualizar
app-setup-deck-forget = Esquecer { $title }
app-setup-deck-kept = O baralho “{ $title }” está salvo neste aparelho.
app-setup-becomes = { $card } vira
app-setup-not-in-deck = Fora do baralho
app-setup-card-named =
    { COUNT($turns) ->
        [one] { $name } aparece na jogada { AND($turns) }.
       *[other] { $name } aparece em jogadas como { AND($turns) }.
    } Devolva a carta ao baralho ou escolha o novo nome dela.
app-setup-needs-name = A categoria { $number } precisa de um nome.
app-setup-needs-cards = A categoria { $number } precisa de cartas.
app-setup-one-card = A categoria { $number } só tem uma carta.
app-setup-group-incomplete = O grupo { $number } precisa de um nome e de cartas.
app-setup-counts-as-one = “{ $list }” conta como uma carta só.
app-setup-split = Separar
