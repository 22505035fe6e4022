app-engine-unsupported = Whodunit heeft WebAssembly nodig. Deze browser heeft dat niet, of het staat uit (zoals in de isolatiemodus).
app-engine-not-loaded = De rekenmodule kon niet worden geladen. Controleer je verbinding.
app-engine-stopped = De rekenmodule stopte voordat er een antwoord was. Laad de pagina opnieuw om het nog eens te proberen.
