## Stored games. $kind is notebook or table.

game-not-found =
    { $kind ->
        [notebook] There is no such notebook. It may have been deleted.
       *[table] There is no such table. It may have been deleted.
    }
game-newer-format =
    { $kind ->
        [notebook] This notebook was written by a newer version of the server.
       *[table] This table was written by a newer version of the server.
    }
game-stale-revision = The game has changed: it is at revision { $revision }. Read it and try again.

## Tokens and headers

token-missing = Send the game's token as `Authorization: Bearer TOKEN`.
token-unknown =
    { $kind ->
        [notebook] The token is not for this notebook.
       *[table] The token is not for this table.
    }
token-already-used = This request has been carried out already, and its token is in use, so the token is not given out again. To start afresh, send a new Idempotency-Key.
idempotency-key-reused = This Idempotency-Key was used for another request. Give each change a new one.
idempotency-key-malformed = Idempotency-Key has from 1 to { $most } ASCII characters.
if-match-malformed = If-Match is a revision in quotes, such as "7".
last-event-id-malformed = Last-Event-ID is the id of an event of this stream, such as 7.

## Storage. $limit is in MiB.

storage-unavailable = The server cannot use its database just now. Try again in a moment.
storage-full = The server has no room for this change: it stores at most { $limit } MiB. Games can still be read and deleted. Try again later, or ask whoever runs the server for more room.
quota-game = This change would take the game over its storage limit of { $limit } MiB. The game can still be read and deleted. To go on, start a new one; a notebook can be exported and imported.
quota-address = The games created from one address may take { $limit } MiB in all, and this change would exceed that. Delete games that are no longer needed, or ask whoever runs the server for more room.
