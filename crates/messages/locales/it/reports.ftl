view-after-the-end = `after` è { $after }, ma gli eventi della partita finiscono al numero { $events }.
view-needs-hand = `as` richiede le carte che ha { $player }, ma questo registro non le riporta.
view-unknown-shown-card =
    { COUNT($players) ->
        [one] { $viewer } ha visto la carta che { AND($players) } ha mostrato, ma il registro non la riporta e le possibilità sono più d’una. Quindi forse { $viewer } ne sapeva più di quanto risulta qui. Aggiungi la carta all’evento.
       *[other] { $viewer } ha visto le carte che { AND($players) } hanno mostrato, ma il registro non le riporta e le possibilità sono più d’una. Quindi forse { $viewer } ne sapeva più di quanto risulta qui. Aggiungi le carte all’evento.
    }

odds-no-deal = Nessuna distribuzione è compatibile con la partita.
odds-out-of-budget = Il limite di calcolo è stato raggiunto prima di contare o campionare le distribuzioni.

engines-disagree-on-status = Il risolutore SAT e la deduzione non concordano sullo stato della partita. È un difetto di Whodunit: per favore, segnala la partita.
engines-disagree-on-hand-size = Il risolutore SAT e la deduzione non concordano su quante carte può avere { $player }. È un difetto di Whodunit: per favore, segnala la partita.
engines-disagree-on-cell =
    Il risolutore SAT e la deduzione non concordano sul fatto che { $holder ->
        [envelope] la busta
        [face_down] il mazzetto coperto
       *[player] { $holder }
    } abbia { $card }. È un difetto di Whodunit: per favore, segnala la partita.

too-many-claims = Ci sono { $count } affermazioni; il limite è { $limit }.
findings-too-large = I risultati superano il limite di { $mebibytes } MiB. Invia meno affermazioni alla volta.
