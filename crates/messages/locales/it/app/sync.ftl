app-sync-save-file = Salva un file
app-sync-show = Mostra
app-sync-choose = Scegli
app-sync-repeats = Il turno { $turn } ripete il turno { $previous }. È stato annotato due volte?
app-sync-remove-repeat = Rimuovilo
app-sync-kept-once = Un altro dispositivo ha annotato lo stesso turno, che quindi compare una volta sola.

app-sync-offline = Puoi continuare come sempre.
app-sync-offline-watching = Potrebbero esserci turni più recenti.
app-sync-offline-changes = Ci sono modifiche in attesa di invio. Puoi continuare come sempre.
app-sync-offline-turns =
    { $count ->
        [one] { $count } turno è in attesa di invio. Puoi continuare come sempre.
       *[other] { $count } turni sono in attesa di invio. Puoi continuare come sempre.
    }
app-sync-not-sent = Non inviato
app-sync-not-sent-why = Le tue modifiche sono salvate su questo dispositivo, ma il server non le ha accettate.

app-sync-refused =
    { $count ->
        [one] { $count } modifica non è riuscita.
       *[other] { $count } modifiche non sono riuscite.
    }
app-sync-refused-title = Non salvato
app-sync-refused-removal = Rimozione: { $turn }
app-sync-unreadable = Questa versione dell’app non riesce a leggerla.
app-sync-discard = Scarta
app-sync-discard-question = Scartare questa modifica?
app-sync-log-again = Annota come nuovo turno

app-sync-revoked = Chi ha creato il taccuino ha revocato questo link.
app-sync-deleted = Questa partita è stata eliminata dal server.
app-sync-gone-title = Tenerla qui?
app-sync-gone-revoked = Non vedrai i nuovi turni. Su questo dispositivo resta una copia completa.
app-sync-gone-deleted = Chi l’ha creata l’ha eliminata, oppure il server l’ha persa. Su questo dispositivo resta una copia completa.
app-sync-gone-keeping = Se la tieni, diventa un taccuino tutto tuo, con nuovi link.
app-sync-gone-delete = Eliminala da qui
app-sync-gone-keep = Tienila

app-sync-dispute = Questa copia e quella del server non coincidono.
app-sync-dispute-title = Qual è quella giusta?
app-sync-dispute-over = Le copie coincidono di nuovo.
app-sync-dispute-mine = Solo su questo dispositivo
app-sync-dispute-theirs = Solo sul server
app-sync-dispute-nothing = Niente
app-sync-dispute-keep-mine = Tieni quella del dispositivo
app-sync-dispute-keep-theirs = Tieni quella del server
app-sync-dispute-keep-both = Tienile entrambe
app-sync-dispute-safe = Non perdi niente: la versione che non scegli resta nella home come partita a sé.

app-undo-turn =
    { $direction ->
        [redo] Ripristinato il turno { $number }: { $turn }.
       *[undo] Annullato il turno { $number }: { $turn }.
    }
app-undo-removal =
    { $direction ->
        [redo] Rimosso di nuovo il turno { $number }: { $turn }.
       *[undo] Annullata la rimozione del turno { $number }: { $turn }.
    }
app-undo-correction =
    { $direction ->
        [redo] Ripristinata la modifica al turno { $number }, che ora dice: { $turn }.
       *[undo] Annullata la modifica al turno { $number }, che ora dice: { $turn }.
    }
app-undo-left-out =
    { $direction ->
        [redo] Ripristinata la modifica al turno { $number }, che ora è ignorato: { $turn }.
       *[undo] Annullata la modifica al turno { $number }, che ora è ignorato: { $turn }.
    }
app-undo-setup =
    { $direction ->
        [redo] Ripristinata la modifica alla preparazione.
       *[undo] Annullata la modifica alla preparazione.
    }
app-undo-repair =
    { $direction ->
        [redo] Ripristinata la correzione: { $repair }
       *[undo] Annullata la correzione: { $repair }
    }
