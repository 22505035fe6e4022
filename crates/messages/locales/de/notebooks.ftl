notebook-step-insert = Zug { $number } wieder einfügen: { $event }
notebook-step-correct = Zug { $number } ändern in: { $event }
notebook-step-remove = Zug { $number } entfernen: { $event }
notebook-step-setup =
    Zurück zum { $direction ->
        [undo] früheren
       *[redo] späteren
    } Spielaufbau
notebook-step-replace =
    Zurück zum { $direction ->
        [undo] früheren
       *[redo] späteren
    } Spiel mit { $turns ->
        [one] 1 Zug
       *[other] { $turns } Zügen
    }
notebook-nothing-to-undo = Es gibt nichts rückgängig zu machen.
notebook-nothing-to-redo = Es gibt nichts wiederherzustellen.
notebook-no-such-event = Es gibt kein Ereignis { $number }: Das Notizbuch hat { $count }, gezählt ab 1.
notebook-event-no-longer-fits = Ereignis { $number } ergäbe keinen Sinn mehr: { $problem }
notebook-turn-gone = Dieser Zug wurde inzwischen geändert oder entfernt.
notebook-setup-has-events = Ein Spielaufbau hat keine `events`. Lass sie weg, um die des Notizbuchs zu behalten, oder ersetze das ganze Spiel.
notebook-stale-base = Das Notizbuch ist nicht das Spiel in `base`. Lies, was sich geändert hat, und versuch es noch einmal.
notebook-revision-required = Ereignisnummern können sich ändern, daher braucht dieser Schreibzugriff If-Match mit der Revision, die du gesehen hast.
notebook-read-only = Mit diesem Token lässt sich das Notizbuch nur ansehen.
notebook-link-revoked = Dieser Link wurde widerrufen. Frag nach dem neuen.
saved-by-newer-version = Dieses Spiel wurde mit einer neueren Version von Whodunit gespeichert
renamed-unknown-old-name = In `renamed`, bei den alten Namen: { $problem }
renamed-unknown-new-name = In `renamed`, bei den neuen Namen: { $problem }
renamed-twice = { $name } wird zweimal umbenannt.
renamed-to-same-name = { $first } und { $second } können nicht beide in { $name } umbenannt werden.
renamed-name-missing = Im neuen Spielaufbau fehlt { $name }. Falls { $name } jetzt anders heißt, gib den Namen in `renamed.{ $field }` an.
renamed-name-taken = Der Name { $taken } ist an { $taker } gegangen. Falls { $name } jetzt anders heißt, gib den Namen in `renamed.{ $field }` an.
dispute-setups-differ = Der Spielaufbau stimmt nicht überein. Die Züge beider Kopien bleiben mit dem Aufbau erhalten, den du wählst.
dispute-cannot-merge = Die beiden Kopien lassen sich nicht zu einem Spiel vereinen. Die gewählte ersetzt die andere.
dispute-no-common-version = Der Server hat Änderungen verloren, die dieses Gerät hatte, vielleicht durch das Einspielen einer Sicherung.
dispute-logged-differently = Zug { $number } wurde auch auf einem anderen Gerät eingetragen, aber anders.
dispute-changed-twice = Zug { $number } wurde auch auf einem anderen Gerät geändert.
dispute-changed-and-removed = Zug { $number } wurde hier geändert und auf einem anderen Gerät entfernt.
dispute-removed-and-changed = Ein hier entfernter Zug wurde auf einem anderen Gerät geändert.
