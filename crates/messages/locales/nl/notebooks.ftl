notebook-step-insert = Beurt { $number } terugzetten: { $event }
notebook-step-correct = Beurt { $number } wijzigen in: { $event }
notebook-step-remove = Beurt { $number } verwijderen: { $event }
notebook-step-setup =
    { $direction ->
        [undo] Terug naar de eerdere opzet
       *[redo] Weer naar de latere opzet
    }
notebook-step-replace =
    { $direction ->
        [undo]
            { $turns ->
                [one] Terug naar het eerdere spel, met 1 beurt
               *[other] Terug naar het eerdere spel, met { $turns } beurten
            }
       *[redo]
            { $turns ->
                [one] Weer naar het latere spel, met 1 beurt
               *[other] Weer naar het latere spel, met { $turns } beurten
            }
    }

notebook-nothing-to-undo = Er is niets om ongedaan te maken.
notebook-nothing-to-redo = Er is niets om opnieuw uit te voeren.
notebook-no-such-event = Er is geen gebeurtenis { $number }: het notitieboek heeft er { $count }, geteld vanaf 1.
notebook-event-no-longer-fits = Gebeurtenis { $number } zou niet meer kloppen: { $problem }
notebook-turn-gone = Die beurt is intussen gewijzigd of verwijderd.
notebook-setup-has-events = Een opzet heeft geen `events`. Laat ze weg om die van het notitieboek te houden, of vervang het hele spel.
notebook-stale-base = Het notitieboek is niet het spel in `base`. Lees wat er is gewijzigd en probeer het opnieuw.
notebook-revision-required = Nummers van gebeurtenissen kunnen veranderen, dus deze wijziging vereist If-Match met de revisie die je zag.
notebook-read-only = Met dit token kun je het notitieboek alleen bekijken.
notebook-link-revoked = De eigenaar heeft deze link ingetrokken. Vraag om de nieuwe.
saved-by-newer-version = Dit spel is opgeslagen door een nieuwere versie van Whodunit

renamed-unknown-old-name = In `renamed`, bij de oude namen: { $problem }
renamed-unknown-new-name = In `renamed`, bij de nieuwe namen: { $problem }
renamed-twice = { $name } wordt twee keer hernoemd.
renamed-to-same-name = { $first } en { $second } kunnen niet allebei { $name } gaan heten.
renamed-name-missing = { $name } ontbreekt in de nieuwe opzet. Heeft { $name } een nieuwe naam, geef die dan op in `renamed.{ $field }`.
renamed-name-taken = De naam { $taken } is naar { $taker } gegaan. Heeft { $name } een nieuwe naam, geef die dan op in `renamed.{ $field }`.

dispute-setups-differ = De opzet verschilt. De beurten van beide kopieën blijven bewaard onder de opzet die je kiest.
dispute-cannot-merge = De twee kopieën zijn niet samen te voegen tot één spel. De kopie die je kiest, vervangt de andere.
dispute-no-common-version = De server is wijzigingen kwijt die dit apparaat had, misschien doordat er een back-up is teruggezet.
dispute-logged-differently = Beurt { $number } is ook op een ander apparaat genoteerd, maar anders.
dispute-changed-twice = Beurt { $number } is ook op een ander apparaat gewijzigd.
dispute-changed-and-removed = Beurt { $number } is hier gewijzigd en op een ander apparaat verwijderd.
dispute-removed-and-changed = Een beurt die hier is verwijderd, is op een ander apparaat gewijzigd.
