cli-at-pointer = { $problem } (in { $pointer })
cli-in-file = { $file }: { $problem }
cli-in-file-on-line = { $file }, riga { $line }: { $problem }
cli-cannot-read = Impossibile leggere { $file }: { $cause }
cli-cannot-write = Impossibile scrivere { $file }: { $cause }
cli-batch-failed = Un errore interno ha interrotto il batch.
cli-folder-has-another-site = { $folder } contiene l’index.html di un altro sito. Scegli una cartella vuota.
cli-repeated-question-id = Due domande hanno l’id { $id }.
cli-unknown-question-id = Nessuna domanda ha l’id { $id }.

cli-app-written = App scritta in { $folder }. Metti quella cartella su un qualsiasi host https.
cli-unanswered-questions =
    { $count ->
        [one] Omessa 1 domanda senza risposta.
       *[other] Omesse { NUMBER($count) } domande senza risposta.
    }

cli-envelope = Busta
cli-face-down = Coperte
cli-face-up = { $card } (carta scoperta)
cli-cards-known = carte note
cli-legend =
    { $open ->
        [hunch] ✓ ha   · non ha   ~% intuito
        [chance] ✓ ha   · non ha   % probabilità
       *[maybe] ✓ ha   · non ha   ? forse
    }
cli-not-solved = Non ancora risolto: { LIST($parts) }.
cli-open =
    { $hidden ->
        [1] da trovare
       *[other] { $count } da trovare
    }
cli-clash-heading = Non possono essere tutti veri:
cli-repairs-heading = Correzioni, dalla più probabile:
cli-more-repairs = e ancora { $count }, che trovi con --json

cli-solved = Risolto: { LIST($cards) }.
cli-timeline = Il numero accanto a un segno è il turno che l’ha deciso. 0 è la distribuzione iniziale.
cli-confirmed = Il risolutore SAT lo ha confermato.
cli-not-confirmed = Non verificato: il limite di calcolo è stato raggiunto prima della conferma del risolutore SAT.
cli-only-rules = Sono state applicate solo le regole: alcune caselle aperte potrebbero in realtà essere decise.
cli-budget-spent = Limite di calcolo raggiunto: alcune caselle aperte potrebbero in realtà essere decise.
cli-no-deal-found = Non è stata trovata nessuna distribuzione, quindi il registro potrebbe essere contraddittorio.
cli-no-model-odds = Non ci sono probabilità basate su come giocano gli altri. { $reason }
cli-model-odds =
    { $deals ->
        [one] Le probabilità tengono conto di come giocano gli altri e sono precise quanto un campione di 1 distribuzione.
       *[other] Le probabilità tengono conto di come giocano gli altri e sono precise quanto un campione di { NUMBER($deals) } distribuzioni.
    }
cli-one-deal = C’è una sola distribuzione compatibile.
cli-deals = Ci sono { NUMBER($deals) } distribuzioni compatibili, e ognuna conta una volta.
cli-estimated-odds = Le probabilità sono stime, con un margine di { NUMBER($points, minimumFractionDigits: 1) } punti.
cli-no-odds = Le probabilità non sono disponibili. { SENTENCES($reasons) }
cli-contradictory = Nessuna distribuzione è compatibile con questo registro.
cli-conflict-incomplete = La ricerca è stata interrotta: potrebbero esserci una contraddizione più piccola o altre correzioni.

cli-verdict =
    { $verdict ->
        [proved] Dimostrato:
        [refuted] Confutato:
        [undetermined] Indeterminato:
        [contradictory] Non valutabile:
        [unknown] Sconosciuto:
       *[invalid] Non valido:
    }
cli-cited-claim =
    { COUNT($turns) ->
        [0] { $claim } (preparazione)
        [1] { $claim } (turno { LIST($turns) })
       *[other] { $claim } (turni { LIST($turns) })
    }
