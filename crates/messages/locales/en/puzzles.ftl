## The code lock

lock-in-clue = Clue { $number }: { $problem }
lock-length = The length is { $value }; it must be from 1 to { $limit }.
lock-length-without-repeats = The length is { $length }; without repeats the limit is the { $symbols } symbols.
lock-too-many-clues = The limit is { $limit } clues.
lock-right = The number right is { $value }; it must be from 0 to { $limit }.
lock-misplaced = With { $right } of { $length } right, the number misplaced is { $value }; it must be from 0 to { $limit }.
lock-too-large-to-enumerate = This lock has { $size } codes; the limit for enumerate is { $limit }. Use sat.
lock-list-limit = The limit is { $value }; at most { $limit } codes are listed.
lock-symbol-count = The number of symbols is { $value }; it must be from 1 to { $limit }.
lock-symbol-unprintable = The symbol '{ $symbol }' cannot be printed by itself.
lock-symbol-twice = The symbol '{ $symbol }' is there twice.
lock-guess-length = The guess has length { $count }; the code has length { $length }.
lock-unknown-symbol = '{ $symbol }' is not one of the symbols { $symbols }.

## The five-card trick

trick-not-a-card = "{ $text }" is not a card. Write a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S), as in 10H.
trick-card-count = This takes { $needed } cards, not { $given }.
trick-card-twice = { $card } is there twice.
trick-names-shown-card = These cards name { $card }, which is one of them. Check their order.
trick-first-card = The first card, { $first }, gives the suit and the place to count from.
trick-signal =
    { $distance ->
        [1] { SENTENCES($cards) } lie low-mid-high, which means 1.
        [2] { SENTENCES($cards) } lie low-high-mid, which means 2.
        [3] { SENTENCES($cards) } lie mid-low-high, which means 3.
        [4] { SENTENCES($cards) } lie mid-high-low, which means 4.
        [5] { SENTENCES($cards) } lie high-low-mid, which means 5.
       *[6] { SENTENCES($cards) } lie high-mid-low, which means 6.
    }
trick-count = Count { $distance } on from { $first }: { SENTENCES($path) }. The hidden card is { $hidden }.

## The corner race

race-rows = The number of rows is { $value }; it must be from 0 to { $limit }.
race-columns = The number of columns is { $value }; it must be from 0 to { $limit }.
race-jump = The jump is { $value }; it must be from 1 to { $limit }.
race-table-rows = The number of rows for a table is { $value }; it must be from 0 to { $limit }.
race-table-columns = The number of columns for a table is { $value }; it must be from 0 to { $limit }.
