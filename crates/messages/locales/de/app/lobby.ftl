app-form-title-online = Online spielen
app-form-title-bots = Gegen Bots spielen
app-form-default-name = Spürnase
app-form-character = Deine Figur
app-form-board = Der Spielplan
app-form-dice =
    { $dice ->
        [0] Ohne Plan
        [1] Ein Würfel
       *[2] Zwei Würfel
    }
app-form-against-bots = Gegen Bots
app-form-bot-count = Anzahl der Bots
app-form-difficulty = Schwierigkeit
app-form-deal-me-in = Los geht’s
app-form-with-friends = Mit Freunden
app-form-make-table = Tisch eröffnen
app-form-paste-code = Oder Code oder Link einfügen
app-form-deck-and-rules = Karten und Regeln
app-form-leftovers = Übrige Karten
app-form-leftovers-dealt = Gehen an die ersten Plätze
app-form-leftovers-face-up = Liegen offen
app-form-peek = Wenn niemand deinen Verdacht widerlegt
app-form-peek-yes = Du siehst dir eine verdeckte Karte an
app-form-peek-no = Die Karten bleiben verdeckt
app-form-timer = Mit Freunden: Zeit pro Zug, bis ein Bot einspringt
app-form-no-timer = Unbegrenzt
app-help-title = Wie viel Hilfe
app-help-level =
    { $help ->
        [pencil] Bleistift
        [coach] Coach
       *[sheet] Bogen
        [advice] Rat
    }
app-help-meaning =
    { $help ->
        [pencil] Alle führen ihren Bogen selbst, ohne Hilfe.
        [coach] Alle führen ihren Bogen selbst. Ein Coach prüft ihn auf Wunsch und gibt Tipps.
       *[sheet] Der Bogen wird für alle ausgefüllt. Niemand bekommt Rat zu den Zügen.
        [advice] Der Bogen wird für alle ausgefüllt, und zu jedem Zug gibt es Rat.
    }
app-bot-difficulty =
    { $difficulty ->
        [easy] Leicht
       *[medium] Mittel
        [hard] Schwer
        [expert] Profi
    }
app-bot-meaning =
    { $difficulty ->
        [easy] Sie streichen nur die Karten, die sie gesehen haben.
       *[medium] Sie notieren alles, fragen aber planlos.
        [hard] Sie notieren alles und stellen kluge Fragen.
        [expert] Sie lernen auch aus deinen Fragen und wissen, wann sich ein Risiko lohnt.
    }
app-bot-speed-title = Tempo der Bots
app-bot-speed =
    { $speed ->
        [slow] Langsam
       *[normal] Normal
        [fast] Schnell
    }
app-rules = Regeln
app-rule-edition = Ausgabe: { $edition }.
app-rule-own-deck =
    Gespielt wird mit einem eigenen Kartensatz des Gastgebers ({ $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }).
app-rule-board =
    Die Figuren ziehen über den Spielplan, mit { $dice ->
        [1] einem Würfel
       *[2] zwei Würfeln
    }.
app-rule-no-board = Es gibt keinen Spielplan: Nenne beliebige Karten.
app-rule-everyone-answers = Alle, die können, zeigen eine Karte.
app-rule-first-answers = Wer als Erstes kann, zeigt eine Karte.
app-rule-counterclockwise = Züge und Antworten laufen gegen den Uhrzeigersinn: in der Liste der Plätze aufwärts.
app-rule-face-up = Karten, die beim Austeilen übrig bleiben, liegen offen.
app-rule-face-down =
    { $count ->
        [one] 1 Karte wird
       *[other] { $count } Karten werden
    } verdeckt beiseitegelegt.
