questions-too-many = De limiet is { $limit } vragen tegelijk. Een andere seed geeft andere vragen.
questions-out-of-budget = Het budget was op na { NUMBER($given) } van de { NUMBER($wanted) } vragen. Vraag er hoogstens zoveel: een andere seed geeft andere vragen.
questions-rare =
    Het budget was op na { NUMBER($given) } van { NUMBER($wanted) } { $wanted ->
        [one] vraag
       *[other] vragen
    }. In dit spel zijn vragen van niveau { $level } met { $range ->
        [open] { $fewest } of meer stappen
        [exact] { $fewest ->
            [one] 1 stap
           *[other] { $fewest } stappen
        }
       *[between] { $fewest } tot { $most } stappen
    } zeldzaam of ze bestaan niet (geprobeerde spellen: { NUMBER($games) }). Vraag er minder, of wijzig het niveau, het aantal stappen of het spel.
questions-too-long = De prompts overschrijden de limiet van { $mebibytes } MiB na { NUMBER($given) } vragen. Vraag er hoogstens zoveel: een andere seed geeft andere vragen.
questions-step-range = Geen enkel bewijs heeft minstens { $fewest } en hoogstens { $most } stappen.
questions-not-in-puzzles = De optie `{ $option }` geldt niet voor vragen naar een oplossing.
questions-name-count = Voor { $players } spelers zijn { $players } namen nodig, niet { $named }.
grade-unknown-verdict = Geen enkele vraag heeft het oordeel ‘{ $verdict }’.
grade-no-game = Het veld `game` ontbreekt; dat is nodig bij een antwoord met `solution` of `cite`.
grade-out-of-budget = Het budget raakte op tijdens het controleren van de stappen. Stuur minder antwoorden tegelijk.
grade-partial-solution = Een oplossing noemt elke kaart in de envelop.
grade-no-answers = Er zijn geen antwoorden om te beoordelen.

simulation-player-count = Een spel heeft 2 tot { $limit } spelers, niet { $players }.
simulation-unknown-bot = Er is geen bot ‘{ $name }’: de bots zijn { LIST($bots) }.

environment-no-agent = Op elke plaats zit een bot. Laat er een over voor een agent.
environment-no-seat = Er is geen plaats { $seat }.
environment-action-range = Acties lopen van 0 tot en met { $last }.
environment-action-illegal = Actie { $number } ({ $name }) is nu niet mogelijk.
environment-not-a-move = ‘{ $line }’ is geen zet. Eindig met een regel als ‘pass’.
environment-name-cards = Noem van elke categorie één kaart, en verder niets.
environment-name-card = Toon één kaart en noem verder niets.
reply-denied = De woorden vóór het antwoord ontkennen of betwijfelen het. Geef het antwoord in een eigen zin.
