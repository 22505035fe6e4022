app-form-title-online = Online spelen
app-form-title-bots = Tegen bots spelen
app-form-default-name = Detective
app-form-character = Je personage
app-form-board = Het bord
app-form-dice =
    { $dice ->
        [0] Geen
        [1] 1 dobbelsteen
       *[2] 2 dobbelstenen
    }
app-form-against-bots = Tegen bots
app-form-bot-count = Aantal bots
app-form-difficulty = Niveau
app-form-deal-me-in = Beginnen
app-form-with-friends = Met vrienden
app-form-make-table = Maak een tafel
app-form-paste-code = Of plak een code of link
app-form-deck-and-rules = Kaarten en regels
app-form-leftovers = Overgebleven kaarten
app-form-leftovers-dealt = Naar de eerste spelers
app-form-leftovers-face-up = Open op tafel
app-form-peek = Als niemand je verdenking weerlegt
app-form-peek-yes = Je bekijkt een gedekte kaart
app-form-peek-no = De kaarten blijven gedekt
app-form-timer = Met vrienden: tijd per zet, voordat een bot invalt
app-form-no-timer = Onbeperkt

app-help-title = Hoeveel hulp
app-help-level =
    { $help ->
        [pencil] Potlood
        [coach] Coach
       *[sheet] Blad
        [advice] Advies
    }
app-help-meaning =
    { $help ->
        [pencil] Iedereen houdt zelf een notitieblad bij, zonder hulp.
        [coach] Iedereen houdt zelf een notitieblad bij en mag een coach om controle en hints vragen.
       *[sheet] Ieders notitieblad wordt vanzelf ingevuld. Niemand krijgt advies over zetten.
        [advice] Ieders notitieblad wordt vanzelf ingevuld, en bij elke zet is er advies.
    }

app-bot-difficulty =
    { $difficulty ->
        [easy] Makkelijk
       *[medium] Gemiddeld
        [hard] Moeilijk
        [expert] Expert
    }
app-bot-meaning =
    { $difficulty ->
        [easy] Ze strepen alleen de kaarten weg die ze hebben gezien.
       *[medium] Ze houden alles perfect bij, maar vragen zonder plan.
        [hard] Ze houden alles perfect bij en stellen scherpe vragen.
        [expert] Ze leren ook van wat jij vraagt en weten wanneer ze moeten gokken.
    }
app-bot-speed-title = Snelheid van de bots
app-bot-speed =
    { $speed ->
        [slow] Langzaam
       *[normal] Normaal
        [fast] Snel
    }

app-rules = Regels
app-rule-edition = Editie: { $edition }.
app-rule-own-deck =
    { $count ->
        [one] De host gebruikt een eigen set van 1 kaart.
       *[other] De host gebruikt een eigen set van { $count } kaarten.
    }
app-rule-board =
    { $dice ->
        [1] De pionnen lopen over het bord, met één dobbelsteen.
       *[2] De pionnen lopen over het bord, met twee dobbelstenen.
    }
app-rule-no-board = Er is geen bord: noem de kaarten die je wilt.
app-rule-everyone-answers = Iedereen die dat kan, toont een kaart.
app-rule-first-answers = De eerste speler die dat kan, toont een kaart.
app-rule-counterclockwise = Beurten en antwoorden gaan tegen de klok in: van onder naar boven in de lijst.
app-rule-face-up = Kaarten die niet gelijk te verdelen zijn, liggen open.
app-rule-face-down =
    { $count ->
        [one] Er wordt 1 kaart gedekt weggelegd.
       *[other] Er worden { $count } kaarten gedekt weggelegd.
    }
app-rule-peek = Als niemand je verdenking weerlegt, bekijk je een gedekte kaart.
app-rule-no-peek = Niemand mag een gedekte kaart bekijken.
app-rule-timer = Tijd per zet: { $time }. Daarna valt een bot in.
app-rule-minutes =
    { $count ->
        [one] 1 minuut
       *[other] { $count } minuten
    }
app-rule-seconds =
    { $count ->
        [one] 1 seconde
       *[other] { $count } seconden
    }
app-rule-no-timer = Er is geen tijdslimiet.
app-rule-last-player = Wie fout beschuldigt, is af. Volgens onze huisregel wint wie als laatste overblijft, zonder te beschuldigen.

