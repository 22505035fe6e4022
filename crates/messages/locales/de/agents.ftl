questions-too-many = Die Grenze liegt bei { $limit } Fragen auf einmal. Ein anderer Seed liefert weitere.
questions-out-of-budget = Das Budget war nach { NUMBER($given) } von { NUMBER($wanted) } Fragen aufgebraucht. Fordere höchstens so viele an: Ein anderer Seed liefert weitere.
questions-rare =
    Das Budget war nach { NUMBER($given) } von { NUMBER($wanted) } { $wanted ->
        [one] Frage
       *[other] Fragen
    } aufgebraucht. In diesem Spiel sind Fragen der Stufe { $level } mit { $range ->
        [open] { $fewest } oder mehr Schritten
        [exact]
            { $fewest ->
                [one] 1 Schritt
               *[other] { $fewest } Schritten
            }
       *[between] { $fewest } bis { $most } Schritten
    } selten oder kommen gar nicht vor (probierte Partien: { NUMBER($games) }). Fordere weniger an oder ändere die Stufe, die Zahl der Schritte oder das Spiel.
questions-too-long = Die Prompts überschreiten nach { NUMBER($given) } Fragen die Grenze von { $mebibytes } MiB. Fordere höchstens so viele an: Ein anderer Seed liefert weitere.
questions-step-range = Kein Beweis hat mindestens { $fewest } und höchstens { $most } Schritte.
questions-not-in-puzzles = Die Option `{ $option }` gilt nicht für Fragen nach einer Lösung.
questions-name-count = { $players } Personen brauchen { $players } Namen, nicht { $named }.
grade-unknown-verdict = Keine Frage hat das Urteil „{ $verdict }“.
grade-no-game = Das Feld `game` fehlt. Eine Antwort mit `solution` oder `cite` braucht es.
grade-out-of-budget = Beim Prüfen der Schritte ging das Budget aus. Sende weniger Antworten auf einmal.
grade-partial-solution = Eine Lösung nennt jede Karte im Umschlag.
grade-no-answers = Es gibt keine Antworten zu bewerten.
simulation-player-count = Ein Spiel braucht 2 bis { $limit } Personen, nicht { $players }.
simulation-unknown-bot = Es gibt keinen Bot „{ $name }“. Die Bots sind: { LIST($bots) }.
environment-no-agent = Alle Plätze sind mit Bots besetzt. Lass einen für einen Agenten frei.
environment-no-seat = Es gibt keinen Platz { $seat }.
environment-action-range = Aktionen reichen von 0 bis { $last }.
environment-action-illegal = Aktion { $number } ({ $name }) ist jetzt nicht möglich.
environment-not-a-move = „{ $line }“ ist kein Zug. Schließe mit einer Zeile wie „pass“.
environment-name-cards = Nenne aus jeder Kategorie eine Karte und sonst nichts.
environment-name-card = Zeige eine Karte und nenne sonst nichts.
reply-denied = Die Worte vor der Antwort verneinen oder bezweifeln sie. Gib die Antwort in einem eigenen Satz.
