app-table-title = Tavolo
app-table-game = Partita { $game }
app-table-play = Gioca
app-table-review = Analisi
app-table-ok = OK

app-table-your-turn = È il tuo turno
app-table-your-move = Tocca a te
app-table-show-a-card = { $player } chiede: mostra una carta
app-table-you-rolled = Hai fatto { $roll }
app-table-ask-in = { $room }: fai un’ipotesi
app-table-accuse-or-end = Accusa o finisci il turno
app-table-make-accusation = Formula la tua accusa
app-table-waiting-for = Aspettiamo { $player }
app-table-rolled = { $player } ha fatto { $roll }
app-table-thinking = { $player } sta pensando
app-table-sending = Invio…

app-table-order = Ordine di gioco
app-table-your-hand = La tua mano
app-table-face-up = Scoperte
app-table-face-down = Coperte
app-table-since-your-turn = Dal tuo ultimo turno
app-table-last-round = L’ultimo giro
app-table-summoned = Un’ipotesi ha portato la tua pedina qui: { $room }. Puoi chiedere senza muoverti.
app-table-watching = Stai guardando, e vedi solo ciò che vedono tutti.
app-table-you-are-out = Non giochi altri turni, ma continui a rispondere.
app-table-skip = Salta alla fine
app-table-your-time = Tempo che ti resta
app-table-time-of = { $player }: tempo rimasto

app-table-suggest = Ipotizza
app-table-accuse = Accusa
app-table-end-turn = Fine turno
app-table-roll = Tira
app-table-passage = Passaggio
app-table-ask-here = Chiedi qui
app-table-go = Vai
app-table-where-to = Dove vai

app-table-your-pawn = La tua pedina è { $suspect }.
app-table-pawns-at-start = Le pedine sono sulle caselle di partenza.
app-table-you-moved =
    { $how ->
       *[walk] Hai fatto { $roll } e hai raggiunto una stanza: { $room }.
        [corridor] Hai fatto { $roll } e hai camminato in corridoio.
        [shut_in] Hai fatto { $roll }, ma non potevi muoverti.
        [passage] Hai usato il passaggio segreto. Arrivo: { $room }.
        [summons] Un’ipotesi ha portato la tua pedina qui: { $room }.
        [aside] La tua pedina era d’intralcio ed è stata spostata qui: { $room }.
    }
app-table-moved =
    { $how ->
       *[walk] { $player } ha fatto { $roll } e ha raggiunto una stanza: { $room }.
        [corridor] { $player } ha fatto { $roll } e ha camminato in corridoio.
        [shut_in] { $player } ha fatto { $roll }, ma non poteva muoversi.
        [passage] { $player } ha usato il passaggio segreto. Arrivo: { $room }.
        [summons] Un’ipotesi ha portato { $player } qui: { $room }.
        [aside] { $player } era d’intralcio e ora si trova qui: { $room }.
    }

app-table-you-suggest = Ipotizzi { $cards }.
app-table-suggests = { $player } ipotizza { $cards }.
app-table-you-suggested = Hai ipotizzato { $cards }.
app-table-show-card = Mostra { $card }
app-table-tap-to-show =
    { $count ->
        [one] Tocca la carta per mostrarla.
       *[other] Tocca la carta che vuoi mostrare.
    }
app-table-best-to-show = Conviene mostrare { $card }.
app-table-shows-you = { $player } ti mostra
app-table-you-look = Guardi una carta coperta
app-table-nobody-shows = Nessuno può mostrarti una carta.

app-table-advised-move = Mossa consigliata
app-table-pick = Scegli
app-table-pick-these = Scegli queste carte
app-table-do-it = Procedi
app-table-risk-it = Rischia

app-table-accuse-title = Accusare { $cards }?
app-table-accuse-stakes = Se indovini, vinci. Se sbagli, sei fuori.
app-table-accuse-uncertain = Non c’è certezza. Se indovini, vinci. Se sbagli, sei fuori.
app-table-accuse-anyway = Accusa lo stesso
app-table-accuse-too-late = La partita è andata avanti. L’accusa non è stata fatta.
app-table-ruled-out = Il tuo foglio lo esclude.
app-table-not-together =
    { COUNT($turns) ->
        [0] Queste carte non possono essere tutte nella busta.
        [one] Visto il turno { AND($turns) }, queste carte non possono essere tutte nella busta.
       *[other] Visti i turni { AND($turns) }, queste carte non possono essere tutte nella busta.
    }
app-table-accused-before = Questa accusa è già stata fatta, ed era sbagliata.
app-table-card-is-yours = Hai in mano { $card }.
app-table-card-held = { $player } ha { $card }.
app-table-card-face-down = La carta { $card } è tra quelle coperte.
app-table-card-face-up = La carta { $card } è scoperta.
app-table-card-cleared = La carta { $card } non è nella busta.
app-table-you-crossed = Hai escluso { $card } dalla busta.
app-table-you-ticked = Hai segnato che { $player } ha { $card }.
app-table-you-ticked-face-down = Hai segnato { $card } nel mazzetto coperto.
app-table-you-ticked-envelope = Hai segnato { $card } nella busta.
app-table-accused-wrongly = { $player } accusa { $cards }. L’accusa è sbagliata: { $player } è fuori.
app-table-you-accused-wrongly = Accusi { $cards }. L’accusa è sbagliata: sei fuori.

