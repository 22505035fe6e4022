cli-at-pointer = { $problem } (bei { $pointer })
cli-in-file = { $file }: { $problem }
cli-in-file-on-line = { $file }, Zeile { $line }: { $problem }
cli-cannot-read = { $file } lässt sich nicht lesen: { $cause }
cli-cannot-write = { $file } lässt sich nicht schreiben: { $cause }
cli-batch-failed = Ein interner Fehler hat den Batch beendet.
cli-folder-has-another-site = { $folder } enthält die index.html einer anderen Website. Wähle einen leeren Ordner.
cli-repeated-question-id = Zwei Fragen haben die ID { $id }.
cli-unknown-question-id = Keine Frage hat die ID { $id }.
cli-app-written = Die App liegt jetzt in { $folder }. Leg diesen Ordner auf einen beliebigen https-Server.
cli-unanswered-questions =
    { $count ->
        [one] 1 Frage
       *[other] { NUMBER($count) } Fragen
    } ohne Antwort ausgelassen.
cli-envelope = Umschlag
cli-face-down = Verdeckt
cli-face-up = { $card } (offen)
cli-cards-known = bekannte Karten
cli-legend =
    { $open ->
        [hunch] ✓ hat   · hat nicht   ~% Gespür
        [chance] ✓ hat   · hat nicht   % Chance
       *[maybe] ✓ hat   · hat nicht   ? vielleicht
    }
cli-not-solved = Noch nicht gelöst: { LIST($parts) }.
cli-open =
    { $hidden ->
        [1] ungeklärt
       *[other] { $count } ungeklärt
    }
cli-clash-heading = Das kann nicht alles stimmen:
cli-repairs-heading = Korrekturen, die wahrscheinlichste zuerst:
cli-more-repairs = und { $count } weitere, die --json auflistet
cli-solved = Gelöst: { LIST($cards) }.
cli-timeline = Die Zahl neben einer Markierung ist der Zug, der sie entschieden hat. 0 ist das Austeilen.
cli-confirmed = Der SAT-Solver hat das bestätigt.
cli-not-confirmed = Nicht geprüft: Das Rechenbudget war aufgebraucht, bevor der SAT-Solver das bestätigt hatte.
cli-only-rules = Nur die Regeln wurden angewandt: Manche offenen Felder stehen vielleicht schon fest.
cli-budget-spent = Das Rechenbudget ist aufgebraucht: Manche offenen Felder stehen vielleicht schon fest.
cli-no-deal-found = Es wurde keine Verteilung gefunden, das Protokoll ist also vielleicht widersprüchlich.
cli-no-model-odds = Aus der Spielweise der anderen ergeben sich keine Chancen. { $reason }
cli-model-odds =
    Die Chancen berücksichtigen die Spielweise der anderen und sind so genau wie eine Stichprobe von { $deals ->
        [one] 1 Verteilung
       *[other] { NUMBER($deals) } Verteilungen
    }.
cli-one-deal = Genau eine Verteilung passt.
cli-deals = { NUMBER($deals) } Verteilungen passen, und jede zählt einmal.
cli-estimated-odds = Die Chancen sind geschätzt, auf { NUMBER($points, minimumFractionDigits: 1) } Prozentpunkte genau.
cli-no-odds = Es gibt keine Angaben zu den Chancen. { SENTENCES($reasons) }
cli-contradictory = Zu diesem Protokoll passt keine Verteilung.
cli-conflict-incomplete = Die Suche wurde abgebrochen: Vielleicht gibt es einen kleineren Widerspruch oder weitere Korrekturen.
cli-verdict =
    { $verdict ->
        [proved] Bewiesen:
        [refuted] Widerlegt:
        [undetermined] Unentschieden:
        [contradictory] Nicht zu beurteilen:
        [unknown] Unbekannt:
       *[invalid] Ungültig:
    }
cli-cited-claim =
    { COUNT($turns) ->
        [0] { $claim } (Spielaufbau)
        [1] { $claim } (Zug { LIST($turns) })
       *[other] { $claim } (Züge { LIST($turns) })
    }
