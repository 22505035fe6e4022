app-engine-unsupported = O Whodunit precisa de WebAssembly, que este navegador não tem ou desativou (como no Modo de Bloqueio).
app-engine-not-loaded = Não foi possível carregar o motor de dedução. Verifique sua conexão.
app-engine-stopped = O motor de dedução parou antes de responder. Recarregue a página para tentar de novo.
