game-not-found =
    { $kind ->
        [notebook] Questo taccuino non esiste. Forse è stato eliminato.
       *[table] Questo tavolo non esiste. Forse è stato eliminato.
    }
game-newer-format =
    { $kind ->
        [notebook] Questo taccuino è stato scritto da una versione più recente del server.
       *[table] Questo tavolo è stato scritto da una versione più recente del server.
    }
game-stale-revision = La partita è cambiata: è alla revisione { $revision }. Rileggila e riprova.

token-missing = Invia il token della partita come `Authorization: Bearer TOKEN`.
token-unknown =
    { $kind ->
        [notebook] Il token non è di questo taccuino.
       *[table] Il token non è di questo tavolo.
    }
token-already-used = Questa richiesta è già stata eseguita e il suo token è in uso, quindi non viene fornito di nuovo. Per ricominciare, invia una nuova Idempotency-Key.
idempotency-key-reused = Questa Idempotency-Key è stata usata per un’altra richiesta. Usane una nuova per ogni modifica.
idempotency-key-malformed = Idempotency-Key ha da 1 a { $most } caratteri ASCII.
if-match-malformed = If-Match è una revisione tra virgolette, come "7".
last-event-id-malformed = Last-Event-ID è l’id di un evento di questo flusso, come 7.

storage-unavailable = Al momento il server non può usare il suo database. Riprova tra poco.
storage-full = Il server non ha spazio per questa modifica: conserva al massimo { $limit } MiB. Le partite si possono ancora leggere ed eliminare. Riprova più tardi, o chiedi più spazio a chi gestisce il server.
quota-game = Con questa modifica la partita supererebbe il suo limite di { $limit } MiB. La si può ancora leggere ed eliminare. Per continuare, iniziane una nuova; un taccuino si può esportare e importare.
quota-address = Le partite create da uno stesso indirizzo possono occupare in tutto { $limit } MiB, e questa modifica supererebbe il limite. Elimina le partite che non servono più, o chiedi più spazio a chi gestisce il server.