cli-deciding-turns = Die entscheidenden Züge
cli-turn = Zug { $number }
cli-steps = Schritt für Schritt
cli-example = In dieser Verteilung stimmt es
cli-counterexample = In dieser Verteilung stimmt es nicht
cli-cannot-judge = Zu diesem Protokoll passt keine Verteilung. `whodunit deduce` zeigt, was sich widerspricht und wie es sich beheben lässt.
cli-finding-incomplete = Das Rechenbudget hat für diese Antwort nicht ganz gereicht. Ein größeres --budget kann helfen.
cli-setup-decides = Das folgt schon aus dem Spielaufbau.
cli-proof-written = { $cnf } und { $drat } wurden geschrieben. Zum Prüfen: drat-trim { $cnf } { $drat }
cli-no-proof = Es wurde kein Beweis geschrieben.
cli-next-suggest = Verdacht äußern: { $cards }
cli-next-guess = Anklage riskieren: { $cards }
cli-next-accuse = Anklagen: { $cards }
cli-next-roll = Würfeln
cli-next-passage = Geheimgang nehmen
cli-next-move = Ziehen nach: { $place }
cli-next-pass = Passen
cli-show = Zeige { $card }
cli-best-questions = Was am meisten verrät, nach gezählten Chancen
cli-likeliest-envelopes = Wahrscheinlichste Lösungen, nach gezählten Chancen
cli-rivals = Chance, dass jemand anderes die Lösung kennt
cli-envelopes-left =
    noch etwa { $count ->
        [one] 1 Lösung
       *[other] { NUMBER($count) } Lösungen
    }
cli-advice-sampled = Die Bits stammen aus einer Stichprobe der passenden Verteilungen.
cli-advice-incomplete = Nur die aussichtsreichsten Fragen wurden bewertet.
cli-nothing-to-show = Du hast keine dieser Karten: Passe.
cli-passage = Statt zu würfeln, kannst du den Geheimgang nehmen. Ziel: { $room }
cli-pawn-blocked = Die Figur ist eingesperrt und bleibt stehen.
cli-review-no-hands = Das Protokoll nennt keine Handkarten, also gibt es niemanden zu analysieren.
cli-moment-suggested = Zug { $turn }: nach { AND($cards) } gefragt.
cli-moment-accused = Zug { $turn }: Anklage mit { AND($cards) }.
cli-moment-showed = Zug { $turn }: { AND($cards) } gezeigt.
cli-moment-passed = Nach Zug { $turn }: nicht angeklagt.
cli-better-suggest = Besser: nach { AND($cards) } fragen.
cli-better-accuse = Besser: Anklage mit { AND($cards) }.
cli-better-show = Besser: { AND($cards) } zeigen.
cli-better-pass = Besser: den Zug beenden.
cli-mark-wrong = Falsch: { $mark }
cli-mark-unjustified = Noch nicht bewiesen: { $mark }
cli-not-a-mark = Eine Markierung sagt, dass jemand Karten hat oder nicht hat, etwa „Ben hat Seil“.
cli-mystery-task = Was liegt im Umschlag? Du brauchst jeden Hinweis. --solution zeigt die Lösung Schritt für Schritt.
cli-lock-solved = Der einzige Code ist { $code }.
cli-lock-unknown = Das Budget war aufgebraucht, bevor ein Code gefunden wurde.
cli-lock-count = { $count } Codes passen.
cli-lock-one-found = Ein Code passt; vielleicht gibt es weitere.
cli-lock-count-at-least = Mindestens { $count } Codes passen.
cli-lock-contradictory =
    Kein Code passt. { $clues ->
        [one] Dieser Hinweis kann nicht stimmen:
       *[other] Diese Hinweise widersprechen sich:
    }
cli-lock-conflict-incomplete = Das Budget ist aufgebraucht: Vielleicht widersprechen sich schon weniger davon.
cli-race-won =
    Wer beginnt, gewinnt: { $step ->
        [row] die Zeile um 1 verringern
        [column] die Spalte um 1 verringern
       *[jump] springen
    }, auf Zeile { $rows }, Spalte { $columns }.
cli-race-lost = Wer nachzieht, gewinnt: Für den Anfang gibt es keinen Gewinnzug.
cli-practice-start =
    Seed { $seed }. Die Karten werden nach { $order ->
        [suit] Farbe
       *[rank] Wert
    } verglichen. Mit q hörst du auf.
cli-practice-right = Richtig.
cli-practice-wrong = Falsch.
cli-practice-score = { $right } von { $answered } richtig.
