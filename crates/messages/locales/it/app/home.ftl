app-home-motto = Il taccuino a cui non sfugge niente.
app-home-notebook = Nuovo taccuino
app-home-notebook-hint = Per una partita dal vivo
app-home-online = Gioca online
app-home-online-hint = Contro i bot o con gli amici
app-home-bots = Gioca contro i bot
app-home-bots-hint = Una partita intera, su questo dispositivo
app-home-demo = Vedi la demo
app-home-import = Importa partita
app-home-trademarks = Per Cluedo, Clue e giochi simili. I marchi sono di Hasbro, a cui Whodunit non è affiliato.
app-home-api = API

app-home-step-log = Annota ogni turno
app-home-step-log-text = Cinque tocchi: le tre carte, chi ha risposto e la carta, se l’hai vista.
app-home-step-see = Scopri ogni deduzione
app-home-step-see-text = Tutti i segni certi, le probabilità esatte del resto e il perché di ogni cosa.
app-home-step-accuse = Batti tutti sul tempo
app-home-step-accuse-text = Saprai cosa chiedere e in quale momento il caso è risolto.

app-home-games = I tuoi casi
app-home-search = Cerca per giocatore
app-home-none-found = Nessuna partita con questo giocatore.
app-home-older = Mostra partite precedenti ({ $count })
app-home-empty-table = Un tavolo vuoto

app-home-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }
app-home-open =
    { $turns ->
        [one] Aperto, { $turns } turno
       *[other] Aperto, { $turns } turni
    }
app-home-solved =
    { $turns ->
        [one] Risolto, { $turns } turno
       *[other] Risolto, { $turns } turni
    }
app-home-mistake =
    { $turns ->
        [one] C’è un errore, { $turns } turno
       *[other] C’è un errore, { $turns } turni
    }
app-home-set-aside =
    { $turns ->
        [one] Versione non scelta, { $turns } turno
       *[other] Versione non scelta, { $turns } turni
    }
app-home-revoked = Link revocato
app-home-deleted = Eliminato dal server
app-home-dispute = Le copie non coincidono
app-home-series = Partita { $number }
app-home-won = Ha vinto { $player }
app-home-closed = Chiuso
app-home-move-refused = La tua mossa non è stata giocata
app-home-move-waiting = Invio della tua mossa
app-home-lobby = In attesa di iniziare
app-home-playing = In corso

app-home-remove-label = Rimuovi la partita con { $players }, { $start }
app-home-remove-question = Rimuovere questa partita?
app-home-remove = Rimuovi
app-home-remove-notebook = Il taccuino sarà eliminato per sempre da questo dispositivo e dal server. I suoi link non funzioneranno più.
app-home-remove-table = La partita sarà eliminata per sempre, per tutti. I suoi link non funzioneranno più.
app-home-remove-only-copy = Non ci sono altre copie, a meno che tu non l’abbia salvata in un file.
app-home-remove-guest = La partita resta sul server. Per riaprirla qui ti servirà un link.
app-home-remove-here = Rimuovi solo da questo dispositivo
app-home-remove-unsent = Le modifiche non inviate andranno perse in ogni caso.

app-storage-may-be-cleared = Questa partita è conservata nel browser, che potrebbe cancellarla: Safari lo fa dopo una settimana senza visite. Per non perderla, salvala in un file.
app-storage-home-screen = Se aggiungi Whodunit alla schermata Home, lì parte vuoto: dovrai importare il file.
app-storage-starts-empty = Le partite di Safari non sono qui, perché questa app ha una memoria a parte. Salvane una in un file da Safari, poi importala.
