app-table-title = Tisch
app-table-game = Spiel { $game }
app-table-play = Spielen
app-table-review = Analyse
app-table-ok = OK
app-table-your-turn = Du bist dran
app-table-your-move = Du bist dran
app-table-show-a-card = Zeig { $player } eine Karte
app-table-you-rolled = Du hast eine { $roll } gewürfelt
app-table-ask-in = { $room }: dein Verdacht
app-table-accuse-or-end = Anklagen oder Zug beenden
app-table-make-accusation = Erhebe deine Anklage
app-table-waiting-for = Warten auf { $player }
app-table-rolled = { $player } hat eine { $roll } gewürfelt
app-table-thinking = { $player } überlegt
app-table-sending = Wird gesendet …
app-table-order = Reihenfolge
app-table-your-hand = Deine Karten
app-table-face-up = Offen
app-table-face-down = Verdeckt
app-table-since-your-turn = Seit deinem letzten Zug
app-table-last-round = Die letzte Runde
app-table-summoned = Du wurdest in den Raum { $room } gerufen und darfst dort fragen, ohne zu ziehen.
app-table-watching = Du schaust zu und siehst nur, was alle sehen.
app-table-you-are-out = Du kommst nicht mehr dran, antwortest aber weiter.
app-table-skip = Zum Ende springen
app-table-your-time = Deine Restzeit
app-table-time-of = Restzeit für { $player }
app-table-suggest = Verdacht
app-table-accuse = Anklage
app-table-end-turn = Zug beenden
app-table-roll = Würfeln
app-table-passage = Geheimgang
app-table-ask-here = Hier fragen
app-table-go = Los
app-table-where-to = Wohin
app-table-your-pawn = Deine Figur ist { $suspect }.
app-table-pawns-at-start = Die Figuren stehen auf ihren Startfeldern.
app-table-you-moved =
    { $how ->
       *[walk] Du hast eine { $roll } gewürfelt und den Raum { $room } betreten.
        [corridor] Du hast eine { $roll } gewürfelt und bist den Flur entlanggegangen.
        [shut_in] Du hast eine { $roll } gewürfelt, konntest aber nicht ziehen.
        [passage] Du hast den Geheimgang in den Raum { $room } genommen.
        [summons] Du wurdest in den Raum { $room } gerufen.
        [aside] Deine Figur stand im Weg und wurde in den Raum { $room } gestellt.
    }
app-table-moved =
    { $how ->
       *[walk] { $player } hat eine { $roll } gewürfelt und den Raum { $room } betreten.
        [corridor] { $player } hat eine { $roll } gewürfelt und ist den Flur entlanggegangen.
        [shut_in] { $player } hat eine { $roll } gewürfelt, konnte aber nicht ziehen.
        [passage] { $player } hat den Geheimgang in den Raum { $room } genommen.
        [summons] { $player } wurde in den Raum { $room } gerufen.
        [aside] { $player } stand im Weg und wurde in den Raum { $room } gestellt.
    }
app-table-you-suggest = Du verdächtigst { $cards }.
app-table-suggests = { $player } verdächtigt { $cards }.
app-table-you-suggested = Dein Verdacht war: { $cards }.
app-table-show-card = { $card } zeigen
app-table-tap-to-show =
    { $count ->
        [one] Tippe die Karte an, um sie zu zeigen.
       *[other] Tippe die Karte an, die du zeigen willst.
    }
app-table-best-to-show = Zeig am besten { $card }.
app-table-shows-you = { $player } zeigt dir
app-table-you-look = Du siehst dir eine verdeckte Karte an
app-table-nobody-shows = Niemand kann dir eine Karte zeigen.
app-table-advised-move = Empfohlener Zug
app-table-pick = Wählen
app-table-pick-these = Diese Karten wählen
app-table-do-it = Ausführen
app-table-risk-it = Riskieren
app-table-accuse-title = { $cards } anklagen?
app-table-accuse-stakes = Liegst du richtig, gewinnst du. Wenn nicht, scheidest du aus.
app-table-accuse-uncertain = Das ist nicht sicher. Liegst du richtig, gewinnst du. Wenn nicht, scheidest du aus.
app-table-accuse-anyway = Trotzdem anklagen
app-table-accuse-too-late = Das Spiel ist schon weiter. Niemand wurde angeklagt.
app-table-ruled-out = Dein Bogen schließt das aus.
app-table-not-together =
    { COUNT($turns) ->
        [0] Diese Karten können
        [one] Wegen Zug { AND($turns) } können diese Karten
       *[other] Wegen der Züge { AND($turns) } können diese Karten
    } nicht alle im Umschlag liegen.
app-table-accused-before = Diese Anklage gab es schon, und sie war falsch.
app-table-card-is-yours = Du hast { $card } selbst.
app-table-card-held = { $player } hat { $card }.
app-table-card-face-down = { $card } liegt verdeckt.
app-table-card-face-up = { $card } liegt offen.
app-table-card-cleared = { $card } liegt nicht im Umschlag.
app-table-you-crossed = Du hast { $card } beim Umschlag gestrichen.
app-table-you-ticked = Du hast { $card } bei { $player } abgehakt.
app-table-you-ticked-face-down = Du hast { $card } beim verdeckten Stapel abgehakt.
app-table-you-ticked-envelope = Du hast { $card } beim Umschlag abgehakt.
app-table-accused-wrongly = { $player } klagt an: { $cards }. Das ist falsch, { $player } scheidet aus.
app-table-you-accused-wrongly = Du klagst an: { $cards }. Das ist falsch, du scheidest aus.
app-table-case-closed = Fall gelöst
app-table-you-win = Du gewinnst
app-table-wins = { $player } gewinnt
app-table-accused-rightly = { $player } klagt an, und der Umschlag bestätigt es.
app-table-you-accused-rightly = Du klagst an, und der Umschlag gibt dir recht.
app-table-last-player = Nach unserer Hausregel gewinnt ohne Anklage, wer zuletzt übrig bleibt.
app-table-won =
    { $reason ->
       *[accusation] { $player } klagt { $cards } an und gewinnt.
        [last_player] { $player } gewinnt, weil alle anderen falsch angeklagt haben.
    }
