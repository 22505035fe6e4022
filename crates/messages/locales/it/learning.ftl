coach-wrong =
    { $count ->
        [one] 1 segno è sbagliato.
       *[other] { $count } segni sono sbagliati.
    }
coach-unjustified =
    { $count ->
        [one] 1 segno potrebbe essere giusto, ma niente lo prova ancora.
       *[other] { $count } segni potrebbero essere giusti, ma niente li prova ancora.
    }
coach-no-mistake = Nessun segno è sbagliato.
coach-solved = Hai risolto il caso.
coach-more-to-find = C’è altro da scoprire.
coach-nothing-to-find = Per ora non c’è altro da scoprire.
coach-out-of-budget = Il coach non è riuscito a stabilire se c’è altro da scoprire.
coach-contradictory = Nessuna distribuzione è compatibile con questo registro, quindi i segni non si possono controllare. Prima correggi il registro.
coach-marks-clash =
    { $holder ->
        [envelope] La carta { $card } è sia spuntata sia esclusa per la busta. Tieni uno solo dei segni.
        [face_down] La carta { $card } è sia spuntata sia esclusa per il mazzetto coperto. Tieni uno solo dei segni.
       *[player] La carta { $card } è sia spuntata sia esclusa per { $holder }. Tieni uno solo dei segni.
    }
coach-too-many-marks = Ci sono { NUMBER($count) } segni; il limite è { NUMBER($limit) }.

hint-look-at-turns =
    { COUNT($turns) ->
        [one] Guarda il turno { AND($turns) }.
       *[other] Guarda i turni { AND($turns) }.
    }
hint-look-at-holder =
    { $holder ->
        [envelope] Guarda i tuoi segni per la busta.
        [face_down] Guarda i tuoi segni per il mazzetto coperto.
       *[player] Guarda i tuoi segni per { $holder }.
    }
hint-look-at-cards = Guarda i tuoi segni per { AND($cards) }.

hint-event = Segna ciò che dice apertamente. Chi mostra una carta ce l’ha, e chi passa non ha nessuna delle carte nominate.
hint-last-candidate = Chi risponde ha una delle carte nominate. Se sono tutte escluse tranne una, ha proprio quella.
hint-last-holder = Ogni carta è da qualche parte. Se tutti i posti sono esclusi tranne uno, è proprio lì.
hint-envelope-full = Quando sai cosa contiene la busta per un tipo di carta, escludi le altre carte di quel tipo.
hint-hand-full = Quando conosci tutte le carte di una mano, escludi da quella mano tutte le altre.
hint-envelope-just-enough = La busta nasconde qualcosa di ogni tipo. Se le carte rimaste di un tipo bastano appena, sono lì dentro.
hint-hand-just-enough = Conta le carte della mano. Se quelle rimaste bastano appena a riempirla, ci sono tutte.
hint-wrong-accusation = Un’accusa sbagliata nomina almeno una carta che non è nella busta.
hint-answers-fill = Le risposte senza carte in comune occupano ciascuna un posto nella mano. Se la riempiono, non c’è posto per altre carte.
hint-cards-fill = Cerca carte che possono stare solo in pochi posti. Se li riempiono, lì non entra nessun’altra carta.
hint-cards-taken = Cerca risposte o posti che devono spartirsi poche carte. Se le usano tutte, nessun altro ne ha.
hint-count-met = Quando hai trovato tante carte quante ne ammette un conteggio, escludi le altre di quel conteggio.
hint-count-just-enough = Se le carte rimaste bastano appena a raggiungere un conteggio, sono tutte lì.
hint-counts-compared = Confronta i conteggi su uno stesso giocatore e il numero delle sue carte. Le carte che non hanno in comune devono spiegare la differenza.
hint-counts-shared = Ogni carta è in un solo posto. Prendi un gruppo di carte, somma quante ne hanno gli altri e guarda cosa resta.
hint-cases = Prova un caso: supponi dove sia, o non sia, la carta { OR($cards) } e segui le regole fino a una contraddizione.

mystery-players = Un enigma ha da 2 a { $limit } giocatori, non { $players }.
mystery-too-few-cards = Questo mazzo ha troppo poche carte per dare una mano a { $players } giocatori.
mystery-out-of-budget = Il limite di calcolo è stato raggiunto prima di trovare un enigma.
mystery-none = Nessun enigma breve di livello «{ $level }» trovato per questo mazzo e { $players } giocatori. Prova un altro livello, un altro numero di giocatori o un mazzo più grande.

solution-not-known = La soluzione non è nota.
solution-known-part = La busta contiene { AND($cards) }.
solution-open-part = Della categoria { category-name } potrebbero ancora essere nella busta: { LIST($cards) }.
