text-more-bad-lines =
    { COUNT($lines) ->
        [one] { $problem } Ook regel { AND($lines) } is geweigerd.
       *[other] { $problem } Ook de regels { AND($lines) } zijn geweigerd.
    }
text-too-many-bad-lines = { $problem } Ook de regels { AND($lines) } zijn geweigerd, en daar is het lezen gestopt.

text-hint-event = Een gebeurtenis is een speler met ‘verdenkt’, ‘beschuldigt’, ‘heeft’, ‘heeft geen van’, ‘heeft minstens één van’, ‘heeft precies 2 van’ of ‘stopt met’; een opmerking begint met #.
text-hint-claim = Schrijf een bewering als ‘Ben heeft Touw’, ‘Ben heeft geen van Touw, Hal’, ‘Ben heeft minstens één van Touw, Hal’, ‘Ben heeft precies 2 van Pimpel, Touw, Hal’ of ‘oplossing is Pimpel, Touw, Hal’.
text-hint-answer = Bij een verdenking hoort een antwoord, op dezelfde of de volgende regel, zoals ‘: Cas toont’, ‘: Cas toont Touw’, ‘: niemand toont iets’ of ‘: Ben past, Cas toont’.
text-hint-accusation = Een beschuldiging eindigt op ‘: fout’ of ‘: goed’.
text-hint-note = Een gebeurtenis mag eindigen op (overgeslagen: Ben), (gezien door: Ana), (gevraagd door: Ana), (verder niemand gevraagd) of (genegeerd). Zet een naam met haakjes tussen aanhalingstekens.
text-hint-answer-cell = Schrijf wie een kaart toonde, of ‘niemand’. Laat de cel leeg als dat niet bekend is.
text-hint-player = Schrijf een van de spelers.
text-hint-players = Schrijf spelers, met komma’s ertussen.
text-hint-card = Schrijf één kaart.
text-hint-named-card = Schrijf een kaart, of ‘?’.

text-cannot-read = Kan ‘{ $text }’ niet lezen. { $hint }
text-cannot-read-from = Kan ‘{ $text }’ niet lezen vanaf ‘{ $word }’. { $hint }
text-ends-too-soon = Kan ‘{ $text }’ niet lezen: het houdt te vroeg op. { $hint }
text-hedge = Kan ‘{ $text }’ niet lezen: ‘{ $word }’ kan twijfel of ontkenning betekenen, en alleen wat zeker is telt. { $hint }
text-unbalanced-bracket = Kan ‘{ $text }’ niet lezen: er ontbreekt een haakje. Zet een naam met haakjes tussen aanhalingstekens.
text-bad-quote = Een naam tussen aanhalingstekens is niet afgesloten, of bevat een andere escape dan \", \\, \n, \t en \u0000.
text-struck-out = ‘{ $word }’ is doorgestreept. Dat kan betekenen dat het niet telt, of dat het is uitgesloten. Verwijder het, of zeg het in een regel als ‘Ben heeft geen Touw’. Zet een naam met zulke tekens tussen aanhalingstekens.
text-foreign-comment = Een opmerking begint met #, en een naam die zo begint, hoort tussen aanhalingstekens.
text-looks-like-json = Dit lijkt op JSON, maar dan mag er niets vóór de eerste accolade staan.
text-shorthand = ‘{ $text }’ lijkt op een verkorte notatie, en die wordt niet gelezen. Schrijf elke beurt uit, zoals ‘Ana verdenkt Pimpel, Touw, Hal: Cas toont Touw’ of ‘Ben verdenkt Pimpel, Touw, Hal: niemand toont iets’.
text-tick-grid = Dit lijkt op een raster van vinkjes en kruisjes. Dat wordt niet gelezen, want niet iedereen bedoelt er hetzelfde mee. Schrijf onder een regel als ‘Spelers: Ana, Ben, Cas’ wat je weet, in regels als ‘Ben heeft Touw’, ‘Ben heeft geen van Pimpel, Hal’ en ‘Cas heeft minstens één van Pimpel, Hal’.
text-who-is-me = Geef aan wie ‘{ $word }’ is, met een regel als ‘Ik: Ana’.
text-out-of-place = Dit antwoord of deze notitie past niet bij wat ervoor staat.
text-stray-pass = Er wacht geen verdenking op dit antwoord. Als { $player } geen verdenking uitsprak, schrijf dan ‘{ $player } slaat een beurt over’.

