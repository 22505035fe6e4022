illegal-game-over = Het spel is afgelopen.
illegal-not-your-move = Je bent niet aan zet.
illegal-wrong-move = Die zet kun je nu niet doen.
illegal-not-one-of-each = Noem van elke categorie één kaart.
illegal-cannot-show = Toon een kaart die je hebt en die is genoemd.
illegal-log-full = Het spel heeft het maximale aantal gebeurtenissen bereikt: beschuldig of pas.
illegal-out-of-reach = Met deze worp kan je pion daar niet komen.
illegal-wrong-room = Een verdenking noemt de kamer waarin je staat.
illegal-wrong-dice = Een worp moet met de dobbelstenen van deze tafel zijn gegooid.

plan-too-large =
    { $part ->
        [rows] Er zijn { $count } rijen; de limiet is { $limit }.
        [columns] Er zijn { $count } kolommen; de limiet is { $limit }.
        [rooms] Er zijn { $count } kamers; de limiet is { $limit }.
        [starts] Er zijn { $count } startvakken; de limiet is { $limit }.
       *[doorsteps] Er zijn { $count } deurvakken; de limiet is { $limit }.
    }
plan-too-few-rooms = Een plattegrond heeft minstens twee kamers nodig.
plan-letter-taken = De letter ‘{ $letter }’ staat al voor iets anders.
plan-letter-unused = Het raster heeft geen ‘{ $letter }’ voor de kamer ‘{ $room }’.
plan-unknown-letter = Het vak [{ $column }, { $row }] is ‘{ $letter }’, en die letter hoort bij geen enkele kamer.
plan-uneven-row =
    { $length ->
        [one] Rij { $row } heeft 1 vak, maar rij 1 heeft er { $columns }.
       *[other] Rij { $row } heeft { $length } vakken, maar rij 1 heeft er { $columns }.
    }
plan-no-door = De kamer ‘{ $room }’ heeft geen deur.
plan-doorstep-not-corridor = Het deurvak [{ $column }, { $row }] van ‘{ $room }’ ligt niet in de gang.
plan-doorstep-not-adjacent = Het deurvak [{ $column }, { $row }] van ‘{ $room }’ grenst niet aan die kamer.
plan-doorstep-repeated = Het deurvak [{ $column }, { $row }] van ‘{ $room }’ is twee keer opgegeven.
plan-start-not-corridor = Het startvak [{ $column }, { $row }] van ‘{ $suspect }’ ligt niet in de gang.
plan-start-shared = Het startvak [{ $column }, { $row }] van ‘{ $suspect }’ is ook van een andere verdachte.
plan-passage-ends = Een geheime gang verbindt twee kamers.
plan-passage-same-room = Een geheime gang verbindt twee verschillende kamers.
plan-passage-unknown-room = Een geheime gang leidt naar ‘{ $name }’, maar dat is geen kamer.
plan-two-passages = De kamer ‘{ $room }’ heeft twee geheime gangen, maar mag er maar één hebben.
plan-room-unreachable = De kamer ‘{ $room }’ is niet bereikbaar vanuit ‘{ $from }’.
plan-square-unreachable = Het vak [{ $column }, { $row }] is vanuit geen enkele kamer bereikbaar.
plan-unknown-rooms = De plattegrond heeft andere kamers dan de kaartenset. De set heeft geen kamerkaart voor { AND($rooms) }.
plan-missing-rooms = De plattegrond heeft andere kamers dan de kaartenset. De plattegrond mist { AND($rooms) }.
plan-unknown-suspect = De kaartenset heeft geen verdachtenkaart voor ‘{ $suspect }’.

board-unknown = Er is geen bord ‘{ $name }’. Ingebouwd: { AND($boards) }.
board-dice-count = `dice` is 1 of 2.
board-dice-without-board = Voor `dice` is een `board` nodig.
board-too-few-starts =
    { $starts ->
        [one] Het bord heeft 1 startvak, te weinig voor { $players } spelers.
       *[other] Het bord heeft { $starts } startvakken, te weinig voor { $players } spelers.
    }
board-not-a-room = ‘{ $name }’ is geen kamer.
board-not-a-corridor = [{ $column }, { $row }] is geen vak in de gang. Geef voor een plek in een kamer de naam van die kamer.
board-roll-missing = Het veld `roll` ontbreekt.
board-roll-range = `roll` loopt van { $min } tot en met { $max }, niet { $roll }.
board-too-many-pawns = Er zijn { $count } pionnen; de limiet is { $limit }.
board-no-pawn = ‘{ $suspect }’ heeft geen pion op dit bord.
board-from-must-be-room = Met `summoned` of `entered` moet `from` een kamer zijn.
board-roll-and-entered = Een `roll` moet nog worden gelopen, dus geef óf `roll` óf `entered`.
