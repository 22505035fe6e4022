illegal-game-over = La partita è finita.
illegal-not-your-move = Non tocca a te.
illegal-wrong-move = Ora non puoi fare questa mossa.
illegal-not-one-of-each = Nomina una carta per categoria.
illegal-cannot-show = Mostra una carta che hai in mano e che fa parte dell’ipotesi.
illegal-log-full = La partita ha raggiunto il limite di eventi: accusa o passa.
illegal-out-of-reach = Con questo tiro la tua pedina non ci arriva.
illegal-wrong-room = Un’ipotesi nomina la stanza in cui ti trovi.
illegal-wrong-dice = Il tiro va fatto con i dadi di questo tavolo.

plan-too-large =
    { $part ->
        [rows] Ci sono { $count } righe; il limite è { $limit }.
        [columns] Ci sono { $count } colonne; il limite è { $limit }.
        [rooms] Ci sono { $count } stanze; il limite è { $limit }.
        [starts] Ci sono { $count } caselle di partenza; il limite è { $limit }.
       *[doorsteps] Ci sono { $count } soglie; il limite è { $limit }.
    }
plan-too-few-rooms = Una pianta richiede almeno due stanze.
plan-letter-taken = La lettera «{ $letter }» indica già qualcos’altro.
plan-letter-unused = Nella griglia manca la lettera «{ $letter }» della stanza «{ $room }».
plan-unknown-letter = La casella [{ $column }, { $row }] è «{ $letter }», che non è la lettera di nessuna stanza.
plan-uneven-row =
    { $length ->
        [one] La riga { $row } ha 1 casella, ma la riga 1 ne ha { $columns }.
       *[other] La riga { $row } ha { $length } caselle, ma la riga 1 ne ha { $columns }.
    }
plan-no-door = La stanza «{ $room }» non ha porte.
plan-doorstep-not-corridor = La soglia [{ $column }, { $row }] della stanza «{ $room }» non è una casella di corridoio.
plan-doorstep-not-adjacent = La soglia [{ $column }, { $row }] della stanza «{ $room }» non confina con quella stanza.
plan-doorstep-repeated = La soglia [{ $column }, { $row }] della stanza «{ $room }» è indicata due volte.
plan-start-not-corridor = La casella di partenza [{ $column }, { $row }] della pedina «{ $suspect }» non è una casella di corridoio.
plan-start-shared = La casella di partenza [{ $column }, { $row }] della pedina «{ $suspect }» è anche di un altro sospettato.
plan-passage-ends = Un passaggio collega due stanze.
plan-passage-same-room = Un passaggio collega due stanze diverse.
plan-passage-unknown-room = Un passaggio porta a «{ $name }», che non è una stanza.
plan-two-passages = La stanza «{ $room }» ha due passaggi, ma può averne solo uno.
plan-room-unreachable = La stanza «{ $room }» non è raggiungibile dalla stanza «{ $from }».
plan-square-unreachable = La casella [{ $column }, { $row }] non è raggiungibile da nessuna stanza.
plan-unknown-rooms = Le stanze della pianta non sono quelle del mazzo. Tra le stanze, il mazzo non ha { NOR($rooms) }.
plan-missing-rooms = Le stanze della pianta non sono quelle del mazzo. La pianta non ha { NOR($rooms) }.
plan-unknown-suspect = Il mazzo non ha un sospettato di nome «{ $suspect }».

board-unknown = Non esiste un tabellone «{ $name }». Predefiniti: { AND($boards) }.
board-dice-count = `dice` è 1 o 2.
board-dice-without-board = `dice` richiede `board`.
board-too-few-starts =
    { $starts ->
        [one] Il tabellone ha 1 casella di partenza: non basta per { $players } giocatori.
       *[other] Il tabellone ha { $starts } caselle di partenza: non bastano per { $players } giocatori.
    }
board-not-a-room = «{ $name }» non è una stanza.
board-not-a-corridor = [{ $column }, { $row }] non è una casella di corridoio. Per un punto in una stanza, indica il nome della stanza.
board-roll-missing = Manca il campo `roll`.
board-roll-range = `roll` va da { $min } a { $max }, non può essere { $roll }.
board-too-many-pawns = Ci sono { $count } pedine; il limite è { $limit }.
board-no-pawn = «{ $suspect }» non ha una pedina su questo tabellone.
board-from-must-be-room = Con `summoned` o `entered`, `from` dev’essere una stanza.
board-roll-and-entered = Un `roll` è un tiro ancora da percorrere, quindi indica o `roll` o `entered`.
