coach-wrong =
    { $count ->
        [one] 1 Markierung ist falsch.
       *[other] { $count } Markierungen sind falsch.
    }
coach-unjustified =
    { $count ->
        [one] 1 Markierung kann stimmen, ist aber noch nicht bewiesen.
       *[other] { $count } Markierungen können stimmen, sind aber noch nicht bewiesen.
    }
coach-no-mistake = Keine Markierung ist falsch.
coach-solved = Du hast den Fall gelöst.
coach-more-to-find = Es gibt noch mehr zu entdecken.
coach-nothing-to-find = Im Moment gibt es nichts mehr zu entdecken.
coach-out-of-budget = Der Coach konnte nicht klären, ob es noch mehr zu entdecken gibt.
coach-contradictory = Zu diesem Protokoll passt keine Verteilung, daher lassen sich die Markierungen nicht prüfen. Korrigiere zuerst das Protokoll.
coach-marks-clash =
    { $holder ->
        [envelope] { $card } ist für den Umschlag zugleich abgehakt und ausgestrichen. Behalte eine der Markierungen.
        [face_down] { $card } ist für den verdeckten Stapel zugleich abgehakt und ausgestrichen. Behalte eine der Markierungen.
       *[player] { $card } ist für { $holder } zugleich abgehakt und ausgestrichen. Behalte eine der Markierungen.
    }
coach-too-many-marks = Es gibt { NUMBER($count) } Markierungen; die Grenze liegt bei { NUMBER($limit) }.
hint-look-at-turns =
    Sieh dir { COUNT($turns) ->
        [one] Zug
       *[other] die Züge
    } { AND($turns) } an.
hint-look-at-holder =
    Sieh dir deine Markierungen für { $holder ->
        [envelope] den Umschlag
        [face_down] den verdeckten Stapel
       *[player] { $holder }
    } an.
hint-look-at-cards = Sieh dir deine Markierungen für { AND($cards) } an.
hint-event = Markiere, was direkt dasteht. Wer eine Karte zeigt, hat sie, und wer passt, hat keine der genannten Karten.
hint-last-candidate = Wer antwortet, hat eine der genannten Karten. Sind dort alle bis auf eine gestrichen, muss es diese sein.
hint-last-holder = Jede Karte ist irgendwo. Sind alle Orte bis auf einen gestrichen, ist sie dort.
hint-envelope-full = Sobald du weißt, was von einer Art im Umschlag liegt, streich die anderen Karten dieser Art.
hint-hand-full = Sobald du jede Karte einer Hand kennst, streich dort alle anderen Karten.
hint-envelope-just-enough = Im Umschlag liegt von jeder Art etwas. Sind von einer Art gerade genug Karten übrig, liegen sie darin.
hint-hand-just-enough = Zähl die Hand durch. Sind gerade genug Karten übrig, um sie zu füllen, gehören alle dazu.
hint-wrong-accusation = Eine falsche Anklage nennt mindestens eine Karte, die nicht im Umschlag liegt.
hint-answers-fill = Antworten ohne gemeinsame Karte brauchen je einen Platz in der Hand. Füllen sie die Hand, bleibt kein Platz für andere Karten.
hint-cards-fill = Such Karten, für die nur wenige Plätze infrage kommen. Füllen sie diese Plätze, passt dort keine andere Karte hin.
hint-cards-taken = Such Antworten oder Plätze, die sich wenige Karten teilen müssen. Brauchen sie alle auf, hat sonst niemand eine davon.
hint-count-met = Sobald du so viele Karten gefunden hast, wie eine Zählung zulässt, streich ihre übrigen Karten.
hint-count-just-enough = Sind für eine Zählung gerade genug Karten übrig, gehören alle dorthin.
hint-counts-compared = Vergleiche die Zählungen zu einer Hand und deren Größe. Die Karten, in denen sie sich unterscheiden, müssen die Differenz ausmachen.
hint-counts-shared = Jede Karte ist an genau einem Ort. Zähl zusammen, wie viele von bestimmten Karten die anderen haben, und sieh, was übrig bleibt.
hint-cases = Probier einen Fall durch: Nimm an, wo { OR($cards) } ist oder nicht ist, und folge den Regeln bis zu einem Widerspruch.
mystery-players = Ein Rätsel hat 2 bis { $limit } Personen, nicht { $players }.
mystery-too-few-cards = Dieser Kartensatz hat zu wenige Karten, um an { $players } Personen auszuteilen.
mystery-out-of-budget = Das Rechenbudget war aufgebraucht, bevor ein Rätsel gefunden wurde.
mystery-none = Für diesen Kartensatz und { $players } Personen wurde kein kurzes Rätsel der Stufe „{ $level }“ gefunden. Versuch eine andere Stufe, eine andere Personenzahl oder einen größeren Kartensatz.

solution-not-known = Die Lösung ist nicht bekannt.
solution-known-part = Der Umschlag enthält { AND($cards) }.
solution-open-part = Aus der Kategorie { category-name } könnten noch im Umschlag sein: { LIST($cards) }.