text-bracketed-cards = Haakjes om kaarten kunnen ‘allemaal’ betekenen, of ‘minstens één’. Schrijf ‘{ $player } heeft { LIST($cards) }’ of ‘{ $player } heeft minstens één van { LIST($cards) }’.
text-all-or-one = Deze lijst is op twee manieren te lezen. Schrijf voor alle kaarten ‘{ $player } heeft { LIST($cards) }’, en voor minstens één ‘{ $player } heeft minstens één van { LIST($cards) }’. Zet elk zo’n feit op een eigen regel.
text-none-or-not-all = Dit is op twee manieren te lezen: als geen van de kaarten, of als niet allemaal. Schrijf ‘{ $player } heeft geen van { LIST($cards) }’, of een regel als ‘{ $player } heeft geen Touw’ voor elke kaart die zeker is.
text-exactly-or-at-least = Dit kan precies { $number } betekenen, of minstens { $number }. Schrijf ‘{ $player } heeft precies { $number } van’ of ‘{ $player } heeft minstens { $number } van’, en dan de kaarten.
text-who-was-asked = In dit spel kan elke speler de vraag krijgen, dus dit kan over één speler gaan of over alle. Schrijf alleen wie paste, zoals ‘Ben past’, of anders ‘iedereen past’.
text-double-denial = ‘Maar niet’ na een ontkenning is op twee manieren te lezen. Schrijf één regel als ‘Ben heeft geen Touw’ en een tweede als ‘Ben heeft Hal’.
text-label-and-cards = ‘{ $label }:’ kan een deel van de oplossing geven, kaarten in een hand, of iets anders. Schrijf ‘envelop heeft { LIST($cards) }’, of zet al je kaarten op één regel na ‘Mijn kaarten:’. Is het alleen een opmerking, begin die dan met #.
text-player-and-cards = Dit kan een verdenking zijn, of zeggen welke kaarten { $player } wel of niet heeft. Schrijf ‘{ $player } verdenkt { LIST($cards) }: niemand toont iets’ met het juiste antwoord, ‘{ $player } heeft { LIST($cards) }’ of ‘{ $player } heeft geen van { LIST($cards) }’.
text-nobody-has = Dit kan alleen herhalen dat niemand een kaart toonde, of ook zeggen dat de vrager, { $asker }, er geen heeft. Laat het weg, of voeg ‘{ $asker } heeft geen van { LIST($cards) }’ toe.
text-room-after-move = Dit kan de kamer van de zet ervoor zijn, of die in de envelop. Laat het weg, of schrijf ‘envelop heeft { OR($cards) }’.
text-it-was = Dit kan gaan over de kaart die { $player } toonde of heeft, of over de envelop. Schrijf ‘{ $player } heeft { OR($cards) }’ of ‘envelop heeft { OR($cards) }’.
text-it-was-not = Dit kan gaan over de kaart die { $player } toonde of heeft, of over de envelop. Schrijf ‘{ $player } heeft minstens één van { LIST($others) }’ of ‘envelop heeft geen van { LIST($cards) }’.
text-it-was-named = Dit kan gaan over de vergeten kaart van de laatste verdenking, of over de envelop. Zet de kaart op de plek van het ‘?’, of schrijf ‘envelop heeft { OR($cards) }’ of ‘envelop heeft geen van { LIST($cards) }’.
text-it-was-wrong = Dit kan de kaart zijn waardoor de beschuldiging fout was, of een kaart in de envelop. Schrijf ‘envelop heeft geen van { LIST($cards) }’ of ‘envelop heeft { OR($cards) }’.
text-shown-card-or-asker = Dit kan betekenen dat { $player } de kaart { $card } toonde, of een kaart aan de speler { $asker }. Schrijf na de verdenking ‘: { $player } toont { $card }’ of ‘: { $player } toont’.
text-shown-card-or-viewer = Dit kan betekenen dat { $player } de kaart { $card } toonde, of een kaart aan de speler { $viewer }. Schrijf ‘{ $player } heeft { $card }’, of de verdenking die { $viewer } uitsprak, gevolgd door ‘: { $player } toont’.
text-answer-is-card-or-player = Dit kan betekenen dat de speler { $player } een kaart toonde, of dat iemand de kaart { $card } toonde. Schrijf ‘: { $player } toont’, of zeg wie toonde, zoals in ‘: Cas toont { $card }’.
text-card-or-next-player = { $name } kan de getoonde kaart zijn, of de volgende speler die antwoordt. Schrijf ‘Cas toont { $name }’ zonder komma, of eindig de zin na ‘Cas toont’.
text-not-shown-card-or-player = Dit kan alleen over de kaart { $name } gaan, of over de speler die vroeg. Schrijf ‘Cas heeft geen { $name }’, ‘Cas past’ of ‘niemand toont iets’.
text-dash-after-show = Het streepje kan betekenen dat { $player } niets toonde, of een kaart die je niet zag. Schrijf ‘{ $player } past’ of ‘{ $player } toont’.
text-nothing-shown-by-whom = Dit kan betekenen dat { $player } niets toonde, of dat niemand iets toonde. Schrijf alleen ‘{ $player } past’ of ‘niemand toont iets’.
text-answer-after-show = Maar één speler toont een kaart, dus misschien deed { $player } dat niet. Schrijf ‘{ $player } toont’ of ‘{ $player } past’, en zet een feit als ‘{ $player } heeft Touw’ op een eigen regel.
text-others-not-asked = { $other } zit na { $player }, en kan dus hebben gepast of niet zijn gevraagd. Schrijf ‘{ $player } toont’, of som de antwoorden op, zoals ‘{ $player } toont, { $other } past’.

