## Errors of the HTTP server

request-too-large = The request is over the limit of { $mebibytes } MiB ({ $bytes } bytes).
request-incomplete = The request ended before its whole body had arrived.
request-unreadable = The request cannot be read.
request-too-slow = The request did not arrive within the limit of { $seconds } s.
response-too-slow = The request was not answered within the limit of { $seconds } s.
route-not-found = There is nothing at { $path }. The routes are listed at /docs.
method-not-allowed = This route does not accept { $method }. The Allow header lists the methods that it accepts.
query-unreadable = The query cannot be read.
in-query = The query cannot be read. { $problem }
server-stopping = The server is stopping. Try again in a moment.
server-database-unreachable = The database cannot be reached.
app-file-not-found = The app has no such file.
qr-text-over-limit = The text of a QR code is limited to { $limit } bytes.
batch-over-spool-limit = Through a proxy, a batch is limited to { $mebibytes } MiB. Send it in parts.
batch-spool-failed = The server has no room for the rest of the batch. Send it in parts.

## Errors that only gRPC has

# $cause is the Protocol Buffers library's own description.
grpc-unreadable = The message cannot be read: { $cause }.
grpc-no-game = Give `game` or `text_log`.
grpc-too-many-events = There are { $count } events; the limit is { $limit }.
grpc-too-many-claims = There are { $count } claims; the limit is { $limit }.
grpc-answer-too-large = The answer takes { $bytes } bytes, and `max_answer_bytes` is { $limit }.
grpc-unknown-enum-value = `{ $field }` is not set to a value that this server knows.
grpc-in-claim = In the claim: { $problem }
grpc-groups-without-categories = `groups` belong to a deck of one's own, so give `categories` too. An edition has its own groups.
grpc-two-decks = Give `edition` or `categories`, not both.
grpc-alias-without-card = The `card` of an alias must be one of its category's `cards`.
grpc-square-out-of-range = [{ $column }, { $row }] is on no board.
grpc-empty-place = A place has a `room` or a `square`.
grpc-room-letter = A room's `letter` is one character.
