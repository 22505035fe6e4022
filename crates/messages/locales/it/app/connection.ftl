app-engine-unsupported = Whodunit richiede WebAssembly, che in questo browser manca o è disattivato (ad esempio dalla modalità di isolamento).
app-engine-not-loaded = Impossibile caricare il motore di deduzione. Controlla la connessione.
app-engine-stopped = Il motore di deduzione si è fermato prima di rispondere. Ricarica la pagina per riprovare.
