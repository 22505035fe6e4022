app-advice-your-move = Dein Zug
app-advice-next-turn = In deinem nächsten Zug
app-advice-after-question = Nach deiner Frage
app-advice-ask = Frag nach { $cards }
app-advice-ask-player = Frag { $player } nach { $cards }
app-advice-accuse = Klage an: { $cards }
app-advice-gamble = Das Risiko wert: { $cards }
app-advice-pass = Beende deinen Zug
app-advice-roll = Würfle
app-advice-roll-towards = Würfle und geh Richtung { $room }
app-advice-walk = Geh Richtung { $room }
app-advice-enter-and-ask = Betritt den Raum { $room } und frag nach { $cards }
app-advice-passage = Nimm den Geheimgang in den Raum { $room }
app-advice-passage-and-ask = Nimm den Geheimgang und frag nach { $cards }
app-advice-step-out = Verlass den Raum { $room } und komm im nächsten Zug zurück
app-advice-step-out-why = Das ist noch immer der beste Raum, aber du musst ihn verlassen, bevor du dort wieder fragen darfst.
app-advice-uncertain = { $chance } nach Gespür, ohne Gewähr
app-advice-hunch-note = Die Chancen hier beruhen auf Gespür: Anders als die reinen Chancen im Bogen berücksichtigen sie auch, was die anderen gefragt haben.
app-advice-ask-button = Fragen
app-advice-ask-these = Nach { LIST($cards) } fragen
app-advice-log-accusation = Zur Anklage
app-advice-arrived = Bin da
app-advice-plan-ahead = Nächsten Zug planen
app-advice-reach =
    Räume in Reichweite: { COUNT($rooms) ->
        [0] alle
       *[other] { LIST($rooms) }
    }
app-advice-tap-rooms = Tippe die Räume an, die du in diesem Zug erreichst.
app-advice-tip = Auf dem Spielplan darfst du nur in einem Raum fragen, den du erreichst. Öffne nach dem Würfeln „Räume in Reichweite“ und tippe sie an.
app-advice-other-questions = Andere Fragen
app-advice-solutions = Wahrscheinlichste Lösungen
app-advice-solutions-about = Die Chance, dass alle Karten zugleich stimmen.
app-advice-solutions-estimated = Die geschätzte Chance, dass alle Karten zugleich stimmen.
app-advice-rivals = Wie nah dran sind die anderen?
app-advice-rivals-about = Die geschätzte Chance, dass sie jeweils genug gesehen haben, um den Fall zu lösen.
app-advice-none = Nichts zu fragen
app-advice-onlooker = Rat gibt es nur mit eigenen Karten, und in diesem Protokoll schaust du nur zu.
app-advice-closed = Der Fall ist abgeschlossen.
app-advice-left = Du bist aus dem Spiel ausgestiegen.
app-advice-out = Deine Anklage war falsch. Du kommst nicht mehr dran, antwortest aber weiter.
