app-form-title-online = Gioca online
app-form-title-bots = Gioca contro i bot
app-form-default-name = Detective
app-form-character = Il tuo personaggio
app-form-board = Il tabellone
app-form-dice =
    { $dice ->
        [0] Nessuno
        [1] Un dado
       *[2] Due dadi
    }
app-form-against-bots = Contro i bot
app-form-bot-count = Numero di bot
app-form-difficulty = Difficoltà
app-form-deal-me-in = Dai le carte
app-form-with-friends = Con gli amici
app-form-make-table = Crea un tavolo
app-form-paste-code = Oppure incolla un codice o un link
app-form-deck-and-rules = Mazzo e regole
app-form-leftovers = Carte rimanenti
app-form-leftovers-dealt = Date ai primi posti
app-form-leftovers-face-up = Lasciate scoperte
app-form-peek = Se nessuno risponde alla tua ipotesi
app-form-peek-yes = Guardi una carta coperta
app-form-peek-no = Le carte restano coperte
app-form-timer = Con gli amici: tempo per mossa, prima che subentri un bot
app-form-no-timer = Nessun limite

app-help-title = Quanto aiuto
app-help-level =
    { $help ->
        [pencil] Matita
        [coach] Coach
       *[sheet] Foglio
        [advice] Consigli
    }
app-help-meaning =
    { $help ->
        [pencil] Ognuno compila il proprio foglio, senza aiuti.
        [coach] Ognuno compila il proprio foglio e può chiedere controlli e aiuti a un coach.
       *[sheet] Il foglio di ognuno si compila da solo. Nessuno riceve consigli sulle mosse.
        [advice] Il foglio di ognuno si compila da solo, e c’è un consiglio per ogni mossa.
    }

app-bot-difficulty =
    { $difficulty ->
        [easy] Facile
       *[medium] Medio
        [hard] Difficile
        [expert] Esperto
    }
app-bot-meaning =
    { $difficulty ->
        [easy] Escludono solo le carte che hanno visto.
       *[medium] Prendono appunti perfetti, ma chiedono senza un piano.
        [hard] Prendono appunti perfetti e fanno domande mirate.
        [expert] Imparano anche dalle tue domande e sanno quando rischiare.
    }
app-bot-speed-title = Velocità dei bot
app-bot-speed =
    { $speed ->
        [slow] Lenta
       *[normal] Normale
        [fast] Rapida
    }

app-rules = Regole
app-rule-edition = Edizione: { $edition }.
app-rule-own-deck =
    { $count ->
        [one] Il mazzo è creato dall’host e ha 1 carta.
       *[other] Il mazzo è creato dall’host e ha { $count } carte.
    }
app-rule-board =
    { $dice ->
        [1] Le pedine si muovono sul tabellone, con un dado.
       *[2] Le pedine si muovono sul tabellone, con due dadi.
    }
app-rule-no-board = Non c’è tabellone: nomina le carte che vuoi.
app-rule-everyone-answers = Tutti quelli che possono mostrano una carta.
app-rule-first-answers = Il primo che può mostra una carta.
app-rule-counterclockwise = Turni e risposte vanno in senso antiorario: dal basso in alto nell’elenco dei posti.
app-rule-face-up = Le carte che avanzano dalla distribuzione restano scoperte.
app-rule-face-down =
    { $count ->
        [one] 1 carta è messa da parte, coperta.
       *[other] { $count } carte sono messe da parte, coperte.
    }
app-rule-peek = Se nessuno risponde alla tua ipotesi, guardi una carta coperta.
app-rule-no-peek = Nessuno può guardare le carte coperte.
app-rule-timer = Tempo per mossa: { $time }. Poi subentra un bot.
app-rule-minutes =
    { $count ->
        [one] 1 minuto
       *[other] { $count } minuti
    }
app-rule-seconds =
    { $count ->
        [one] 1 secondo
       *[other] { $count } secondi
    }
app-rule-no-timer = Non c’è limite di tempo.
app-rule-last-player = Chi sbaglia l’accusa è fuori. Per una nostra regola della casa, chi resta in gioco per ultimo vince senza accusare.

