game-not-found =
    { $kind ->
        [notebook] Ce carnet n’existe pas. Il a peut-être été supprimé.
       *[table] Cette table n’existe pas. Elle a peut-être été supprimée.
    }
game-newer-format =
    { $kind ->
        [notebook] Ce carnet a été écrit
       *[table] Cette table a été écrite
    } par une version plus récente du serveur.
game-stale-revision = La partie a changé : elle en est à la révision { $revision }. Relisez-la, puis réessayez.
token-missing = Envoyez le jeton de la partie sous la forme `Authorization: Bearer TOKEN`.
token-unknown =
    Ce jeton n’est pas celui de { $kind ->
        [notebook] ce carnet
       *[table] cette table
    }.
token-already-used = Cette requête a déjà été exécutée et son jeton est utilisé : il n’est donc pas redonné. Pour repartir de zéro, envoyez une nouvelle Idempotency-Key.
idempotency-key-reused = Cette Idempotency-Key a servi à une autre requête. Donnez-en une nouvelle à chaque modification.
idempotency-key-malformed = Idempotency-Key compte de 1 à { $most } caractères ASCII.
if-match-malformed = If-Match est une révision entre guillemets droits, comme "7".
last-event-id-malformed = Last-Event-ID est l’id d’un événement de ce flux, comme 7.
storage-unavailable = Le serveur ne peut pas utiliser sa base de données pour le moment. Réessayez dans un instant.
storage-full = Le serveur n’a plus de place pour cette modification : il stocke au plus { $limit } Mio. Les parties peuvent encore être lues et supprimées. Réessayez plus tard, ou demandez plus d’espace à qui gère le serveur.
quota-game = Cette modification ferait dépasser à la partie sa limite de { $limit } Mio. La partie peut encore être lue et supprimée. Pour continuer, commencez-en une nouvelle ; un carnet peut s’exporter et s’importer.
quota-address = Les parties créées depuis une même adresse peuvent occuper { $limit } Mio en tout, et cette modification dépasserait cette limite. Supprimez les parties devenues inutiles, ou demandez plus d’espace à qui gère le serveur.
