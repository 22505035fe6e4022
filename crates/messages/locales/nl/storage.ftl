game-not-found =
    { $kind ->
        [notebook] Dit notitieboek bestaat niet. Misschien is het verwijderd.
       *[table] Deze tafel bestaat niet. Misschien is die verwijderd.
    }
game-newer-format =
    { $kind ->
        [notebook] Dit notitieboek is opgeslagen door een nieuwere versie van de server.
       *[table] Deze tafel is opgeslagen door een nieuwere versie van de server.
    }
game-stale-revision = Het spel is gewijzigd: het staat op revisie { $revision }. Lees het in en probeer het opnieuw.

token-missing = Stuur het token van het spel mee als `Authorization: Bearer TOKEN`.
token-unknown =
    { $kind ->
        [notebook] Het token hoort niet bij dit notitieboek.
       *[table] Het token hoort niet bij deze tafel.
    }
token-already-used = Dit verzoek is al uitgevoerd en het token is in gebruik, dus het wordt niet nog eens verstrekt. Stuur een nieuwe Idempotency-Key om opnieuw te beginnen.
idempotency-key-reused = Deze Idempotency-Key is al voor een ander verzoek gebruikt. Geef elke wijziging een nieuwe.
idempotency-key-malformed = Idempotency-Key bestaat uit 1 tot { $most } ASCII-tekens.
if-match-malformed = If-Match is een revisie tussen aanhalingstekens, zoals "7".
last-event-id-malformed = Last-Event-ID is de id van een gebeurtenis in deze stream, zoals 7.

storage-unavailable = De server kan de database nu niet gebruiken. Probeer het zo opnieuw.
storage-full = De server heeft geen ruimte voor deze wijziging: hij bewaart hoogstens { $limit } MiB. Spellen lezen en verwijderen kan nog wel. Probeer het later opnieuw of vraag de beheerder om meer ruimte.
quota-game = Met deze wijziging komt het spel boven de opslaglimiet van { $limit } MiB. Lezen en verwijderen kan nog wel. Begin een nieuw spel om verder te gaan; een notitieboek kun je exporteren en importeren.
quota-address = De spellen die vanaf één adres zijn gemaakt, mogen samen { $limit } MiB innemen, en deze wijziging gaat daaroverheen. Verwijder spellen die niet meer nodig zijn of vraag de beheerder om meer ruimte.