text-not-shown-to = { $asker } vroeg, dus { $player } krijgt de kaart niet te zien.
text-shown-yet-nobody = Er wordt een kaart getoond, maar niemand toont iets.
text-skipped-in-list = Laat in een lijst met antwoorden gewoon weg wie is overgeslagen.
text-too-many-answers = Deze verdenking heeft meer antwoorden dan er spelers zijn.

text-several-lines = Geef één regel tekst, niet meer.
text-several-events = Dit zijn { $count } gebeurtenissen: geef er één tegelijk.
text-several-claims = Dit zijn { $count } beweringen: geef er één tegelijk.
text-bad-citation = Verwijs naar beurten met hun nummer, zoals ‘(turns 3, 7)’, of schrijf ‘(set-up)’ om er geen te noemen.
text-no-event = Dit is geen gebeurtenis.
text-no-claim = ‘{ $text }’ is geen bewering. { $hint }

text-no-header = Een verslag begint met een kop, zoals ‘Spelers: Ana, Ben, Cas’.
text-no-players = Het verslag noemt geen spelers: er is een regel nodig als ‘Spelers: Ana, Ben, Cas’.
text-not-a-deck = Een kaartenset heeft regels als ‘Categorie wapen: Touw, Dolk’.
text-unknown-key = Er is geen kopregel ‘{ $key }’ (bekend: { LIST($known) }). Een opmerking begint met #.
text-repeated-key = Dit staat al op regel { $earlier }, en een verslag bevat één spel.
text-name-missing = Er ontbreekt een naam.
text-not-a-name = Hier hoort een naam, maar er staat ‘{ $text }’. Zet een naam met leestekens tussen aanhalingstekens.
text-bad-rule = De spelregels zijn ‘de eerste antwoordt’ of ‘iedereen antwoordt’, ‘tegen de klok in’, ‘vraag wie je wilt’, ‘twee willekeurige kaarten’ en ‘zonder spieken’, met komma’s ertussen.
text-bad-direction = De richting is ‘met de klok mee’, waarbij de spelers antwoorden in de volgorde van de lijst, of ‘tegen de klok in’.
text-rule-after-events = Onder een gebeurtenis kan dit voor het hele spel gelden, of pas vanaf hier. Een spelregel geldt voor het hele spel en staat boven de gebeurtenissen.
text-turn-order-incomplete = De volgorde moet elke speler één keer noemen, met komma’s ertussen.
text-turn-order-against-direction = Deze volgorde past niet bij de spelerslijst en de richting. Noem de spelers in de volgorde waarin ze antwoorden, en laat de andere twee regels weg.
text-group-without-categories = Regels met ‘Groep’ horen bij een eigen kaartenset, naast de regels met ‘Categorie’. Een editie heeft alleen de eigen groepen.
text-bad-role = De rol van een categorie is (kamer) of (verdachte), en (3 verborgen) zegt hoeveel kaarten ervan in de envelop zitten. Zet een naam met haakjes tussen aanhalingstekens.
text-bad-face-down = Na ‘Gedekt’ hoort een aantal kaarten.
text-bad-hand-size = Kan ‘{ $text }’ niet lezen: schrijf een speler als ‘Ana (5)’ of ‘Ana (4 of 5)’.
text-players-without-commas = Zet komma’s tussen de spelers, of aanhalingstekens om de naam van de enige speler.
text-players-joined-by-and = Zet komma’s tussen de spelers, en aanhalingstekens om een naam met ‘en’ of ‘&’ erin.
text-edition-with-categories = Bij regels met ‘Categorie’ is de editie ‘eigen’.
text-custom-without-categories = Een eigen kaartenset heeft regels nodig als ‘Categorie wapen: Touw, Dolk’.

