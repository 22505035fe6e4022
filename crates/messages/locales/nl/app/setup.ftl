app-setup-new = Nieuw notitieboek
app-setup-change = Opzet wijzigen
app-setup-restored = Dit is de opzet zoals je die achterliet.
app-setup-start-over = Begin opnieuw
app-setup-table = De tafel
app-setup-open = Start het onderzoek
app-setup-save = Opslaan
app-setup-show = Bekijk

app-setup-ready = Alles staat klaar.
app-setup-checking = Controleren…
app-setup-tap-cards =
    { $count ->
        [one] Tik { $count } kaart aan.
       *[other] Tik { $count } kaarten aan.
    }
app-setup-tap-more =
    { $count ->
        [one] Tik nog { $count } kaart aan.
       *[other] Tik nog { $count } kaarten aan.
    }
app-setup-tap-face-up =
    { $count ->
        [one] Tik nog { $count } open kaart aan.
       *[other] Tik nog { $count } open kaarten aan.
    }
app-setup-merged = Een ander apparaat heeft de opzet gewijzigd. Die wijzigingen staan nu in dit formulier. Controleer het en sla opnieuw op.
app-setup-overruled = Een ander apparaat heeft hetzelfde deel van de opzet gewijzigd. Het formulier toont nu die versie. Voer je wijzigingen opnieuw in als je ze nog wilt.

app-setup-seats = Volgorde aan tafel en aantal kaarten
app-setup-me = Ik
app-setup-player = Speler { $number }
app-setup-seat-is-me = Ik zit op plaats { $number }
app-setup-seat-name = Naam op plaats { $number }
app-setup-hand-size = Aantal kaarten: { $name }
app-setup-move-up = Zet { $name } hoger
app-setup-remove = Verwijder { $name }
app-setup-add-player = Speler toevoegen
app-setup-sizes-open = Ik weet niet wie meer kaarten heeft
app-setup-player-named =
    { COUNT($turns) ->
        [one] { $name } komt voor in beurt { AND($turns) }.
       *[other] { $name } komt voor in beurten als { AND($turns) }.
    } Voeg deze speler weer toe. Is die naar huis, noteer dat dan met ‘Stopt’.

app-setup-hand = Je kaarten
app-setup-hand-count = { $count } van { OR($sizes) }
app-setup-onlooker = Je hebt geen plaats, dus dit wordt het notitieboek van een toeschouwer. Tik op het nummer van een plaats om daar te gaan zitten.
app-setup-too-many =
    { $count ->
        [one] { $count } kaart te veel. Haal er een weg of pas je aantal kaarten aan.
       *[other] { $count } kaarten te veel. Haal er een paar weg of pas je aantal kaarten aan.
    }
app-setup-no-deal = Geen enkele verdeling past bij deze kaarten. { $why }

app-setup-rules = Huisregels en overgebleven kaarten
app-setup-answering = Wie toont een kaart
app-setup-answering-first = De eerste die dat kan
app-setup-answering-everyone = Iedereen die dat kan
app-setup-asking = Wie krijgt de vraag
app-setup-asking-in-order = Iedereen op volgorde
app-setup-asking-anyone = De vrager kiest iemand
app-setup-direction = Speelrichting
app-setup-clockwise = Van boven naar onder in de lijst
app-setup-counterclockwise = Omhoog (tegen de klok in)
app-setup-question = Een vraag noemt
app-setup-one-of-each = Van elke soort één kaart
app-setup-any-two = Twee willekeurige kaarten
app-setup-face-down = Gedekt weggelegde kaarten (4 bij twee spelers)
app-setup-peek = Als niemand antwoordt, bekijkt de vrager een gedekte kaart
app-setup-face-up = Kaarten die open liggen

app-setup-edition = Editie
app-setup-your-decks = Je kaartensets
app-setup-your-language = In jouw taal
app-setup-other-languages = In andere talen
app-edition-of-year = Editie { $year } (Engels)
app-edition-title =
    { $id ->
        [classic] Klassiek (VS)
        [classic-uk] Klassiek (VK)
        [harry-potter] Harry Potter (Zweinstein-bord)
        [harry-potter-floo] Harry Potter (later bord)
       *[other] { $title }
    }
app-setup-custom = Eigen kaartenset
app-setup-copy = Opnieuw beginnen met
app-setup-copy-choose = Kies kaarten om te kopiëren
app-setup-add-category = Categorie toevoegen
app-setup-category = Categorie
app-setup-category-name = Naam van categorie { $number }
app-setup-category-remove = Verwijder categorie { $number }
app-setup-cards = Kaarten, één per regel
app-setup-role = Deze kaarten zijn
app-setup-role-none = Iets anders
app-setup-role-suspect = Verdachten
app-setup-role-room = Kamers om naartoe te lopen
app-setup-hidden = Hoeveel ervan in de envelop zitten
app-setup-aliases = Andere namen, voor geschreven notities
app-setup-aliases-of = Andere namen voor { $card }
app-setup-add-group = Groep kaarten toevoegen om te tellen
app-setup-group = Groep
app-setup-group-name = Naam van groep { $number }
app-setup-group-remove = Verwijder groep { $number }
app-setup-group-cards = Kaarten van de groep, één per regel
app-setup-deck-name = Naam van deze set
app-setup-deck-name-hint = Geef de set een naam
app-setup-deck-keep = Bewaren
app-setup-deck-update = Bijwerken
app-setup-deck-forget = Vergeet { $title }
app-setup-deck-kept = ‘{ $title }’ is op dit apparaat opgeslagen.
app-setup-becomes = { $card } wordt
app-setup-not-in-deck = Niet in de set
app-setup-card-named =
    { COUNT($turns) ->
        [one] { $name } komt voor in beurt { AND($turns) }.
       *[other] { $name } komt voor in beurten als { AND($turns) }.
    } Zet de kaart terug of kies de nieuwe naam.
app-setup-needs-name = Categorie { $number } heeft nog geen naam.
app-setup-needs-cards = Categorie { $number } heeft nog geen kaarten.
app-setup-one-card = Categorie { $number } heeft maar één kaart.
app-setup-group-incomplete = Groep { $number } heeft een naam en kaarten nodig.
app-setup-counts-as-one = ‘{ $list }’ telt als één kaart.
app-setup-split = Splitsen
