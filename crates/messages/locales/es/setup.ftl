too-many =
    { $what ->
        [aliases] Hay { $count } alias; el límite es { $limit }.
        [cards] Hay { $count } cartas; el límite es { $limit }.
        [categories] Hay { $count } categorías; el límite es { $limit }.
        [characters] Este nombre tiene { $count } caracteres; el límite es { $limit }.
        [groups] Hay { $count } grupos; el límite es { $limit }.
        [players] Hay { $count } jugadores; el límite es { $limit }.
       *[events] Hay { $count } eventos; el límite es { $limit }.
    }
empty-name = El nombre «{ $name }» necesita una letra, una cifra o un símbolo.
deck-without-categories = Una baraja necesita al menos una categoría.
empty-category = La categoría «{ $name }» no tiene cartas.
duplicate-category = Dos categorías se llaman «{ $name }».
duplicate-card-name = Las cartas «{ $first }» y «{ $second }» tienen el mismo nombre.
duplicate-alias = «{ $alias }» no puede nombrar a la vez las cartas «{ $first }» y «{ $second }».
duplicate-role = La categoría «{ $category }» ya tiene este papel.
hidden-out-of-range =
    { $cards ->
        [one] La categoría «{ $category }» tiene 1 carta, así que se oculta 1, no { $hidden }.
       *[other] La categoría «{ $category }» tiene { $cards } cartas, así que se pueden ocultar de 1 a { $cards }, no { $hidden }.
    }
empty-group = El grupo «{ $name }» necesita al menos una carta de la baraja.
duplicate-group = Ya hay una categoría u otro grupo con el nombre «{ $name }».
group-named-like-card = Un grupo no puede llamarse «{ $name }», que designa la carta { $card }.
group-is-no-card = «{ $name }» puede referirse a un grupo de cartas. Nombra una carta, o pon solo el nombre del grupo tras «tiene exactamente 2 de», «tiene una de» o «no tiene ninguna de».
players-out-of-range = { $game } admite de { $fewest } a { $most } jugadores, no { $players }.
no-players = Una partida necesita jugadores.
reserved-player-name = Un jugador no puede llamarse «{ $name }»: envelope, face_down y nobody son nombres reservados.
duplicate-player = Los jugadores «{ $first }» y «{ $second }» tienen el mismo nombre.
me-not-a-player = La persona a la que pertenece este registro no tiene asiento en la mesa.
hand-without-me = Indica de quién es esta mano, con una línea como «Yo: Ana», o con "me" en JSON.
hand-given-twice = Se dan dos manos distintas para { $player }.
hand-of-wrong-size =
    { $listed ->
        [one] La mano enumera 1 carta, pero { $player } tiene { $size }.
       *[other] La mano enumera { $listed } cartas, pero { $player } tiene { $size }.
    }
hand-card-outside-deck = Una carta de { $player } no está en la baraja.
hand-card-face-up = La carta { $card } está boca arriba, así que no puede estar en la mano de { $player }.
card-in-two-hands = La carta { $card } está a la vez en la mano de { $first } y en la de { $second }.
hand-sizes-mismatch = Los tamaños de las manos suman { $stated }, pero se reparten { $dealt } cartas.
hand-of-neither-size =
    { $listed ->
        [one] La mano enumera 1 carta, pero en este reparto { $player } recibe { $fewest } o { $most }.
       *[other] La mano enumera { $listed } cartas, pero en este reparto { $player } recibe { $fewest } o { $most }.
    }
hand-of-no-deal = En ningún reparto equitativo recibe { $player } una mano de { $listed }. Revisa la lista de cartas o indica el tamaño de todas las manos.
hand-sizes-not-dealt = El tamaño indicado para la mano de { $player } es { OR($stated) }, pero los demás tamaños dejan { OR($sizes) }.
too-many-aside = Las cartas boca arriba ({ $face_up }) y boca abajo ({ $face_down }) son más que las que hay fuera del sobre ({ $outside }).
leftovers-mismatch =
    { $needed ->
        [0] En { $game } con { $players } jugadores se reparten todas las cartas, así que ninguna queda boca arriba ni boca abajo.
        [one] En { $game } con { $players } jugadores sobra { $needed } carta, que queda boca arriba, pero el registro da { $given }. Indícala con una línea como «Boca arriba: ...», o con "face_up" en JSON. Si no la anotaste, cuéntala en «Boca abajo» o "face_down".
       *[other] En { $game } con { $players } jugadores sobran { $needed } cartas, que quedan boca arriba, pero el registro da { $given }. Indícalas con una línea como «Boca arriba: ...», o con "face_up" en JSON. Cuenta las que no anotaste en «Boca abajo» o "face_down".
    }
face-up-card-outside-deck = Una carta boca arriba no está en la baraja.
no-face-down-cards = Esta partida no tiene cartas boca abajo. Indica cuántas hay con una línea como «Boca abajo: 4», o con "face_down" en JSON.

category-name =
    { $category ->
        [suspect] sospechoso
        [weapon] arma
        [room] habitación
        [gem] gema
        [planet] planeta
        [vehicle] vehículo
       *[other] { $category }
    }
