# Glossar. Anrede: du. Namen von Personen, Karten und Kategorien stehen ohne Artikel und ohne Pronomen.
# suggestion = Verdacht (verdächtigen, fragen); accusation = Anklage (anklagen); to disprove = widerlegen
# envelope, case file = Umschlag; detective's sheet = Bogen; mark = Markierung; cell = Feld
# suspect = Verdächtige; weapon = Tatwaffe; room = Raum; secret passage = Geheimgang
# to show = zeigen; to pass = passen; hand = Hand, Handkarten; turn = Zug; round = Runde
# deal = Verteilung; to deal = austeilen; deck = Kartensatz; edition = Ausgabe; set-up = Spielaufbau
# notebook = Notizbuch; record, log = Protokoll; to log = eintragen; event = Ereignis
# table = Tisch; host = Gastgeber; seat = Platz; key = Schlüssel; board = Spielplan; pawn = Figur
# face down = verdeckt; face up = offen; face-down pile = der verdeckte Stapel
# hint = Tipp; advice = Rat; coach = Coach; review = Analyse; puzzle = Rätsel
# chance = Chance; hunch = Gespür; what-if = Annahme; claim = Behauptung; work budget = Rechenbudget

locale-formats = de
locale-nor = { $first } noch { $second }
locale-quoted = „{ $text }“
locale-percent = { $number } %
