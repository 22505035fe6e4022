notebook-step-insert = Rimetti il turno { $number }: { $event }
notebook-step-correct = Cambia il turno { $number } in: { $event }
notebook-step-remove = Rimuovi il turno { $number }: { $event }
notebook-step-setup =
    { $direction ->
        [undo] Torna alla preparazione precedente
       *[redo] Torna alla preparazione successiva
    }
notebook-step-replace =
    { $direction ->
        [undo]
            { $turns ->
                [one] Torna alla partita precedente, con 1 turno
               *[other] Torna alla partita precedente, con { $turns } turni
            }
       *[redo]
            { $turns ->
                [one] Torna alla partita successiva, con 1 turno
               *[other] Torna alla partita successiva, con { $turns } turni
            }
    }

notebook-nothing-to-undo = Non ci sono modifiche da annullare.
notebook-nothing-to-redo = Non ci sono modifiche da ripristinare.
notebook-no-such-event = Non esiste l’evento { $number }: il taccuino ne ha { $count }, contando da 1.
notebook-event-no-longer-fits = L’evento { $number } non avrebbe più senso: { $problem }
notebook-turn-gone = Nel frattempo quel turno è stato modificato o rimosso.
notebook-setup-has-events = Una preparazione non ha `events`. Omettili per tenere quelli del taccuino, o sostituisci l’intera partita.
notebook-stale-base = Il taccuino non è la partita in `base`. Leggi cosa è cambiato e riprova.
notebook-revision-required = I numeri degli eventi possono cambiare, quindi questa scrittura richiede If-Match con la revisione che hai visto.
notebook-read-only = Questo token permette solo di guardare il taccuino.
notebook-link-revoked = Chi ha creato il taccuino ha revocato questo link. Chiedi quello nuovo.
saved-by-newer-version = Questa partita è stata salvata da una versione più recente di Whodunit

renamed-unknown-old-name = In `renamed`, tra i vecchi nomi: { $problem }
renamed-unknown-new-name = In `renamed`, tra i nuovi nomi: { $problem }
renamed-twice = { $name } cambia nome due volte.
renamed-to-same-name = { $first } e { $second } non possono prendere lo stesso nome, { $name }.
renamed-name-missing = Nella nuova preparazione manca { $name }. Se { $name } ha un nuovo nome, indicalo in `renamed.{ $field }`.
renamed-name-taken = Il nome { $taken } ora indica { $taker }. Se { $name } ha un nuovo nome, indicalo in `renamed.{ $field }`.

dispute-setups-differ = Le preparazioni non coincidono. I turni di entrambe le copie restano in quella che scegli.
dispute-cannot-merge = Le due copie non si possono unire in una sola partita. Quella che scegli sostituisce l’altra.
dispute-no-common-version = Il server ha perso modifiche che questo dispositivo aveva, forse tornando a un backup.
dispute-logged-differently = Il turno { $number } è stato annotato anche su un altro dispositivo, in modo diverso.
dispute-changed-twice = Il turno { $number } è stato modificato anche su un altro dispositivo.
dispute-changed-and-removed = Il turno { $number } è stato modificato qui e rimosso su un altro dispositivo.
dispute-removed-and-changed = Un turno rimosso qui è stato modificato su un altro dispositivo.