app-rule-peek = Wenn niemand deinen Verdacht widerlegt, siehst du dir eine verdeckte Karte an.
app-rule-no-peek = Niemand darf sich eine verdeckte Karte ansehen.
app-rule-timer = Zeit pro Zug: { $time }. Danach springt ein Bot ein.
app-rule-minutes =
    { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
app-rule-seconds =
    { $count ->
        [one] 1 Sekunde
       *[other] { $count } Sekunden
    }
app-rule-no-timer = Es gibt kein Zeitlimit.
app-rule-last-player = Wer falsch anklagt, scheidet aus. Nach unserer Hausregel gewinnt ohne Anklage, wer zuletzt übrig bleibt.
app-lobby-invite = Einladen
app-lobby-company = Am Tisch
app-lobby-last-game = Letztes Spiel
app-lobby-add-bot = Bot hinzufügen
app-lobby-add-this-bot = Bot hinzufügen: { $difficulty }
app-lobby-change-rules = Regeln ändern
app-lobby-save-rules = Speichern
app-lobby-deal = Austeilen
app-lobby-too-few = Zum Spielen braucht es mindestens zwei. Lade jemanden ein oder füge einen Bot hinzu.
app-lobby-watching = Du schaust zu.
app-lobby-you-deal = Teile aus, wenn alle da sind.
app-lobby-host-deals = Der Gastgeber teilt aus, wenn alle da sind.
app-lobby-host-away = Der Gastgeber ist abwesend, also darfst du austeilen.
app-lobby-begins = { $player } beginnt.
app-lobby-unseat = Platz von { $player } freigeben
app-lobby-unseat-question = Platz von { $player } freigeben?
app-lobby-give-up-seat = Deinen Platz aufgeben?
app-lobby-loses-wins =
    { $player } spielt dann nicht mehr { $wins ->
        [0] mit
        [one] mit und verliert 1 Sieg
       *[other] mit und verliert { $wins } Siege
    }.
app-lobby-you-lose-wins =
    Du schaust dann nur { $wins ->
        [0] zu
        [one] zu und verlierst deinen Sieg
       *[other] zu und verlierst deine { $wins } Siege
    }.
app-lobby-free-seat = Platz freigeben
app-seats = Plätze
app-seats-menu = Plätze und Vertretung
app-seats-note = Der Gastgeber kann für alle, die nicht verbunden sind, einen Bot einsetzen. Ist jemand abwesend, dürfen das alle, und der Gastgeber kann den Platz zurückgeben.
app-seats-spectators =
    { $count ->
        [one] 1 Person schaut zu.
       *[other] { $count } Personen schauen zu.
    }
app-seat-you = du
app-seat-host = Gastgeber
app-seat-bot =
    { $difficulty ->
        [easy] Bot (leicht)
       *[medium] Bot (mittel)
        [hard] Bot (schwer)
        [expert] Bot (Profi)
    }
app-seat-status =
    { $status ->
       *[connected] verbunden
        [disconnected] nicht verbunden
        [away] abwesend
    }
app-seat-left = gegangen
app-seat-stand-in = ein Bot springt ein
app-seat-out = ausgeschieden
app-seat-handed-back = zurückgegeben
app-seat-wins =
    { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
app-seat-bot-plays = Bot einsetzen
app-seat-stop-bot = Bot stoppen
app-seat-key = Platzschlüssel
app-seat-hand-back = Platz zurückgeben
app-seat-hand-back-question = Platz an { $player } zurückgeben?
app-seat-hand-back-meaning = Hat { $player } die Browserdaten verloren, führt ein Schlüssel auf jedem Gerät zurück an den Platz. Er gibt Einblick in die Handkarten, daher erfährt es der ganze Tisch, und das alte Gerät verliert den Zugang.
app-seat-make-key = Schlüssel erstellen
app-seat-make-spare = Ersatzschlüssel erstellen
app-seat-key-title = Ein Schlüssel für { $player }
app-seat-key-meaning = Gib ihn nur { $player } und sonst niemandem. Er funktioniert einmal.
app-seat-spare-title = Dein Ersatzschlüssel
app-seat-spare-meaning = Bewahre ihn außerhalb des Browsers auf. Verlierst du in diesem Spiel deine Browserdaten, bekommst du damit deinen Platz zurück. Er funktioniert einmal.
app-seat-key-used = Der Schlüssel wurde benutzt oder zurückgezogen.
app-seat-withdraw = Zurückziehen
app-seat-withdraw-key = Schlüssel zurückziehen
app-join-title = Einem Tisch beitreten
app-join = Beitreten
app-join-code = Tischcode
app-join-your-name = Dein Name
app-join-code-or-link = Code oder Link
app-join-unknown = Kein Tisch hat diesen Code
app-join-unknown-remedy = Frag beim Gastgeber nach. Ist gerade ein Spiel zu Ende gegangen, gilt der Code wieder, sobald das nächste vorbereitet wird.
app-join-invited = Du bist eingeladen
app-join-invited-to-watch = Du bist zum Zuschauen eingeladen
app-join-full = Alle Plätze sind besetzt
app-join-begun = Das Spiel hat begonnen
app-join-company = Am Tisch: { AND($players) }.
app-join-nobody = Noch sitzt niemand am Tisch.
app-join-take-seat = Platz nehmen
app-join-watch = Zuschauen
app-join-only-watch = Nur zuschauen
app-join-play-instead = Lieber mitspielen
app-join-had-seat = Ich hatte hier einen Platz
app-join-ask-for-key = Bitte den Gastgeber, ihn dir über die Liste der Plätze zurückzugeben. Hast du den Tisch selbst eröffnet, brauchst du deinen Ersatzschlüssel.
app-join-key-or-link = Schlüssel oder Link
app-join-seat-waits = Dein Platz wartet
app-join-key-meaning = Alle erfahren es, wenn du dich setzt, und das bisherige Gerät verliert den Zugang zum Platz.
app-join-take-back = Zurück an meinen Platz
