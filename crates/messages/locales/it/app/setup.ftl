app-setup-new = Nuovo taccuino
app-setup-change = Modifica la preparazione
app-setup-restored = Ecco la preparazione come l’avevi lasciata.
app-setup-start-over = Ricomincia
app-setup-table = Il tavolo
app-setup-open = Apri il caso
app-setup-save = Salva
app-setup-show = Mostra

app-setup-ready = Tutto pronto.
app-setup-checking = Verifica…
app-setup-tap-cards =
    { $count ->
        [one] Tocca { $count } carta.
       *[other] Tocca { $count } carte.
    }
app-setup-tap-more =
    { $count ->
        [one] Tocca ancora { $count } carta.
       *[other] Tocca ancora { $count } carte.
    }
app-setup-tap-face-up =
    { $count ->
        [one] Tocca ancora { $count } carta scoperta.
       *[other] Tocca ancora { $count } carte scoperte.
    }
app-setup-merged = Un altro dispositivo ha cambiato la preparazione. Ora le sue modifiche sono qui: controlla e salva di nuovo.
app-setup-overruled = Un altro dispositivo ha cambiato la stessa parte della preparazione. Ora vedi la sua versione. Rifai le tue modifiche, se le vuoi ancora.

app-setup-seats = Ordine dei posti e carte in mano
app-setup-me = Io
app-setup-player = Giocatore { $number }
app-setup-seat-is-me = Il posto { $number } è il mio
app-setup-seat-name = Nome al posto { $number }
app-setup-hand-size = { $name }: carte in mano
app-setup-move-up = Sposta { $name } in su
app-setup-remove = Rimuovi { $name }
app-setup-add-player = Aggiungi un giocatore
app-setup-sizes-open = Non so chi ha più carte
app-setup-player-named =
    { COUNT($turns) ->
        [one] { $name } compare nel turno { AND($turns) }.
       *[other] { $name } compare in più turni, tra cui { AND($turns) }.
    } Aggiungi di nuovo questo nome. Se ha lasciato la partita, annotalo con «Si ritira».

app-setup-hand = Le tue carte
app-setup-hand-count = { $count } su { OR($sizes) }
app-setup-onlooker = Nessun posto è tuo, quindi sarà il taccuino di chi guarda soltanto. Tocca il numero di un posto per prenderlo.
app-setup-too-many =
    { $count ->
        [one] { $count } carta di troppo. Togline una, o cambia il numero delle tue carte.
       *[other] { $count } carte di troppo. Togline qualcuna, o cambia il numero delle tue carte.
    }
app-setup-no-deal = Nessuna distribuzione è compatibile con queste carte. { $why }

app-setup-rules = Regole della casa e carte rimanenti
app-setup-answering = Chi mostra una carta
app-setup-answering-first = Il primo che può
app-setup-answering-everyone = Tutti quelli che possono
app-setup-asking = A chi si chiede
app-setup-asking-in-order = A ogni giocatore, in ordine
app-setup-asking-anyone = A un giocatore a scelta
app-setup-direction = Senso di gioco
app-setup-clockwise = Dall’alto in basso nell’elenco
app-setup-counterclockwise = Dal basso in alto (antiorario)
app-setup-question = Una domanda nomina
app-setup-one-of-each = Una carta per tipo
app-setup-any-two = Due carte qualsiasi
app-setup-face-down = Carte messe da parte coperte (4 se si gioca in due)
app-setup-peek = Se nessuno risponde, chi ha chiesto guarda una carta coperta
app-setup-face-up = Carte scoperte

app-setup-edition = Edizione
app-setup-your-decks = I tuoi mazzi
app-setup-your-language = Nella tua lingua
app-setup-other-languages = In altre lingue
app-edition-of-year = Edizione { $year } (inglese)
app-edition-title =
    { $id ->
        [classic] Classico (Stati Uniti)
        [classic-uk] Classico (Regno Unito)
        [harry-potter] Harry Potter (tabellone di Hogwarts)
        [harry-potter-floo] Harry Potter (tabellone più recente)
       *[other] { $title }
    }
app-setup-custom = Mazzo personalizzato
app-setup-copy = Riparti da
app-setup-copy-choose = Scegli le carte da copiare
app-setup-add-category = Aggiungi una categoria
app-setup-category = Categoria
app-setup-category-name = Nome della categoria { $number }
app-setup-category-remove = Rimuovi la categoria { $number }
app-setup-cards = Carte, una per riga
app-setup-role = Queste carte sono
app-setup-role-none = Altro
app-setup-role-suspect = Sospettati
app-setup-role-room = Stanze da raggiungere
app-setup-hidden = Quante sono nella busta
app-setup-aliases = Altri nomi, per gli appunti scritti
app-setup-aliases-of = Altri nomi della carta { $card }
app-setup-add-group = Aggiungi un gruppo di carte da contare
app-setup-group = Gruppo
app-setup-group-name = Nome del gruppo { $number }
app-setup-group-remove = Rimuovi il gruppo { $number }
app-setup-group-cards = Carte del gruppo, una per riga
app-setup-deck-name = Nome di questo mazzo
app-setup-deck-name-hint = Dai un nome al mazzo
app-setup-deck-keep = Salva
app-setup-deck-update = Aggiorna
app-setup-deck-forget = Elimina { $title }
app-setup-deck-kept = Il mazzo «{ $title }» è salvato su questo dispositivo.
app-setup-becomes = { $card } diventa
app-setup-not-in-deck = Non è nel mazzo
app-setup-card-named =
    { COUNT($turns) ->
        [one] La carta { $name } compare nel turno { AND($turns) }.
       *[other] La carta { $name } compare in più turni, tra cui { AND($turns) }.
    } Rimettila nel mazzo, o scegli il suo nuovo nome.
app-setup-needs-name = Alla categoria { $number } serve un nome.
app-setup-needs-cards = Alla categoria { $number } servono delle carte.
app-setup-one-card = La categoria { $number } ha una sola carta.
app-setup-group-incomplete = Al gruppo { $number } servono un nome e delle carte.
app-setup-counts-as-one = «{ $list }» conta come una sola carta.
app-setup-split = Dividila