cli-deciding-turns = I turni che lo decidono
cli-turn = turno { $number }
cli-steps = Passo per passo
cli-example = È vero in questa distribuzione
cli-counterexample = È falso in questa distribuzione
cli-cannot-judge = Nessuna distribuzione è compatibile con questo registro. `whodunit deduce` mostra cosa non torna e come correggerlo.
cli-finding-incomplete = Il limite di calcolo ha troncato questa risposta. Un --budget più alto può aiutare.
cli-setup-decides = Basta la preparazione a deciderlo.
cli-proof-written = Scritti { $cnf } e { $drat }. Per verificarli: drat-trim { $cnf } { $drat }
cli-no-proof = Non è stata scritta nessuna dimostrazione.

cli-next-suggest = Ipotizza: { $cards }
cli-next-guess = Rischia un’accusa: { $cards }
cli-next-accuse = Accusa: { $cards }
cli-next-roll = Tira
cli-next-passage = Usa il passaggio
cli-next-move = Vai qui: { $place }
cli-next-pass = Passa
cli-show = Mostra { $card }
cli-best-questions = Cosa rivela di più, secondo le probabilità da conteggio
cli-likeliest-envelopes = Buste più probabili, secondo le probabilità da conteggio
cli-rivals = Probabilità che un avversario sappia
cli-envelopes-left =
    { $count ->
        [one] resta circa 1 busta
       *[other] restano circa { NUMBER($count) } buste
    }
cli-advice-sampled = I bit vengono da un campione delle distribuzioni compatibili.
cli-advice-incomplete = Sono state classificate solo le ipotesi più promettenti.
cli-nothing-to-show = Non hai nessuna di queste carte: passa.
cli-passage = Invece di tirare, il passaggio porta qui: { $room }
cli-pawn-blocked = La pedina è bloccata e resta dov’è.

cli-review-no-hands = Il registro non riporta la mano di nessun giocatore, quindi non c’è nessuno da analizzare.
cli-moment-suggested = Turno { $turn }: ha ipotizzato { AND($cards) }.
cli-moment-accused = Turno { $turn }: ha accusato { AND($cards) }.
cli-moment-showed = Turno { $turn }: ha mostrato { AND($cards) }.
cli-moment-passed = Dopo il turno { $turn }: non ha accusato.
cli-better-suggest = Era meglio ipotizzare { AND($cards) }.
cli-better-accuse = Era meglio accusare { AND($cards) }.
cli-better-show = Era meglio mostrare { AND($cards) }.
cli-better-pass = Era meglio finire il turno.
cli-mark-wrong = Sbagliato: { $mark }
cli-mark-unjustified = Non ancora provato: { $mark }
cli-not-a-mark = Un segno dice che qualcuno ha o non ha delle carte, come in «Ugo ha Corda».

cli-mystery-task = Cosa c’è nella busta? Servono tutti gli indizi. --solution mostra la risposta, passo per passo.
cli-lock-solved = L’unico codice è { $code }.
cli-lock-unknown = Il limite di calcolo è stato raggiunto prima di trovare un codice.
cli-lock-count = Codici compatibili: { $count }.
cli-lock-one-found = C’è un codice compatibile; potrebbero essercene altri.
cli-lock-count-at-least = Codici compatibili: almeno { $count }.
cli-lock-contradictory =
    { $clues ->
        [one] Nessun codice è compatibile. Questo indizio non può essere vero:
       *[other] Nessun codice è compatibile. Questi indizi si contraddicono:
    }
cli-lock-conflict-incomplete = Limite di calcolo raggiunto: per la contraddizione potrebbero bastarne meno.
cli-race-won =
    { $step ->
        [row] Vince il primo giocatore: riduce le righe di 1, fino a riga { $rows }, colonna { $columns }.
        [column] Vince il primo giocatore: riduce le colonne di 1, fino a riga { $rows }, colonna { $columns }.
       *[jump] Vince il primo giocatore: salta a riga { $rows }, colonna { $columns }.
    }
cli-race-lost = Vince il secondo giocatore: il primo non ha mosse vincenti.
cli-practice-start =
    { $order ->
        [suit] Seed { $seed }. Le carte si confrontano per seme. Scrivi q per uscire.
       *[rank] Seed { $seed }. Le carte si confrontano per valore. Scrivi q per uscire.
    }
cli-practice-right = Giusto.
cli-practice-wrong = Sbagliato.
cli-practice-score = Risposte giuste: { $right } su { $answered }.
