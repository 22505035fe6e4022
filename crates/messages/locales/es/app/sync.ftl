app-sync-save-file = Guardar archivo
app-sync-show = Ver
app-sync-choose = Elegir
app-sync-repeats = El turno { $turn } es igual que el { $previous }. ¿Se ha anotado dos veces?
app-sync-remove-repeat = Eliminarlo
app-sync-kept-once = Otro dispositivo anotó el mismo turno, así que se guarda solo una vez.
app-sync-offline = Puedes seguir como siempre.
app-sync-offline-watching = Puede haber turnos más recientes.
app-sync-offline-changes = Hay cambios pendientes de enviar. Puedes seguir como siempre.
app-sync-offline-turns =
    { $count ->
        [one] Hay { $count } turno pendiente de enviar. Puedes seguir como siempre.
       *[other] Hay { $count } turnos pendientes de enviar. Puedes seguir como siempre.
    }
app-sync-not-sent = Sin enviar
app-sync-not-sent-why = Tus cambios están guardados en este dispositivo, pero el servidor no los ha aceptado.
app-sync-refused =
    { $count ->
        [one] No se ha podido hacer { $count } cambio.
       *[other] No se han podido hacer { $count } cambios.
    }
app-sync-refused-title = Sin guardar
app-sync-refused-removal = Eliminar: { $turn }
app-sync-unreadable = Esta versión de la app no puede leerlo.
app-sync-discard = Descartar
app-sync-discard-question = ¿Descartar este cambio?
app-sync-log-again = Anotar como turno nuevo
app-sync-revoked = Quien creó el cuaderno ha anulado este enlace.
app-sync-deleted = Esta partida se ha eliminado del servidor.
app-sync-gone-title = ¿Conservarla aquí?
app-sync-gone-revoked = No verás los turnos nuevos. Este dispositivo aún tiene una copia completa.
app-sync-gone-deleted = La eliminó quien la creó, o el servidor la ha perdido. Este dispositivo aún tiene una copia completa.
app-sync-gone-keeping = Si la conservas, pasará a ser un cuaderno tuyo, con enlaces nuevos.
app-sync-gone-delete = Eliminar de aquí
app-sync-gone-keep = Conservar
app-sync-dispute = Esta copia y la del servidor no coinciden.
app-sync-dispute-title = ¿Cuál es la buena?
app-sync-dispute-over = Las copias vuelven a coincidir.
app-sync-dispute-mine = Solo en este dispositivo
app-sync-dispute-theirs = Solo en el servidor
app-sync-dispute-nothing = Nada
app-sync-dispute-keep-mine = Usar la de aquí
app-sync-dispute-keep-theirs = Usar la del servidor
app-sync-dispute-keep-both = Conservar ambas
app-sync-dispute-safe = No se pierde nada: la versión que no elijas queda como partida aparte en el inicio.
app-undo-turn =
    { $direction ->
        [redo] Turno { $number } rehecho: { $turn }.
       *[undo] Turno { $number } deshecho: { $turn }.
    }
app-undo-removal =
    { $direction ->
        [redo] Turno { $number } eliminado de nuevo: { $turn }.
       *[undo] Turno { $number } recuperado: { $turn }.
    }
app-undo-correction =
    { $direction ->
        [redo] Cambio rehecho en el turno { $number }, que queda así: { $turn }.
       *[undo] Cambio deshecho en el turno { $number }, que queda así: { $turn }.
    }
app-undo-left-out =
    { $direction ->
        [redo] Cambio rehecho en el turno { $number }, que queda omitido: { $turn }.
       *[undo] Cambio deshecho en el turno { $number }, que queda omitido: { $turn }.
    }
app-undo-setup =
    { $direction ->
        [redo] Cambio de configuración rehecho.
       *[undo] Cambio de configuración deshecho.
    }
app-undo-repair =
    { $direction ->
        [redo] Corrección rehecha: { $repair }
       *[undo] Corrección deshecha: { $repair }
    }
