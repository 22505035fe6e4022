coach-wrong =
    { $count ->
        [one] 1 markering is fout.
       *[other] { $count } markeringen zijn fout.
    }
coach-unjustified =
    { $count ->
        [one] 1 markering kan kloppen, maar is nog niet bewezen.
       *[other] { $count } markeringen kunnen kloppen, maar zijn nog niet bewezen.
    }
coach-no-mistake = Geen enkele markering is fout.
coach-solved = Je hebt de zaak opgelost.
coach-more-to-find = Er valt nog meer te vinden.
coach-nothing-to-find = Er valt nu niets meer te vinden.
coach-out-of-budget = De coach kon niet bepalen of er nog meer te vinden valt.
coach-contradictory = Geen enkele verdeling past bij dit verslag, dus de markeringen zijn niet na te kijken. Verbeter eerst het verslag.
coach-marks-clash =
    { $holder ->
        [envelope] { $card } is bij de envelop zowel aangevinkt als doorgestreept. Houd één van de markeringen.
        [face_down] { $card } is bij de gedekte stapel zowel aangevinkt als doorgestreept. Houd één van de markeringen.
       *[player] { $card } is bij { $holder } zowel aangevinkt als doorgestreept. Houd één van de markeringen.
    }
coach-too-many-marks = Er zijn { NUMBER($count) } markeringen; de limiet is { NUMBER($limit) }.

hint-look-at-turns =
    { COUNT($turns) ->
        [one] Kijk naar beurt { AND($turns) }.
       *[other] Kijk naar de beurten { AND($turns) }.
    }
hint-look-at-holder =
    { $holder ->
        [envelope] Kijk naar je markeringen bij de envelop.
        [face_down] Kijk naar je markeringen bij de gedekte stapel.
       *[player] Kijk naar je markeringen bij { $holder }.
    }
hint-look-at-cards = Kijk naar je markeringen bij { AND($cards) }.

hint-event = Markeer wat er letterlijk staat. Wie een kaart toont, heeft die, en wie past, heeft geen van de genoemde kaarten.
hint-last-candidate = Wie iets toont, heeft een van de genoemde kaarten. Zijn ze bij die speler op één na weggestreept, dan is het die ene.
hint-last-holder = Elke kaart is ergens. Zijn alle plekken op één na weggestreept, dan is de kaart daar.
hint-envelope-full = Weet je wat er van een soort in de envelop zit, streep dan de andere kaarten van die soort weg.
hint-hand-full = Ken je alle kaarten van een hand, streep daar dan alle andere kaarten weg.
hint-envelope-just-enough = In de envelop zit iets van elke soort. Zijn er van een soort net genoeg kaarten over, dan zitten die erin.
hint-hand-just-enough = Tel de hand. Zijn er net genoeg kaarten over om die te vullen, dan zitten ze er allemaal in.
hint-wrong-accusation = Een foute beschuldiging noemt minstens één kaart die niet in de envelop zit.
hint-answers-fill = Antwoorden zonder gemeenschappelijke kaart hebben elk een plek in de hand nodig. Is die daarmee vol, dan is er geen ruimte voor andere kaarten.
hint-cards-fill = Zoek kaarten die maar op een paar plekken kunnen zijn. Vullen ze die plekken, dan past daar geen andere kaart meer.
hint-cards-taken = Zoek antwoorden of plekken die een paar kaarten moeten delen. Hebben ze die allemaal nodig, dan heeft niemand anders er een.
hint-count-met = Heb je zoveel kaarten gevonden als een telling toelaat, streep dan de andere kaarten van die telling weg.
hint-count-just-enough = Zijn er net genoeg kaarten over om aan een telling te komen, dan horen ze er allemaal bij.
hint-counts-compared = Vergelijk de tellingen over één hand met elkaar en met het aantal kaarten in die hand. De kaarten waarin ze verschillen, moeten het verschil verklaren.
hint-counts-shared = Elke kaart is op één plek. Tel op hoeveel de anderen van bepaalde kaarten hebben, en kijk wat er overblijft.
hint-cases = Probeer een geval: neem aan waar { OR($cards) } wel of niet is, en volg de regels tot er iets botst.

mystery-players = Een puzzel heeft 2 tot en met { $limit } spelers, niet { $players }.
mystery-too-few-cards = Deze kaartenset is te klein om { $players } spelers elk een hand te geven.
mystery-out-of-budget = Het rekenbudget was op voordat er een puzzel was gevonden.
mystery-none = Voor deze kaartenset en { $players } spelers is geen korte puzzel van het niveau ‘{ $level }’ gevonden. Probeer een ander niveau, een ander aantal spelers of een grotere set.

solution-not-known = De oplossing is niet bekend.
solution-known-part = De envelop bevat { AND($cards) }.
solution-open-part = Uit de categorie { category-name } kunnen nog in de envelop zitten: { LIST($cards) }.