app-lobby-invite = Uitnodigen
app-lobby-company = Aan tafel
app-lobby-last-game = Vorig spel
app-lobby-add-bot = Bot toevoegen
app-lobby-add-this-bot = Bot toevoegen: { $difficulty }
app-lobby-change-rules = Regels wijzigen
app-lobby-save-rules = Opslaan
app-lobby-deal = Kaarten delen
app-lobby-too-few = Er zijn minstens twee spelers nodig. Nodig iemand uit of voeg een bot toe.
app-lobby-watching = Je kijkt mee.
app-lobby-you-deal = Deel de kaarten als iedereen er is.
app-lobby-host-deals = De host deelt als iedereen er is.
app-lobby-host-away = De host is afwezig, dus jij mag delen.
app-lobby-begins = { $player } begint.
app-lobby-unseat = Haal { $player } van tafel
app-lobby-unseat-question = { $player } van tafel halen?
app-lobby-give-up-seat = Je plaats opgeven?
app-lobby-loses-wins =
    { $wins ->
        [0] { $player } speelt dan niet meer mee in dit spel.
        [one] { $player } speelt dan niet meer mee in dit spel en raakt 1 overwinning kwijt.
       *[other] { $player } speelt dan niet meer mee in dit spel en raakt { $wins } overwinningen kwijt.
    }
app-lobby-you-lose-wins =
    { $wins ->
        [0] Je kijkt dan alleen mee.
        [one] Je kijkt dan alleen mee en raakt je overwinning kwijt.
       *[other] Je kijkt dan alleen mee en raakt je { $wins } overwinningen kwijt.
    }
app-lobby-free-seat = Plaats vrijmaken

app-seats = Plaatsen
app-seats-menu = Plaatsen en invallers
app-seats-note = De host kan een bot laten invallen voor wie niet verbonden is. Is iemand afwezig, dan kan elke speler dat, en kan de host de plaats teruggeven.
app-seats-spectators =
    { $count ->
        [one] 1 toeschouwer.
       *[other] { $count } toeschouwers.
    }
app-seat-you = jij
app-seat-host = host
app-seat-bot =
    { $difficulty ->
        [easy] makkelijke bot
       *[medium] gemiddelde bot
        [hard] moeilijke bot
        [expert] expertbot
    }
app-seat-status =
    { $status ->
       *[connected] verbonden
        [disconnected] niet verbonden
        [away] afwezig
    }
app-seat-left = vertrokken
app-seat-stand-in = een bot valt in
app-seat-out = af
app-seat-handed-back = teruggegeven
app-seat-wins =
    { $wins ->
        [one] 1× gewonnen
       *[other] { $wins }× gewonnen
    }
app-seat-bot-plays = Bot inzetten
app-seat-stop-bot = Stop de bot

app-seat-key = Sleutel voor de plaats
app-seat-hand-back = Plaats teruggeven
app-seat-hand-back-question = De plaats van { $player } teruggeven?
app-seat-hand-back-meaning = Is { $player } de browsergegevens kwijt, dan kan die met een sleutel op elk apparaat weer aanschuiven. De sleutel geeft toegang tot de kaarten, dus de hele tafel krijgt bericht en het oude apparaat verliest de toegang.
app-seat-make-key = Maak een sleutel
app-seat-make-spare = Maak een reservesleutel
app-seat-key-title = Een sleutel voor { $player }
app-seat-key-meaning = Geef deze sleutel alleen aan { $player }. De sleutel werkt één keer.
app-seat-spare-title = Je reservesleutel
app-seat-spare-meaning = Bewaar deze sleutel buiten de browser. Raak je tijdens dit spel je browsergegevens kwijt, dan krijg je er je plaats mee terug. Hij werkt één keer.
app-seat-key-used = De sleutel is gebruikt of ingetrokken.
app-seat-withdraw = Intrekken
app-seat-withdraw-key = Sleutel intrekken

app-join-title = Schuif aan
app-join = Meedoen
app-join-code = Tafelcode
app-join-your-name = Je naam
app-join-code-or-link = Een code of link
app-join-unknown = Er is geen tafel met deze code
app-join-unknown-remedy = Vraag het na bij de host. Is er net een spel afgelopen, dan werkt de code weer zodra het volgende wordt klaargezet.
app-join-invited = Je bent uitgenodigd
app-join-invited-to-watch = Je bent uitgenodigd om mee te kijken
app-join-full = Alle plaatsen zijn bezet
app-join-begun = Het spel is al begonnen
app-join-company = Aan tafel: { AND($players) }.
app-join-nobody = Er zit nog niemand aan tafel.
app-join-take-seat = Neem plaats
app-join-watch = Meekijken
app-join-only-watch = Alleen meekijken
app-join-play-instead = Toch meespelen
app-join-had-seat = Ik had hier een plaats
app-join-ask-for-key = Vraag de host om je plaats terug te geven via de lijst met plaatsen. Was je zelf de host, dan heb je je reservesleutel nodig.
app-join-key-or-link = De sleutel of link
app-join-seat-waits = Je plaats wacht op je
app-join-key-meaning = Als je aanschuift, krijgt iedereen bericht en verliest het vorige apparaat op deze plaats de toegang.
app-join-take-back = Neem mijn plaats weer in
