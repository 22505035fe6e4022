app-engine-unsupported = Whodunit braucht WebAssembly. Das fehlt in diesem Browser oder ist abgeschaltet (etwa im Blockierungsmodus).
app-engine-not-loaded = Die Engine konnte nicht geladen werden. Prüfe deine Verbindung.
app-engine-stopped = Die Engine hat ohne Ergebnis angehalten. Lade die Seite neu, um es noch einmal zu versuchen.
