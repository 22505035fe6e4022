app-pad-does-what = Cosa fa
app-pad-who = Chi
app-pad-what-learnt = Cosa hai scoperto
app-pad-kind =
    { $kind ->
        [count] Chiede
        [accusation] Accusa
        [fact] Sbirciata
        [leaves] Si ritira
       *[suggestion] Ipotizza
    }
app-pad-no-question = Nessuna domanda
app-pad-turn-of = Ora gioca: { $player }
app-pad-who-caption =
    { $kind ->
        [accusation] Chi accusa?
        [fact] Carte di chi?
        [leaves] Chi si ritira?
       *[suggestion] Chi chiede?
    }
app-pad-envelope = Busta
app-pad-face-down = Coperte
app-pad-fact =
    { $fact ->
        [lacks] Non ha
        [has_one_of] Ne ha una tra
        [count] Quante ne ha
       *[has] Ha
    }

app-pad-categories = Categorie
app-pad-forgot = Non ricordo
app-pad-change = Cambia { $card }
app-pad-clear = Azzera questo turno

app-pad-who-showed = Chi ha mostrato una carta?
app-pad-who-showed-group = Chi ha mostrato una carta
app-pad-nobody = Nessuno
app-pad-which-mine = Quale carta hai mostrato?
app-pad-which-theirs = Quale carta ha mostrato { $player }?
app-pad-which-group = Quale carta è stata mostrata
app-pad-not-seen = Non vista
app-pad-tap-showers = Tocca chiunque abbia mostrato una carta
app-pad-tap-shown = Tocca ogni carta che ti hanno mostrato
app-pad-rest-passed = Gli altri passano
app-pad-all-passed = Passano tutti
app-pad-answer-of = Risposta: { $player }
app-pad-card-of = Carta di { $player }
app-pad-said =
    { $said ->
        [passed] Passa
        [unasked] Non chiesto
       *[showed] Mostra
    }
app-pad-not-mine = Non ho chiesto io
app-pad-more-detail = Più dettagli
app-pad-less-detail = Meno dettagli
app-pad-show = Mostra { $card }.
app-pad-show-if-asked = Se tocca a te rispondere, mostra { $card }.
app-pad-tip = Annota le domande di tutti, non solo le tue. Conta anche chi non ha potuto rispondere.
app-pad-was-it-right = L’accusa era giusta?
app-pad-outcome = Esito
app-pad-you-are-out = In tal caso sei fuori gioco, ma continui a mostrare le carte.
app-pad-is-out = In tal caso { $player } è fuori gioco, ma continua a mostrare le carte.
app-pad-log = Annota
app-pad-save = Salva

app-pad-asked = A chi si chiede?
app-pad-how-many = Quante?
app-pad-handed-over = Carte viste
app-pad-by-cards = Scegli singole carte
app-pad-by-groups = Scegli per tipo
app-pad-bound-label = Tipo di conteggio
app-pad-bound =
    { $bound ->
        [least] Almeno
        [most] Al massimo
       *[exactly] Esattamente
    }

app-pad-look-mine = Nessuno ha risposto: guarda una carta coperta. Qual è?
app-pad-look-theirs = Quale carta coperta hai visto?
app-pad-may-look = { $player } può guardare una carta coperta.
app-pad-look-seen = L’ho vista anch’io
app-pad-look-skip = Salta

app-pad-begin = Tocca le carte chieste, poi chi ha risposto.
app-pad-begin-count = Indica a chi si chiede, le carte e quante.
app-pad-logged =
    { $marks ->
        [0] Turno { $number } annotato
        [one] Turno { $number }: { $marks } nuovo segno
       *[other] Turno { $number }: { $marks } nuovi segni
    }
app-pad-not-logged = Non ancora annotato
app-pad-all-gone = Hanno lasciato tutti la partita.
app-pad-need-who =
    { $kind ->
        [accusation] Tocca chi accusa
        [fact] Indica di chi sono le carte viste
        [leaves] Tocca chi si ritira
       *[suggestion] Tocca chi chiede
    }
app-pad-need-cards =
    { $count ->
        [one] Tocca ancora { $count } carta
       *[other] Tocca ancora { $count } carte
    }
app-pad-need-card = Tocca la carta
app-pad-need-fact =
    { $fact ->
        [has] Tocca la carta
       *[other] Tocca le carte
    }
app-pad-need-hand = Tocca le carte che ha { $player }: { $count } su { OR($sizes) }
app-pad-need-outcome = Tocca Sbagliata o Giusta
app-pad-need-shower = Tocca chi ha mostrato una carta
app-pad-need-my-card = Tocca la carta che hai mostrato
app-pad-need-their-card = Tocca la carta che { $player } ha mostrato
app-pad-need-answers = Risposte mancanti: { AND($players) }
app-pad-need-asked = Indica a chi si chiede
app-pad-need-counted = Indica cosa si chiede
app-pad-need-number = Indica quante
app-pad-need-my-number = Indica quante: tu ne hai { $count }

app-pad-correct = Correggi il turno { $number }
app-pad-insert = Inserisci prima del turno { $number }
app-pad-delete = Elimina turno
app-pad-more = Altro
app-pad-turn = Turno { $number }
app-pad-insert-before = Inserisci un turno prima
app-pad-insert-before-why = Per un turno che ti è sfuggito.
app-pad-leave-out = Ignoralo per ora
app-pad-leave-out-why = Per un turno su cui hai dubbi. Resta nell’elenco, ma il foglio non ne tiene conto.
app-pad-use-again = Usalo di nuovo
app-pad-use-again-why = Al momento questo turno è ignorato, quindi il foglio non ne tiene conto.
