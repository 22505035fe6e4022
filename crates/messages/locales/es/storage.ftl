game-not-found =
    { $kind ->
        [notebook] Ese cuaderno no existe. Puede que se haya eliminado.
       *[table] Esa mesa no existe. Puede que se haya eliminado.
    }
game-newer-format =
    { $kind ->
        [notebook] Este cuaderno se guardó con una versión más reciente del servidor.
       *[table] Esta mesa se guardó con una versión más reciente del servidor.
    }
game-stale-revision = La partida ha cambiado: va por la revisión { $revision }. Léela y vuelve a intentarlo.
token-missing = Envía el token de la partida como `Authorization: Bearer TOKEN`.
token-unknown =
    { $kind ->
        [notebook] El token no es de este cuaderno.
       *[table] El token no es de esta mesa.
    }
token-already-used = Esta solicitud ya se ha ejecutado y su token está en uso, así que no se vuelve a entregar. Para empezar de cero, envía otra Idempotency-Key.
idempotency-key-reused = Esta Idempotency-Key se usó en otra solicitud. Usa una nueva para cada cambio.
idempotency-key-malformed = Idempotency-Key debe tener entre 1 y { $most } caracteres ASCII.
if-match-malformed = If-Match es una revisión entre comillas, como "7".
last-event-id-malformed = Last-Event-ID es el id de un evento de este flujo, como 7.
storage-unavailable = El servidor no puede usar ahora su base de datos. Inténtalo de nuevo en un momento.
storage-full = El servidor no tiene espacio para este cambio: guarda como máximo { $limit } MiB. Las partidas aún se pueden leer y eliminar. Inténtalo más tarde o pide más espacio a quien lo administre.
quota-game = Con este cambio, la partida superaría su límite de { $limit } MiB. Aún se puede leer y eliminar. Para seguir, empieza otra; un cuaderno se puede exportar e importar.
quota-address = Las partidas creadas desde una misma dirección pueden ocupar { $limit } MiB en total, y este cambio lo superaría. Elimina las que ya no necesites o pide más espacio a quien administre el servidor.
