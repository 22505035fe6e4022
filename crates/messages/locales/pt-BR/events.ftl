event-unknown-seat = Nenhum jogador ocupa esse lugar.
event-unknown-holder = A partida não tem esse portador de cartas.
event-card-outside-deck = Uma das cartas não está no baralho.
event-player-gone = { $player } saiu do jogo antes deste evento.
event-partial-hand = { $player } precisa revelar a mão inteira, que tem { OR($sizes) } cartas, e não { $count }.
event-not-two-cards = Na regra "duas cartas quaisquer", um palpite cita duas cartas, e não { $count }. Escreva "?" no lugar de uma carta esquecida.
event-too-many-of-category = { AND($cards) } são da categoria { category-name }, mas o envelope só tem { $limit } dessa categoria.
count-beyond-cards =
    { $cards ->
        [one] A contagem é de só { $cards } carta, então ninguém pode ter { $bound }.
       *[other] A contagem é de só { $cards } cartas, então ninguém pode ter { $bound } delas.
    }
count-bounds-crossed = Uma contagem não pode ser de no mínimo { $min } e no máximo { $max }: o número menor vem primeiro.
event-not-skipped = { $player } perguntou ou mostrou, então não pode estar entre os pulados.
event-shown-by-nobody = Ninguém respondeu, então nenhuma carta foi mostrada.
event-everyone-answers = Nesta partida todos respondem: liste as respostas, como em ": Beto passa, Caio mostra" (em JSON, use `responses`).
event-answers-twice = { $player } responde duas vezes.
event-answers-self = { $player } não pode responder ao próprio palpite.
event-shown-not-suggested = A carta { $card } foi mostrada, mas não faz parte do palpite.
