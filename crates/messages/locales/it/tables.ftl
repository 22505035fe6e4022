table-host-only = Può farlo solo l’host.
table-players-only = Può giocare solo chi ha un posto.
table-not-your-seat = Solo l’host può farlo sul posto di un altro giocatore.
table-host-keeps-seat = Solo l’host può liberare il proprio posto. Dai le carte e lascia che un bot giochi per { $player }.
table-stand-in-forbidden = Solo l’host può sostituire un altro giocatore con un bot, a meno che quel giocatore non sia assente.
table-rematch-forbidden = Solo i giocatori e l’host possono chiedere la rivincita.

table-too-few-seats = Servono { $least } giocatori. Aspetta che arrivi qualcuno o aggiungi un bot.
table-full = Tutti i posti ({ $seats }) sono occupati.
table-no-card-for-seat =
    { $face_down ->
        [one] Con 1 carta coperta, un posto in più resterebbe senza carte.
       *[other] Con { $face_down } carte coperte, un posto in più resterebbe senza carte.
    }
table-too-many-face-down =
    { $most ->
        [one] Con più di 1 carta coperta, un posto su { $seats } resterebbe senza carte.
       *[other] Con più di { $most } carte coperte, un posto su { $seats } resterebbe senza carte.
    }
table-option-range = `{ $field }` va da { $least } a { $most }.
table-name-taken = Qualcuno a questo tavolo ha già questo nome.
table-already-started = Le carte sono già state distribuite.
table-not-started = Le carte non sono ancora state distribuite.
table-help-contradicted = `assistance` contraddice `help`: omettilo.
table-not-a-character = { $card } non è un personaggio di questo tavolo.
table-character-taken = Questo personaggio lo usa { $player }.
table-character-without-name = Un host che guarda soltanto non ha un personaggio: indica anche `name`.
table-choice-limit = Un posto può cambiare personaggio al massimo { $most } volte.
table-lobby-notices-full = Prima dell’inizio un tavolo conserva al massimo { $limit } avvisi su bot e chiavi. Fallo dopo aver dato le carte.

table-seat-not-found = Nessun posto ha l’id { $seat }.
table-seat-has-no-person = Questo posto è di un bot, non di una persona.
table-player-present = { $player } è ancora al tavolo.
table-seat-has-no-key = Non c’è una chiave per questo posto.
table-key-not-found = Nessun posto ha questa chiave. Forse è stata usata o ritirata: chiedine una nuova all’host.
table-token-revoked = Il tuo posto è passato a un altro dispositivo. Se non eri tu, chiedi all’host di restituirtelo.

table-code-not-found = Nessun tavolo aperto ha questo codice.
table-join-key-too-short = La Idempotency-Key usata per entrare sblocca il posto: usa almeno { $least } caratteri casuali.
table-name-with-key = Un posto restituito mantiene il suo nome: ometti `name`.
table-spectators-full = Un tavolo accoglie al massimo { $most } spettatori.

table-stale-move = La partita è andata avanti da quando è stata scelta questa mossa, che quindi non è stata giocata.
table-bot-is-playing = Un bot sta giocando per te. Prima riprendi il tuo posto.
table-has-no-board = Questo tavolo non ha un tabellone.
table-cannot-skip = Si può saltare alla fine una sola volta, e solo quando tutte le persone sono fuori o hanno lasciato la partita.
table-pace-limit = La velocità dei bot si può cambiare al massimo { $most } volte a partita.
table-reaction-limit = Hai usato tutte le tue { $most } reazioni per questa partita.
table-move-takes-place = Questa mossa vuole `to`, e nessuna carta.
table-move-takes-no-place = Solo il tipo `move` vuole `to`.
table-move-takes-no-cards = Questa mossa non nomina carte.
table-move-takes-cards = Questa mossa vuole `cards`, non `card`.
table-move-takes-one-card = Questa mossa vuole una sola `card`, non `cards`.
table-move-pass-takes-no-cards = Chi passa non nomina carte.

table-not-finished = Questa partita non è ancora finita.
table-series-full = Una serie ha al massimo { NUMBER($most) } partite. Crea un nuovo tavolo.

table-foreign-seats = Questi posti sono di un altro tavolo.
table-foreign-deal = Questa distribuzione è di un altro tavolo.

notice-passed = { $player } finisce il turno senza fare ipotesi.
notice-left = { $player } lascia il tavolo.
notice-came-back = { $player } riprende il posto dal bot.
notice-stood-in = Un bot sostituisce { $player }.
notice-stood-in-by = Un bot sostituisce { $player }, come ha chiesto { $by }.
notice-stood-in-by-host = Un bot sostituisce { $player }, come ha chiesto l’host.
notice-key-made-by = { $by } crea una chiave per il posto di { $player }.
notice-key-made-by-host = L’host crea una chiave per il posto di { $player }.
notice-handed-back-by = Il posto di { $player } passa a un nuovo dispositivo, con la chiave creata da { $by }.
notice-handed-back-by-host = Il posto di { $player } passa a un nuovo dispositivo, con la chiave dell’host.
notice-repeated = { $notice } È successo { NUMBER($count) } volte.
