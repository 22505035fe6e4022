app-pad-does-what = Doet wat
app-pad-who = Wie
app-pad-what-learnt = Wat je te weten kwam
app-pad-kind =
    { $kind ->
        [count] Vraagt
        [accusation] Beschuldigt
        [fact] Gezien
        [leaves] Stopt
       *[suggestion] Verdenkt
    }
app-pad-no-question = Geen vraag
app-pad-turn-of = Aan de beurt: { $player }
app-pad-who-caption =
    { $kind ->
        [accusation] Door wie?
        [fact] Van wie?
        [leaves] Wie stopt?
       *[suggestion] Wie vraagt?
    }
app-pad-envelope = Envelop
app-pad-face-down = Gedekt
app-pad-fact =
    { $fact ->
        [lacks] Heeft niet
        [has_one_of] Heeft een van
        [count] Aantal
       *[has] Heeft
    }

app-pad-categories = Categorieën
app-pad-forgot = Kaart vergeten
app-pad-change = Wijzig { $card }
app-pad-clear = Wis deze beurt

app-pad-who-showed = Wie toonde een kaart?
app-pad-who-showed-group = Wie een kaart toonde
app-pad-nobody = Niemand
app-pad-which-mine = Welke kaart toonde je?
app-pad-which-theirs = Welke kaart toonde { $player }?
app-pad-which-group = Welke kaart is getoond
app-pad-not-seen = Niet gezien
app-pad-tap-showers = Tik op iedereen die een kaart toonde
app-pad-tap-shown = Tik op elke kaart die je te zien kreeg
app-pad-rest-passed = De rest paste
app-pad-all-passed = Iedereen paste
app-pad-answer-of = Antwoord van { $player }
app-pad-card-of = Kaart van { $player }
app-pad-said =
    { $said ->
        [passed] Paste
        [unasked] Niet gevraagd
       *[showed] Toonde
    }
app-pad-not-mine = Het was niet mijn vraag
app-pad-more-detail = Meer details
app-pad-less-detail = Minder details
app-pad-show = Toon { $card }.
app-pad-show-if-asked = Komt de vraag bij jou, toon dan { $card }.
app-pad-tip = Noteer de vragen van alle spelers, niet alleen die van jou. Ook wie moest passen, is van belang.
app-pad-was-it-right = Was de beschuldiging goed?
app-pad-outcome = Uitkomst
app-pad-you-are-out = Je bent dan af, maar toont nog wel kaarten.
app-pad-is-out = { $player } is dan af, maar toont nog wel kaarten.
app-pad-log = Noteer
app-pad-save = Opslaan

app-pad-asked = Aan wie?
app-pad-how-many = Hoeveel?
app-pad-handed-over = Kaarten die je zag
app-pad-by-cards = Kies losse kaarten
app-pad-by-groups = Kies per soort
app-pad-bound-label = Soort telling
app-pad-bound =
    { $bound ->
        [least] Minstens
        [most] Hoogstens
       *[exactly] Precies
    }

app-pad-look-mine = Niemand antwoordde, dus bekijk een gedekte kaart. Welke is het?
app-pad-look-theirs = Welke gedekte kaart zag je?
app-pad-may-look = { $player } mag een gedekte kaart bekijken.
app-pad-look-seen = Ik zag die ook
app-pad-look-skip = Sla over

app-pad-begin = Tik op de kaarten, dan op wie antwoordde.
app-pad-begin-count = Kies de speler, de kaarten en het aantal.
app-pad-logged =
    { $marks ->
        [0] Beurt { $number } genoteerd
        [one] Beurt { $number }: { $marks } vakje ingevuld
       *[other] Beurt { $number }: { $marks } vakjes ingevuld
    }
app-pad-not-logged = Nog niet genoteerd
app-pad-all-gone = Iedereen is gestopt.
app-pad-need-who =
    { $kind ->
        [accusation] Tik op wie beschuldigt
        [fact] Kies van wie je kaarten zag
        [leaves] Tik op wie stopt
       *[suggestion] Tik op wie vraagt
    }
app-pad-need-cards =
    { $count ->
        [one] Tik nog { $count } kaart aan
       *[other] Tik nog { $count } kaarten aan
    }
app-pad-need-card = Tik op de kaart
app-pad-need-fact =
    { $fact ->
        [has] Tik op de kaart
       *[other] Tik op de kaarten
    }
app-pad-need-hand = Tik op de kaarten van { $player }: { $count } van { OR($sizes) }
app-pad-need-outcome = Tik op Fout of Goed
app-pad-need-shower = Tik op wie een kaart toonde
app-pad-need-my-card = Tik op de kaart die je toonde
app-pad-need-their-card = Tik op de kaart die { $player } toonde
app-pad-need-answers = Nog geen antwoord van { AND($players) }
app-pad-need-asked = Tik op wie de vraag krijgt
app-pad-need-counted = Tik aan waarnaar wordt gevraagd
app-pad-need-number = Tik op het aantal
app-pad-need-my-number = Tik op het aantal: je hebt er { $count }

app-pad-correct = Beurt { $number } verbeteren
app-pad-insert = Invoegen vóór beurt { $number }
app-pad-delete = Verwijder beurt
app-pad-more = Meer
app-pad-turn = Beurt { $number }
app-pad-insert-before = Hiervoor een beurt invoegen
app-pad-insert-before-why = Voor een beurt die je hebt gemist.
app-pad-leave-out = Voorlopig niet meetellen
app-pad-leave-out-why = Voor een beurt waarover je twijfelt. Die blijft in de lijst, maar telt niet mee op het blad.
app-pad-use-again = Weer meetellen
app-pad-use-again-why = Deze beurt telt nu niet mee op het blad.
