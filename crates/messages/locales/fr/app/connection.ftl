app-engine-unsupported = Whodunit a besoin de WebAssembly, absent de ce navigateur ou désactivé (comme en mode Isolement).
app-engine-not-loaded = Impossible de charger le moteur. Vérifiez votre connexion.
app-engine-stopped = Le moteur s’est arrêté avant d’avoir une réponse. Rechargez la page pour réessayer.