text-key-without-colon = Is dit een kopregel, begin die dan met ‘{ $key }:’. Is het een titel, begin die dan met #.
text-title-is-event = ‘{ $text }’ lijkt bij het spel te horen, maar is geen kopregel, en gebeurtenissen komen na de kop. Is het een titel, begin die dan met #.
text-title-is-setting = ‘{ $text }’ kan een titel zijn, of van belang voor het spel. Is het een titel, begin die dan met #. Zet het anders in de kop: ‘Spelers: Ana, Cas, Ben’ noemt de spelers in de volgorde waarin ze antwoorden, en verder zijn er ‘Ik:’, ‘Mijn kaarten:’, ‘Editie:’, ‘Regels:’, ‘Open:’ en ‘Gedekt:’.
text-title-too-long = Deze regel is te lang voor een titel. Is het een opmerking, begin die dan met #.

text-too-many-lines = Een verslag heeft hoogstens { NUMBER($limit) } regels met gebeurtenissen.
text-too-many-moves = Een verslag heeft hoogstens { NUMBER($limit) } regels met zetten en worpen.
text-too-many-clauses = Een regel heeft hoogstens { NUMBER($limit) } gebeurtenissen en antwoorden.
text-too-many-players = Een spel heeft hoogstens { $limit } spelers.
text-too-many-such-lines = Een kop heeft hoogstens { $limit } regels van deze soort.
text-list-too-long = Deze lijst heeft meer namen dan de limiet van { $limit }.

text-title-skipped = ‘{ $title }’ wordt als titel gelezen, dus er volgt niets uit.
text-title-names-edition = ‘{ $title }’ wordt als titel gelezen, en de editie is { $deck }. Voeg voor { $edition } de regel ‘Editie: { $edition }’ toe.
text-joined-players = ‘{ $name }’ wordt als één speler gelezen. Zet een komma tussen twee spelers, of aanhalingstekens om één naam.
text-move-skipped = Deze regel wordt gelezen als een zet, een worp of een beurt zonder verdenking, dus er volgt niets uit.
text-moves-skipped =
    { $count ->
        [one] Er wordt nog één regel met zetten en worpen overgeslagen.
       *[other] Vanaf hier worden nog { NUMBER($count) } regels met zetten en worpen overgeslagen.
    }
text-turn-order = De beurten gaan meerdere rondes in de volgorde { LIST($players) }, tegen de volgorde aan tafel in. Wie paste, wordt uit de volgorde aan tafel afgeleid, dus ‘Spelers:’ moet de spelers noemen in de volgorde waarin ze antwoorden.
text-turn-order-counterclockwise = De beurten gaan meerdere rondes in de volgorde { LIST($players) }, en dat is niet tegen de klok in. Bij die spelregel antwoorden de spelers in de omgekeerde volgorde van ‘Spelers:’, en daaruit wordt afgeleid wie paste.
