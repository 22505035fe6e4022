view-after-the-end = `after` ist { $after }, aber die Ereignisse des Spiels enden bei { $events }.
view-needs-hand = `as` braucht die Handkarten von { $player }, und die nennt dieses Protokoll nicht.
view-unknown-shown-card =
    { $viewer } hat gesehen, was { AND($players) } gezeigt { COUNT($players) ->
        [one] hat
       *[other] haben
    }, aber das Protokoll nennt es nicht, und mehrere Karten passen. Vielleicht wusste { $viewer } also mehr, als diese Ansicht zeigt. Ergänze { COUNT($players) ->
        [one] die Karte
       *[other] die Karten
    } im Ereignis.
odds-no-deal = Zum Spiel passt keine Verteilung.
odds-out-of-budget = Das Rechenbudget war aufgebraucht, bevor die Verteilungen gezählt oder Stichproben gezogen waren.
engines-disagree-on-status = SAT-Solver und Schlussfolgerung sind sich über den Status des Spiels uneinig. Das ist ein Fehler in Whodunit: Bitte melde das Spiel.
engines-disagree-on-hand-size = SAT-Solver und Schlussfolgerung sind sich uneinig, wie viele Karten { $player } haben kann. Das ist ein Fehler in Whodunit: Bitte melde das Spiel.
engines-disagree-on-cell =
    SAT-Solver und Schlussfolgerung sind sich uneinig, ob { $holder ->
        [envelope] der Umschlag
        [face_down] der verdeckte Stapel
       *[player] { $holder }
    } die Karte { $card } hat. Das ist ein Fehler in Whodunit: Bitte melde das Spiel.
too-many-claims = Es gibt { $count } Behauptungen; die Grenze liegt bei { $limit }.
findings-too-large = Die Ergebnisse überschreiten die Grenze von { $mebibytes } MiB. Sende weniger Behauptungen auf einmal.
