game-not-found =
    { $kind ->
        [notebook] Dieses Notizbuch gibt es nicht. Vielleicht wurde es gelöscht.
       *[table] Diesen Tisch gibt es nicht. Vielleicht wurde er gelöscht.
    }
game-newer-format =
    { $kind ->
        [notebook] Dieses Notizbuch
       *[table] Dieser Tisch
    } wurde von einer neueren Version des Servers gespeichert.
game-stale-revision = Das Spiel hat sich geändert: Es steht bei Revision { $revision }. Lies es neu und versuch es noch einmal.
token-missing = Sende das Token des Spiels als `Authorization: Bearer TOKEN`.
token-unknown =
    Das Token gehört nicht zu diesem { $kind ->
        [notebook] Notizbuch
       *[table] Tisch
    }.
token-already-used = Diese Anfrage wurde schon ausgeführt und ihr Token wird benutzt, daher wird es nicht noch einmal ausgegeben. Sende für einen Neuanfang einen neuen Idempotency-Key.
idempotency-key-reused = Dieser Idempotency-Key wurde für eine andere Anfrage benutzt. Gib jeder Änderung einen neuen.
idempotency-key-malformed = Idempotency-Key hat 1 bis { $most } ASCII-Zeichen.
if-match-malformed = If-Match ist eine Revision in Anführungszeichen, etwa "7".
last-event-id-malformed = Last-Event-ID ist die ID eines Ereignisses in diesem Stream, etwa 7.
storage-unavailable = Der Server kann seine Datenbank gerade nicht nutzen. Versuch es gleich noch einmal.
storage-full = Der Server hat keinen Platz für diese Änderung: Er speichert höchstens { $limit } MiB. Spiele lassen sich weiter lesen und löschen. Versuch es später noch einmal oder bitte den Betreiber des Servers um mehr Platz.
quota-game = Mit dieser Änderung würde das Spiel seine Speichergrenze von { $limit } MiB überschreiten. Es lässt sich weiter lesen und löschen. Beginne ein neues, um weiterzumachen; ein Notizbuch kannst du exportieren und importieren.
quota-address = Die Spiele von einer Adresse dürfen zusammen { $limit } MiB belegen, und mit dieser Änderung wäre es mehr. Lösche Spiele, die du nicht mehr brauchst, oder bitte den Betreiber des Servers um mehr Platz.
