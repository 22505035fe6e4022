app-notebook = Taccuino
app-notebook-missing = Questo taccuino non è su questo dispositivo. Sul dispositivo in cui si trova, scegli «Apri su un altro dispositivo» dal menu.
app-notebook-log = Annota
app-notebook-undo = Annulla
app-notebook-redo = Ripristina
app-notebook-recorded = Turno { $number }: { $turn }
app-notebook-removed = Turno { $number } rimosso

app-notebook-again = Rigioca a questo tavolo
app-notebook-set-up = Modifica la preparazione
app-notebook-other-device = Apri su un altro dispositivo
app-notebook-watch = Invita a guardare
app-notebook-save-text = Salva come testo
app-notebook-save-sheet = Salva come foglio di calcolo
app-notebook-save-json = Salva come JSON
app-notebook-delete = Elimina
app-notebook-no-link = Questo taccuino non è sul server, quindi non ha un link.
app-notebook-link-warning = Chiunque abbia questo link può vedere la tua mano e modificare il taccuino.
app-notebook-watch-warning = Chiunque abbia questo link può vedere tutto il taccuino, compresa la tua mano, ma non modificarlo.
app-notebook-revoke = Revoca questo link
app-notebook-revoke-question = Revocare questo link?
app-notebook-revoke-consequence = Chi ha il vecchio link non vedrà i nuovi turni. Riceverai un nuovo link.
app-notebook-revoke-confirm = Revoca
app-notebook-revoked = Il vecchio link è stato revocato.
app-notebook-delete-question = Eliminare questo taccuino?
app-notebook-delete-everywhere = Il taccuino sarà eliminato per sempre da questo dispositivo e dal server. Gli altri dispositivi possono tenere la propria copia.
app-notebook-delete-here = Il taccuino sarà eliminato per sempre.

app-mistake = Errore
app-mistake-title = Qualcosa non torna
app-mistake-likeliest = Correzioni più probabili
app-mistake-apply = Applica
app-mistake-apply-label = Applica: { $repair }
app-mistake-several = Non risulta che basti una sola modifica: forse gli errori sono due. Controlla prima questi turni.
app-mistake-more =
    { $count ->
        [one] Un’altra correzione
       *[other] Altre { $count } correzioni
    }
app-mistake-set-up = O l’errore è nella preparazione?
