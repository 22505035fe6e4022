app-puzzles = Puzzels
app-puzzles-intro = Elke puzzel bestaat uit een paar beurten van een spel. Er is precies één oplossing, en je hebt elke beurt nodig.
app-puzzles-edition = Editie
app-puzzles-yours = Je puzzels ({ $count } opgelost)
app-puzzle-today = Puzzel van de dag
app-puzzle-today-hint = Elke dag een nieuwe zaak, met hints
app-puzzle-all = Meer puzzels
app-puzzle-level =
    { $level ->
        [basic] Makkelijk
        [counting] Gemiddeld
       *[cases] Moeilijk
    }
app-puzzle-level-hint =
    { $level ->
        [basic] Eén aanwijzing of kaart tegelijk
        [counting] Tel meerdere antwoorden bij elkaar
       *[cases] Neem iets aan en sluit het uit
    }
app-puzzle-numbered = { $level }, nr. { $number }
app-puzzle-of-day = Puzzel, { $date }
app-puzzle-solved = Opgelost
app-puzzle-begun = Begonnen
app-puzzle-bad-link = Deze link hoort niet bij een puzzel. Controleer of hij helemaal is gekopieerd.

app-puzzle-case = Zaak
app-puzzle-question = Wat zit er in de envelop?
app-puzzle-task =
    { $cards ->
        [one] Jij bent { $player } en speelt met { AND($rivals) }. Iedereen heeft 1 kaart.
       *[other] Jij bent { $player } en speelt met { AND($rivals) }. Iedereen heeft { $cards } kaarten.
    }
app-puzzle-one-of-each = De envelop bevat van elke soort één kaart.
app-puzzle-hidden =
    { $count ->
        [one] De envelop bevat 1 kaart.
       *[other] De envelop bevat { $count } kaarten.
    }
app-puzzle-face-up = Open op tafel, dus uit het spel: { $cards }.
app-puzzle-first-answers = Er wordt geantwoord in de volgorde { LIST($players) }, te beginnen na de vrager. Wie aan bod komt voordat iemand een kaart toont, heeft geen van de kaarten.
app-puzzle-everyone-answers = Iedereen antwoordt op elke verdenking. Wie past, heeft geen van de kaarten.
app-puzzle-your-cards = Je kaarten
app-puzzle-to-sheet = Puzzel het uit op het blad
app-puzzle-clues = Beurten
app-puzzle-previous-clue = Vorige beurt
app-puzzle-next-clue = Volgende beurt
app-puzzle-your-accusation = Je beschuldiging
app-puzzle-ticked = Je hebt { AND($cards) } aangevinkt.
app-puzzle-accuse = Beschuldig
app-puzzle-wrong = Dat is niet de oplossing. Kijk je blad na of vraag een hint.
app-puzzle-closed = Zaak gesloten
app-puzzle-you-solved-it = Je hebt de zaak opgelost
app-puzzle-next = Volgende puzzel
app-puzzle-reasoning = Bekijk de redenering
app-puzzle-share = Deze puzzel delen
app-puzzle-share-note = Deze link opent dezelfde puzzel, zonder jouw markeringen.
app-puzzle-restart = Begin opnieuw
app-puzzle-restart-question = Opnieuw beginnen met deze puzzel?
app-puzzle-restart-erases = Je markeringen worden gewist en de puzzel telt als onopgelost.

app-print = Afdrukken
app-print-puzzle = Deze puzzel afdrukken
app-print-puzzle-note = Op de eerste pagina staat de puzzel, op de tweede de oplossing. Die is hier wazig, maar op papier niet.
app-print-your-cards = Je kaarten: { LIST($cards) }.
app-print-play-online = Speel met hints: { $link }
app-print-solution-of = Oplossing: { $puzzle }
app-print-envelope-holds = De envelop bevat { AND($cards) }.
app-print-sheets = Lege bladen afdrukken
app-print-sheets-title = Lege bladen
app-print-players = Spelers
app-print-player = Speler { $number }
app-print-sheets-note = Laat een naam leeg om die met de hand in te vullen. Bladen per pagina: { $copies }.
