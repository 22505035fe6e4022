saved-state-unreadable = Dit spel kan niet worden gelezen: { $cause }.

client-unreachable = De server is niet bereikbaar. Controleer je verbinding.
client-bad-response = De server gaf een onverwacht antwoord ({ $status }).

python-not-whole = `{ $name }` is een geheel getal, minstens { $least } en kleiner dan 2**{ $bits }, niet { $value }.
python-file-name-as-batch = Een str is de batch zelf. Geef een pathlib.Path door om een bestand te lezen.
python-data-frame-as-batch = Een dataframe itereert over de kolomnamen. Geef de rijen door: frame.to_dict("records").
python-encoding-of-lines = `encoding` geldt voor een hele batch, als bytes of pathlib.Path. Geef losse regels door als str.
python-not-lists = `questions` en `answers` zijn lijsten, ook bij één vraag.
python-answer-count = Het aantal vragen ({ $questions }) en het aantal antwoorden ({ $answers }) verschillen.
python-repeated-id = Twee vragen hebben dezelfde id.
python-missing-answer = Geen enkel antwoord heeft de id { $id }.
python-render-mode = `render_mode` is "ansi" of "human", niet { $value }.
python-no-agent-moves = Aan deze tafel eindigen de spellen voordat een agent aan zet is.
python-bot-count = `bots` heeft lengte { $bots } bij { $players } spelers: geef voor elke speler een naam of None.
python-rival-count = `against` heeft lengte { $rivals } bij { $players } spelers: geef er één per tegenstander.
python-agent-as-rival = `against` noemt alleen bots. Gebruik `env` voor meerdere agents aan één tafel.
python-qr-text-too-long = Deze tekst is te lang voor een QR-code.
python-threads-failed = Er kunnen geen threads worden gestart: { $cause }.
