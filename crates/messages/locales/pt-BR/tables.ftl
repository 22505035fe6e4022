table-host-only = Só o anfitrião pode fazer isso.
table-players-only = Só quem tem lugar na mesa pode jogar.
table-not-your-seat = Só o anfitrião pode fazer isso com o lugar de outro jogador.
table-host-keeps-seat = Só o anfitrião pode liberar o próprio lugar. Dê as cartas e deixe um bot jogar por { $player }.
table-stand-in-forbidden = Só o anfitrião pode pôr um bot no lugar de outro jogador, a menos que este esteja ausente.
table-rematch-forbidden = Só os jogadores e o anfitrião podem pedir revanche.
table-too-few-seats = A partida precisa de { $least } jogadores. Espere alguém entrar ou adicione um bot.
table-full = Os { $seats } lugares estão ocupados.
table-no-card-for-seat =
    { $face_down ->
        [one] Com { $face_down } carta fechada, não haveria carta para mais um lugar.
       *[other] Com { $face_down } cartas fechadas, não haveria carta para mais um lugar.
    }
table-too-many-face-down =
    { $most ->
        [one] Com mais de { $most } carta fechada, um dos { $seats } lugares ficaria sem carta.
       *[other] Com mais de { $most } cartas fechadas, um dos { $seats } lugares ficaria sem carta.
    }
table-option-range = `{ $field }` vai de { $least } a { $most }.
table-name-taken = Alguém nesta mesa já tem esse nome.
table-already-started = As cartas já foram distribuídas.
table-not-started = As cartas ainda não foram distribuídas.
table-help-contradicted = `assistance` contradiz `help`: omita-o.
table-not-a-character = { $card } não é personagem nesta mesa.
table-character-taken = { $player } joga com este personagem.
table-character-without-name = Um anfitrião que só assiste não tem personagem: informe também `name`.
table-choice-limit = Cada lugar pode trocar de personagem no máximo { $most } vezes.
table-lobby-notices-full = A sala de espera comporta no máximo { $limit } avisos sobre bots e chaves. Faça isso depois de dar as cartas.
table-seat-not-found = Nenhum lugar tem o id { $seat }.
table-seat-has-no-person = Este lugar é de um bot, não de uma pessoa.
table-player-present = { $player } ainda está na mesa.
table-seat-has-no-key = Não há chave para este lugar.
table-key-not-found = Nenhum lugar tem esta chave. Ela pode ter sido usada ou revogada: peça outra ao anfitrião.
table-token-revoked = Seu lugar passou para outro aparelho. Se não foi você, peça-o de volta ao anfitrião.
table-code-not-found = Nenhuma mesa aberta tem este código.
table-join-key-too-short = A Idempotency-Key usada para entrar dá acesso ao lugar: use { $least } caracteres aleatórios ou mais.
table-name-with-key = Um lugar devolvido mantém o nome: omita `name`.
table-spectators-full = Uma mesa aceita no máximo { $most } espectadores.
table-stale-move = A partida avançou depois que esta jogada foi escolhida, então ela não foi feita.
table-bot-is-playing = Um bot está jogando por você. Retome seu lugar primeiro.
table-has-no-board = Esta mesa não tem tabuleiro.
table-cannot-skip = Só é possível pular para o fim uma vez, e só quando todas as pessoas estão fora ou saíram.
table-pace-limit = A velocidade dos bots pode ser alterada no máximo { $most } vezes por partida.
table-reaction-limit = Você já usou suas { $most } reações nesta partida.
table-move-takes-place = Esta jogada leva `to`, e nenhuma carta.
table-move-takes-no-place = Só o tipo `move` leva `to`.
table-move-takes-no-cards = Esta jogada não cita cartas.
table-move-takes-cards = Esta jogada leva `cards`, e não `card`.
table-move-takes-one-card = Esta jogada leva um `card`, e não `cards`.
table-move-pass-takes-no-cards = Quem passa não cita cartas.
table-not-finished = Esta partida ainda não terminou.
table-series-full = Uma série tem no máximo { NUMBER($most) } partidas. Crie uma nova mesa.
table-foreign-seats = Estes lugares são de outra mesa.
table-foreign-deal = Esta distribuição é de outra mesa.
notice-passed = { $player } passa a vez sem dar palpite.
notice-left = { $player } sai da mesa.
notice-came-back = { $player } retoma o lugar que estava com o bot.
notice-stood-in = Um bot substitui { $player }.
notice-stood-in-by = Um bot substitui { $player }, a pedido de { $by }.
notice-stood-in-by-host = Um bot substitui { $player }, a pedido do anfitrião.
notice-key-made-by = { $by } cria uma chave do lugar de { $player }.
notice-key-made-by-host = O anfitrião cria uma chave do lugar de { $player }.
notice-handed-back-by = O lugar de { $player } é ocupado em um novo aparelho, com a chave criada por { $by }.
notice-handed-back-by-host = O lugar de { $player } é ocupado em um novo aparelho, com a chave criada pelo anfitrião.
notice-repeated = { $notice } Isso aconteceu { NUMBER($count) } vezes.
