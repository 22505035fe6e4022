app-engine-unsupported = Whodunit necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado (como ocurre en el modo de aislamiento).
app-engine-not-loaded = No se ha podido cargar el motor. Revisa tu conexión.
app-engine-stopped = El motor se ha detenido antes de dar una respuesta. Recarga la página para reintentarlo.
