## Limits on requests

too-many-new-games =
    { $limit ->
        [one] The limit is 1 new game a minute from one address. Wait a moment.
       *[other] The limit is { $limit } new games a minute from one address. Wait a moment.
    }
too-many-join-attempts =
    { $limit ->
        [one] The limit is 1 attempt to join a minute from one address. Wait a moment.
       *[other] The limit is { $limit } attempts to join a minute from one address. Wait a moment.
    }

## The solver threads

server-overloaded = The server has too much to do. Try again in a moment.
server-failed = The server failed on this request. Its log has the cause.
