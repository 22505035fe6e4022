event-unknown-seat = Nessun giocatore occupa quel posto.
event-unknown-holder = Nella partita non esiste questo possessore di carte.
event-card-outside-deck = Una carta non è nel mazzo.
event-player-gone = { $player } ha lasciato la partita prima di questo evento.
event-partial-hand = { $player } deve scoprire tutta la mano: le carte sono { OR($sizes) }, non { $count }.
event-not-two-cards = Con la regola «due carte qualsiasi» un’ipotesi nomina due carte, non { $count }. Scrivi «?» per una carta dimenticata.
event-too-many-of-category = Le carte { AND($cards) } sono tutte della categoria { category-name }, ma la busta ne contiene solo { $limit }.
count-beyond-cards =
    { $cards ->
        [one] Si conta 1 sola carta, quindi nessuno può averne { $bound }.
       *[other] Si contano solo { $cards } carte, quindi nessuno può averne { $bound }.
    }
count-bounds-crossed = Un conteggio non può essere almeno { $min } e al massimo { $max }: il numero più piccolo va prima.
event-not-skipped = { $player } ha chiesto o mostrato, quindi non può essere tra i saltati.
event-shown-by-nobody = Nessuno ha risposto, quindi non è stata mostrata nessuna carta.
event-everyone-answers = In questa partita rispondono tutti: elenca le risposte, come «: Ugo passa, Leo mostra» (in JSON, con `responses`).
event-answers-twice = { $player } risponde due volte.
event-answers-self = { $player } non può rispondere alla propria ipotesi.
event-shown-not-suggested = La carta { $card } è stata mostrata, ma non fa parte dell’ipotesi.
