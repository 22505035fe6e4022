app-go-home = Vai alla home
app-home = Home
app-back = Indietro
app-cancel = Annulla
app-close = Chiudi
app-thinking = Ci penso…
app-try-again = Riprova
app-dismiss-tip = Chiudi il suggerimento
app-theme-switch = Alterna tema chiaro e scuro
app-theme-light = Tema chiaro
app-theme-dark = Tema scuro
app-language = Lingua
app-language-not-loaded = Impossibile caricare la lingua. Controlla la connessione.

app-cannot-open-title = Impossibile aprire
app-cannot-open = Impossibile aprire questa pagina
app-screen-not-loaded = Impossibile caricare questa schermata: manca la connessione, oppure l’app è stata aggiornata.

app-no-connection = Nessuna connessione
app-not-stored = Non salvato
app-not-stored-why = Questo browser non riesce a salvare le ultime modifiche. Se chiudi la pagina, andranno perse.
app-not-stored-remedy = Tieni aperta la pagina e libera spazio sul dispositivo, o rimuovi qualche vecchia partita. Le modifiche saranno salvate appena c’è spazio.
app-status-over = È di nuovo tutto a posto.
app-move-too-late = La partita era già andata avanti.

app-share-qr = Codice QR del link
app-share-link = Link
app-share-copy = Copia
app-share-send = Invia
app-share-copied = Link copiato.
app-share-selected = Il link è selezionato: copialo da lì.
app-share-only-here = Questo indirizzo funziona solo su questo computer. Per i telefoni, avvia il server con --listen 0.0.0.0:8080 e apri l’indirizzo che mostra.