app-lobby-invite = Invita
app-lobby-company = Al tavolo
app-lobby-last-game = Ultima partita
app-lobby-add-bot = Aggiungi un bot
app-lobby-add-this-bot = Aggiungi bot: { $difficulty }
app-lobby-change-rules = Cambia le regole
app-lobby-save-rules = Salva
app-lobby-deal = Dai le carte
app-lobby-too-few = Servono almeno due giocatori. Invita qualcuno o aggiungi un bot.
app-lobby-watching = Stai guardando.
app-lobby-you-deal = Dai le carte quando ci sono tutti.
app-lobby-host-deals = L’host dà le carte quando ci sono tutti.
app-lobby-host-away = L’host è assente, quindi puoi dare tu le carte.
app-lobby-begins = Inizia { $player }.
app-lobby-unseat = Togli { $player } dal tavolo
app-lobby-unseat-question = Togliere { $player } dal tavolo?
app-lobby-give-up-seat = Rinunciare al tuo posto?
app-lobby-loses-wins =
    { $wins ->
        [0] { $player } non giocherà più in questa partita.
        [one] { $player } non giocherà più in questa partita e perderà 1 vittoria.
       *[other] { $player } non giocherà più in questa partita e perderà { $wins } vittorie.
    }
app-lobby-you-lose-wins =
    { $wins ->
        [0] Potrai solo guardare.
        [one] Potrai solo guardare e perderai la tua vittoria.
       *[other] Potrai solo guardare e perderai le tue { $wins } vittorie.
    }
app-lobby-free-seat = Libera il posto

app-seats = Posti
app-seats-menu = Posti e sostituti
app-seats-note = L’host può sostituire con un bot chiunque sia offline. Quando qualcuno risulta assente può farlo ogni giocatore, e l’host può restituirgli il posto.
app-seats-spectators =
    { $count ->
        [one] 1 spettatore.
       *[other] { $count } spettatori.
    }
app-seat-you = tu
app-seat-host = host
app-seat-bot =
    { $difficulty ->
        [easy] bot facile
       *[medium] bot medio
        [hard] bot difficile
        [expert] bot esperto
    }
app-seat-status =
    { $status ->
       *[connected] online
        [disconnected] offline
        [away] assente
    }
app-seat-left = ha abbandonato
app-seat-stand-in = al suo posto gioca un bot
app-seat-out = fuori
app-seat-handed-back = posto restituito
app-seat-wins =
    { $wins ->
        [one] 1 vittoria
       *[other] { $wins } vittorie
    }
app-seat-bot-plays = Gioca il bot
app-seat-stop-bot = Ferma il bot

app-seat-key = Chiave del posto
app-seat-hand-back = Ridai il posto
app-seat-hand-back-question = { $player }: restituire il posto?
app-seat-hand-back-meaning = Se { $player } ha perso i dati del browser, con una chiave può tornare al tavolo da qualsiasi dispositivo. La chiave dà accesso alla sua mano, quindi tutto il tavolo viene avvisato, e il vecchio dispositivo perde l’accesso.
app-seat-make-key = Crea una chiave
app-seat-make-spare = Crea una chiave di scorta
app-seat-key-title = Una chiave per { $player }
app-seat-key-meaning = Deve riceverla solo { $player }. Funziona una volta sola.
app-seat-spare-title = La tua chiave di scorta
app-seat-spare-meaning = Conservala fuori dal browser. Se perdi i dati del browser durante questa partita, ti ridà il tuo posto. Funziona una volta sola.
app-seat-key-used = La chiave è stata usata o ritirata.
app-seat-withdraw = Ritira
app-seat-withdraw-key = Ritira la chiave

app-join-title = Unisciti a un tavolo
app-join = Entra
app-join-code = Codice del tavolo
app-join-your-name = Il tuo nome
app-join-code-or-link = Un codice o un link
app-join-unknown = Nessun tavolo ha questo codice
app-join-unknown-remedy = Verificalo con l’host. Se una partita è appena finita, il codice tornerà valido quando si prepara la prossima.
app-join-invited = Hai un invito
app-join-invited-to-watch = Hai un invito a guardare
app-join-full = Tutti i posti sono occupati
app-join-begun = La partita è iniziata
app-join-company = Al tavolo: { AND($players) }.
app-join-nobody = Al tavolo non c’è ancora nessuno.
app-join-take-seat = Prendi posto
app-join-watch = Guarda
app-join-only-watch = Guarda soltanto
app-join-play-instead = Preferisco giocare
app-join-had-seat = Avevo un posto qui
app-join-ask-for-key = Chiedi all’host di restituirtelo dall’elenco dei posti. Se l’host eri tu, ti serve la chiave di scorta.
app-join-key-or-link = La chiave o il link
app-join-seat-waits = Il tuo posto ti aspetta
app-join-key-meaning = Quando ti siedi tutti vengono avvisati, e il dispositivo che aveva il posto perde l’accesso.
app-join-take-back = Riprendi il posto