app-table-games-won = Gewonnene Spiele
app-series-play-again = Noch einmal
app-series-go-to = Zu Spiel { $game }
app-series-spectator = Wenn ein weiteres Spiel beginnt, kannst du dabei zuschauen.
app-series-next =
    Spiel { $game } { $stage ->
       *[lobby] wird vorbereitet
        [playing] hat begonnen
        [asked] wartet auf deinen Zug
    }.
app-series-removed = Dieses Spiel wurde von diesem Gerät entfernt.
app-series-no-access = Die Analyse lässt sich nur auf Geräten öffnen, die bei diesem Spiel dabei waren.
app-table-reconnecting = Der Tisch ist nicht erreichbar. Die App versucht es weiter.
app-table-move-saved = Dein Zug ist gespeichert und wird gespielt, wenn du dann noch dran bist.
app-table-move-refused = Dein Zug wurde nicht gespielt.
app-table-unseated = Dein Platz wurde freigegeben, du schaust jetzt zu.
app-table-your-key-out = Zu deinem Platz gibt es einen noch unbenutzten Schlüssel.
app-table-key-out = Zum Platz von { $player } gibt es einen noch unbenutzten Schlüssel.
app-table-bot-plays-for-you = Ein Bot spielt für dich.
app-table-take-over = Übernehmen
app-table-absent =
    { $player } ist { $status ->
        [away] abwesend
       *[disconnected] nicht verbunden
    }.
app-table-no-seat-here = Dieses Gerät hat keinen Platz an diesem Tisch. Bitte den Gastgeber um den Einladungslink.
app-table-closed = Du kannst diesen Tisch nicht mehr öffnen
app-table-gone =
    { $code ->
        [game_not_found] Dieses Spiel wurde gelöscht.
        [token_revoked] Dein Platz wurde an ein anderes Gerät übergeben. Wenn du das nicht warst, bitte den Gastgeber, ihn dir zurückzugeben.
       *[other] Dieses Spiel wurde gelöscht, oder dein Platz ist jetzt auf einem anderen Gerät.
    }
app-table-review-stays = Die Analyse bleibt auf diesem Gerät.
app-table-remove = Von diesem Gerät entfernen
app-reaction-title = Reagieren
app-reaction =
    { $reaction ->
       *[hello] Hallo!
        [hmm] Hmm …
        [aha] Aha!
        [oops] Hoppla!
        [well_played] Gut gespielt!
        [good_game] Schönes Spiel!
    }
app-table-these-rules = Regeln dieses Tisches
app-table-last-review = Analyse des letzten Spiels
app-table-save-record = Protokoll speichern
app-table-alerts-on = Melden, wenn ich dran bin
app-table-alerts-off = Nicht melden, wenn ich dran bin
app-table-allow-notifications = Mitteilungen erlauben
app-table-let-watch = Jemanden zuschauen lassen
app-table-watchers-see = Wer zuschaut, sieht keine geheimen Karten.
app-table-other-device = Auf anderem Gerät öffnen
app-table-link-acts-as-you = Wer diesen Link hat, kann an diesem Tisch in deinem Namen handeln.
app-table-link-shows-hand = Wer diesen Link hat, kann deine Karten sehen und an deiner Stelle spielen.
app-table-leave = Tisch verlassen
app-table-leave-question = Diesen Tisch verlassen?
app-table-leave-meaning =
    { $status ->
        [lobby] Dein Platz wird frei, und deine Siege werden gelöscht.
       *[playing] Ein Bot spielt dieses Spiel für dich zu Ende. Das nächste beginnt ohne dich.
        [finished] Das nächste Spiel beginnt ohne dich, und deine Siege werden gelöscht.
    }
app-table-leave-verb = Verlassen
app-table-delete = Löschen
app-table-delete-question = Diesen Tisch löschen?
app-table-delete-here = Das Spiel wird endgültig gelöscht.
app-table-delete-for-all = Das Spiel wird endgültig für alle gelöscht.
app-how-title = So wird gespielt
app-how-goal-title = Löse den Fall.
app-how-goal = Von jeder Art steckt eine Karte im Umschlag. Der Rest wird ausgeteilt.
app-how-move-title = Ziehe.
app-how-move = Würfle und geh in einen Raum oder nimm einen Geheimgang. Fragen darfst du nur nach dem Raum, den du betrittst.
app-how-suggest-title = Äußere einen Verdacht.
app-how-suggest = Nenne von jeder Art eine Karte. Wer reihum zuerst eine davon hat, zeigt dir heimlich eine.
app-how-note-title = Mach Notizen.
app-how-note = Was jemand auf der Hand hat, liegt nicht im Umschlag. Auch die Züge der anderen geben Hinweise.
app-how-accuse-title = Klage an.
app-how-accuse = Nenne in deinem Zug die Karten im Umschlag. Stimmt es, gewinnst du. Sonst scheidest du aus.
