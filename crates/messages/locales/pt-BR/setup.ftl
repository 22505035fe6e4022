too-many =
    { $what ->
        [aliases] Há { $count } nomes alternativos; o limite é { $limit }.
        [cards] Há { $count } cartas; o limite é { $limit }.
        [categories] Há { $count } categorias; o limite é { $limit }.
        [characters] Há { $count } caracteres neste nome; o limite é { $limit }.
        [groups] Há { $count } grupos; o limite é { $limit }.
        [players] Há { $count } jogadores; o limite é { $limit }.
       *[events] Há { $count } eventos; o limite é { $limit }.
    }
empty-name = O nome "{ $name }" precisa de uma letra, um algarismo ou um símbolo.
deck-without-categories = Um baralho precisa de pelo menos uma categoria.
empty-category = A categoria "{ $name }" não tem cartas.
duplicate-category = Duas categorias se chamam "{ $name }".
duplicate-card-name = As cartas "{ $first }" e "{ $second }" têm o mesmo nome.
duplicate-alias = "{ $alias }" não pode designar { $first } e { $second } ao mesmo tempo.
duplicate-role = A categoria "{ $category }" já tem esse papel.
hidden-out-of-range =
    { $cards ->
        [one] A categoria "{ $category }" tem { $cards } carta, então 1 fica oculta, e não { $hidden }.
       *[other] A categoria "{ $category }" tem { $cards } cartas, então de 1 a { $cards } podem ficar ocultas, e não { $hidden }.
    }
empty-group = O grupo "{ $name }" precisa de pelo menos uma carta do baralho.
duplicate-group = Uma categoria ou outro grupo já se chama "{ $name }".
group-named-like-card = Um grupo não pode se chamar "{ $name }", pois isso designa a carta { $card }.
group-is-no-card = "{ $name }" pode ser um grupo de cartas. Cite uma carta, ou use só o nome do grupo depois de "tem exatamente 2 entre", "tem pelo menos uma entre" ou "não tem nenhuma entre".
players-out-of-range = { $game } é para { $fewest } a { $most } jogadores, e não { $players }.
no-players = Uma partida precisa de jogadores.
reserved-player-name = Um jogador não pode se chamar "{ $name }": envelope, face_down e nobody são nomes reservados.
duplicate-player = "{ $first }" e "{ $second }" contam como o mesmo nome de jogador.
me-not-a-player = A pessoa a quem este registro pertence não tem lugar na mesa.
hand-without-me = Diga de quem é esta mão, com uma linha como "Eu: Ana", ou com "me" em JSON.
hand-given-twice = Há duas mãos diferentes para { $player }.
hand-of-wrong-size =
    { $listed ->
        [one] A mão lista { $listed } carta, mas { $player } tem { $size }.
       *[other] A mão lista { $listed } cartas, mas { $player } tem { $size }.
    }
hand-card-outside-deck = Uma carta de { $player } não está no baralho.
hand-card-face-up = A carta { $card } está aberta na mesa, então não pode estar na mão de { $player }.
card-in-two-hands = A carta { $card } está na mão de { $first } e na de { $second }.
hand-sizes-mismatch = Os tamanhos das mãos somam { $stated }, mas os jogadores recebem { $dealt } cartas.
hand-of-neither-size =
    { $listed ->
        [one] A mão lista { $listed } carta, mas nesta distribuição { $player } recebe { $fewest } ou { $most }.
       *[other] A mão lista { $listed } cartas, mas nesta distribuição { $player } recebe { $fewest } ou { $most }.
    }
hand-of-no-deal = Nenhuma distribuição equilibrada dá a { $player } uma mão de { $listed }. Confira a lista de cartas ou informe o tamanho da mão de cada jogador.
hand-sizes-not-dealt = O tamanho da mão de { $player } consta como { OR($stated) }, mas as outras mãos deixam { OR($sizes) }.
too-many-aside = As cartas abertas ({ $face_up }) e as fechadas ({ $face_down }) somam mais do que as que ficam fora do envelope ({ $outside }).
leftovers-mismatch =
    { $needed ->
        [0] Em { $game } com { $players } jogadores, todas as cartas são distribuídas, então nenhuma fica aberta ou fechada na mesa.
       *[other] Em { $game } com { $players } jogadores, o número de cartas que sobram e ficam abertas é { $needed }, mas o registro traz { $given }. Liste-as em uma linha como "Abertas: ...", ou em "face_up" no JSON. Conte as que você não anotou como "Fechadas", ou "face_down".
    }
face-up-card-outside-deck = Uma carta aberta não está no baralho.
no-face-down-cards = Esta partida não tem cartas fechadas. Informe quantas são, com uma linha como "Fechadas: 4", ou com "face_down" em JSON.

category-name =
    { $category ->
        [suspect] suspeito
        [weapon] arma
        [room] local
        [gem] joia
        [planet] planeta
        [vehicle] veículo
       *[other] { $category }
    }