app-table-case-closed = Caso chiuso
app-table-you-win = Hai vinto
app-table-wins = Vince { $player }
app-table-accused-rightly = { $player } accusa, e la busta conferma.
app-table-you-accused-rightly = Accusi, e la busta conferma.
app-table-last-player = Per una nostra regola della casa, chi resta in gioco per ultimo vince senza accusare.
app-table-won =
    { $reason ->
       *[accusation] { $player } accusa { $cards } e vince.
        [last_player] Vince { $player }, perché tutti gli altri hanno sbagliato l’accusa.
    }
app-table-games-won = Partite vinte

app-series-play-again = Gioca ancora
app-series-go-to = Vai alla partita { $game }
app-series-spectator = Se i giocatori iniziano un’altra partita, potrai guardarla.
app-series-next =
    { $stage ->
       *[lobby] La partita { $game } è in preparazione.
        [playing] La partita { $game } è iniziata.
        [asked] La partita { $game } aspetta la tua mossa.
    }
app-series-removed = Quella partita è stata rimossa da questo dispositivo.
app-series-no-access = Solo i dispositivi presenti a quella partita possono aprirne l’analisi.

app-table-reconnecting = Il tavolo non è raggiungibile. L’app continua a provare.
app-table-move-saved = La tua mossa è salvata e verrà giocata se sarà ancora il tuo turno.
app-table-move-refused = La tua mossa non è stata giocata.
app-table-unseated = Il tuo posto è stato liberato, quindi ora guardi soltanto.
app-table-your-key-out = C’è una chiave per il tuo posto, non ancora usata.
app-table-key-out = C’è una chiave, non ancora usata, per il posto di { $player }.
app-table-bot-plays-for-you = Un bot sta giocando per te.
app-table-take-over = Riprendi
app-table-absent =
    { $status ->
        [away] { $player } è assente.
       *[disconnected] { $player } è offline.
    }

app-table-no-seat-here = Questo dispositivo non ha un posto a quel tavolo. Chiedi all’host il link d’invito.
app-table-closed = Non puoi più aprire questo tavolo
app-table-gone =
    { $code ->
        [game_not_found] Questa partita è stata eliminata.
        [token_revoked] Il tuo posto è passato a un altro dispositivo. Se non eri tu, chiedi all’host di restituirtelo.
       *[other] Questa partita è stata eliminata, o il tuo posto è passato a un altro dispositivo.
    }
app-table-review-stays = L’analisi resta su questo dispositivo.
app-table-remove = Rimuovi da questo dispositivo

app-reaction-title = Reagisci
app-reaction =
    { $reaction ->
       *[hello] Ciao!
        [hmm] Mmm…
        [aha] Aha!
        [oops] Ops!
        [well_played] Bella mossa!
        [good_game] Bella partita!
    }

app-table-these-rules = Regole di questo tavolo
app-table-last-review = Analisi dell’ultima partita
app-table-save-record = Salva il registro
app-table-alerts-on = Avvisami al mio turno
app-table-alerts-off = Silenzia gli avvisi di turno
app-table-allow-notifications = Consenti le notifiche
app-table-let-watch = Invita a guardare
app-table-watchers-see = Gli spettatori non vedono le carte nascoste.
app-table-other-device = Apri su un altro dispositivo
app-table-link-acts-as-you = Chiunque abbia questo link può agire a nome tuo a questo tavolo.
app-table-link-shows-hand = Chiunque abbia questo link può vedere la tua mano e giocare al posto tuo.
app-table-leave = Lascia il tavolo
app-table-leave-question = Lasciare questo tavolo?
app-table-leave-meaning =
    { $status ->
        [lobby] Il tuo posto si libera e le tue eventuali vittorie vengono cancellate.
       *[playing] Un bot finisce questa partita per te. La prossima inizia senza di te.
        [finished] La prossima partita inizia senza di te e le tue eventuali vittorie vengono cancellate.
    }
app-table-leave-verb = Lascia
app-table-delete = Elimina
app-table-delete-question = Eliminare questo tavolo?
app-table-delete-here = La partita sarà eliminata per sempre.
app-table-delete-for-all = La partita sarà eliminata per sempre, per tutti.

app-how-title = Come si gioca
app-how-goal-title = Risolvi il caso.
app-how-goal = Nella busta è nascosta una carta per tipo. Le altre sono in mano ai giocatori.
app-how-move-title = Muoviti.
app-how-move = Tira ed entra in una stanza, o usa un passaggio segreto. Puoi nominare solo la stanza in cui entri.
app-how-suggest-title = Fai un’ipotesi.
app-how-suggest = Nomina una carta per tipo. Il primo giocatore dopo di te che ne ha una te la mostra, in segreto.
app-how-note-title = Prendi appunti.
app-how-note = Una carta in mano a qualcuno non è nella busta. Anche i turni degli altri danno indizi.
app-how-accuse-title = Accusa.
app-how-accuse = Nel tuo turno, nomina le carte della busta. Se indovini, vinci. Se sbagli, sei fuori.
