app-go-home = Naar start
app-home = Start
app-back = Terug
app-cancel = Annuleren
app-close = Sluiten
app-thinking = Even denken…
app-try-again = Probeer opnieuw
app-dismiss-tip = Deze tip sluiten
app-theme-switch = Wissel tussen licht en donker
app-theme-light = Licht thema
app-theme-dark = Donker thema
app-language = Taal
app-language-not-loaded = Die taal kon niet worden geladen. Controleer je verbinding.

app-cannot-open-title = Openen mislukt
app-cannot-open = Deze pagina kan niet worden geopend
app-screen-not-loaded = Dit scherm kon niet worden geladen: er is geen verbinding, of de app is bijgewerkt.

app-no-connection = Geen verbinding
app-not-stored = Niet opgeslagen
app-not-stored-why = Deze browser kan je laatste wijzigingen niet opslaan. Als je de pagina sluit, ben je ze kwijt.
app-not-stored-remedy = Houd de pagina open en maak ruimte vrij op dit apparaat, of verwijder oude spellen. Zodra er ruimte is, worden de wijzigingen opgeslagen.
app-status-over = Alles is weer in orde.
app-move-too-late = Het spel was al verdergegaan.

app-share-qr = QR-code van de link
app-share-link = Link
app-share-copy = Kopiëren
app-share-send = Versturen
app-share-copied = Link gekopieerd.
app-share-selected = De link is geselecteerd: je kunt hem nu kopiëren.
app-share-only-here = Dit adres werkt alleen op deze computer. Start de server voor telefoons met --listen 0.0.0.0:8080 en open het adres dat dan verschijnt.
