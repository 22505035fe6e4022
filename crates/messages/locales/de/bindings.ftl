saved-state-unreadable = Dieses Spiel lässt sich nicht lesen: { $cause }.
client-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung.
client-bad-response = Der Server hat unerwartet geantwortet ({ $status }).
python-not-whole = `{ $name }` ist eine ganze Zahl, mindestens { $least } und kleiner als 2**{ $bits }, nicht { $value }.
python-file-name-as-batch = Ein str ist der Batch selbst. Um eine Datei zu lesen, übergib ihren pathlib.Path.
python-data-frame-as-batch = Ein DataFrame iteriert über seine Spaltennamen. Übergib seine Zeilen: frame.to_dict("records").
python-encoding-of-lines = `encoding` gilt für einen ganzen Batch, als bytes oder pathlib.Path. Übergib einzelne Zeilen als str.
python-not-lists = `questions` und `answers` sind Listen, auch bei einer einzigen Frage.
python-answer-count = Die Zahl der Fragen ({ $questions }) und die der Antworten ({ $answers }) sind verschieden.
python-repeated-id = Zwei Fragen haben dieselbe ID.
python-missing-answer = Keine Antwort hat die ID { $id }.
python-render-mode = `render_mode` ist "ansi" oder "human", nicht { $value }.
python-no-agent-moves = An diesem Tisch enden die Spiele, bevor ein Agent ziehen kann.
python-bot-count =
    `bots` hat { $bots ->
        [one] 1 Eintrag
       *[other] { $bots } Einträge
    } für { $players } Plätze: Gib für jeden einen Namen oder None an.
python-rival-count =
    `against` hat { $rivals ->
        [one] 1 Eintrag
       *[other] { $rivals } Einträge
    } für { $players } Plätze: Gib für jeden Gegner einen an.
python-agent-as-rival = `against` nennt nur Bots. Für mehrere Agenten an einem Tisch nimm `env`.
python-qr-text-too-long = Dieser Text ist zu lang für einen QR-Code.
python-threads-failed = Threads lassen sich nicht starten: { $cause }.
