table-host-only = Das kann nur der Gastgeber.
table-players-only = Spielen kann nur, wer einen Platz hat.
table-not-your-seat = Bei einem fremden Platz kann das nur der Gastgeber.
table-host-keeps-seat = Den Platz des Gastgebers kann nur der Gastgeber freigeben. Teile aus und lass einen Bot für { $player } spielen.
table-stand-in-forbidden = Nur der Gastgeber kann für andere einen Bot einsetzen, solange sie nicht abwesend sind.
table-rematch-forbidden = Eine Revanche können nur die Mitspielenden und der Gastgeber fordern.
table-too-few-seats = Ein Spiel braucht { $least } besetzte Plätze. Warte, bis jemand beitritt, oder füge einen Bot hinzu.
table-full = Alle { $seats } Plätze sind besetzt.
table-no-card-for-seat =
    Bei { $face_down ->
        [one] 1 verdeckten Karte
       *[other] { $face_down } verdeckten Karten
    } bekäme ein weiterer Platz keine Karte.
table-too-many-face-down =
    Bei mehr als { $most ->
        [one] 1 verdeckten Karte
       *[other] { $most } verdeckten Karten
    } bekäme einer von { $seats } Plätzen keine Karte.
table-option-range = `{ $field }` reicht von { $least } bis { $most }.
table-name-taken = So heißt schon jemand an diesem Tisch.
table-already-started = Die Karten sind schon ausgeteilt.
table-not-started = Die Karten sind noch nicht ausgeteilt.
table-help-contradicted = `assistance` widerspricht `help`: Lass es weg.
table-not-a-character = { $card } ist an diesem Tisch keine Spielfigur.
table-character-taken = Diese Figur spielt schon { $player }.
table-character-without-name = Ein Gastgeber, der nur zuschaut, hat keine Figur: Gib auch `name` an.
table-choice-limit = Ein Platz kann seine Figur höchstens { $most }-mal wechseln.
table-lobby-notices-full = Eine Lobby fasst höchstens { $limit } Meldungen zu Bots und Schlüsseln. Mach das nach dem Austeilen.
table-seat-not-found = Kein Platz hat die ID { $seat }.
table-seat-has-no-person = Dieser Platz gehört einem Bot, keiner Person.
table-player-present = { $player } ist noch am Tisch.
table-seat-has-no-key = Zu diesem Platz gibt es keinen Schlüssel.
table-key-not-found = Dieser Schlüssel passt zu keinem Platz. Vielleicht wurde er benutzt oder zurückgezogen: Bitte den Gastgeber um einen neuen.
table-token-revoked = Dein Platz wurde an ein anderes Gerät übergeben. Wenn du das nicht warst, bitte den Gastgeber, ihn dir zurückzugeben.
table-code-not-found = Kein offener Tisch hat diesen Code.
table-join-key-too-short = Der Idempotency-Key eines Beitritts entsperrt den Platz: Nimm mindestens { $least } zufällige Zeichen.
table-name-with-key = Ein zurückgegebener Platz behält seinen Namen: Lass `name` weg.
table-spectators-full = An einem Tisch können höchstens { $most } Personen zuschauen.
table-stale-move = Das Spiel ist inzwischen weitergegangen, daher wurde dieser Zug nicht gespielt.
table-bot-is-playing = Ein Bot spielt für dich. Übernimm zuerst wieder deinen Platz.
table-has-no-board = Dieser Tisch hat keinen Spielplan.
table-cannot-skip = Ein Spiel lässt sich nur einmal vorspulen, und nur wenn alle Personen ausgeschieden oder gegangen sind.
table-pace-limit = Das Tempo der Bots lässt sich in einem Spiel höchstens { $most }-mal ändern.
table-reaction-limit = Du hast in diesem Spiel alle deine { $most } Reaktionen verbraucht.
table-move-takes-place = Dieser Zug braucht `to` und keine Karten.
table-move-takes-no-place = Nur der Typ `move` hat `to`.
table-move-takes-no-cards = Dieser Zug nennt keine Karten.
table-move-takes-cards = Dieser Zug braucht `cards`, nicht `card`.
table-move-takes-one-card = Dieser Zug braucht eine `card`, nicht `cards`.
table-move-pass-takes-no-cards = Wer passt, nennt keine Karten.
table-not-finished = Dieses Spiel ist noch nicht zu Ende.
table-series-full = Eine Serie hat höchstens { NUMBER($most) } Spiele. Eröffne einen neuen Tisch.
table-foreign-seats = Diese Plätze gehören zu einem anderen Tisch.
table-foreign-deal = Diese Verteilung gehört zu einem anderen Tisch.
notice-passed = { $player } beendet den Zug ohne Verdacht.
notice-left = { $player } verlässt den Tisch.
notice-came-back = { $player } löst den Bot wieder ab.
notice-stood-in = Ein Bot springt für { $player } ein.
notice-stood-in-by = Ein Bot springt für { $player } ein, auf Wunsch von { $by }.
notice-stood-in-by-host = Ein Bot springt für { $player } ein, auf Wunsch des Gastgebers.
notice-key-made-by = { $by } erstellt einen Schlüssel zum Platz von { $player }.
notice-key-made-by-host = Der Gastgeber erstellt einen Schlüssel zum Platz von { $player }.
notice-handed-back-by = Der Platz von { $player } wird auf einem neuen Gerät eingenommen, mit dem Schlüssel von { $by }.
notice-handed-back-by-host = Der Platz von { $player } wird auf einem neuen Gerät eingenommen, mit dem Schlüssel vom Gastgeber.
notice-repeated = { $notice } Das ist { NUMBER($count) }-mal passiert.
