too-many-new-games =
    { $limit ->
        [one] Il limite è di 1 nuova partita al minuto per indirizzo. Aspetta un momento.
       *[other] Il limite è di { $limit } nuove partite al minuto per indirizzo. Aspetta un momento.
    }
too-many-join-attempts =
    { $limit ->
        [one] Il limite è di 1 tentativo di accesso al minuto per indirizzo. Aspetta un momento.
       *[other] Il limite è di { $limit } tentativi di accesso al minuto per indirizzo. Aspetta un momento.
    }

server-overloaded = Il server ha troppo da fare. Riprova tra un momento.
server-failed = Il server ha avuto un errore con questa richiesta. La causa è nel suo log.
