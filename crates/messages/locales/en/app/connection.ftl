# When the server or the engine, which runs on the device, does not answer.

app-engine-unsupported = Whodunit needs WebAssembly, which this browser lacks or has turned off (as Lockdown Mode does).
app-engine-not-loaded = The engine could not be loaded. Check your connection.
app-engine-stopped = The engine stopped before it had an answer. Reload the page to try again.
