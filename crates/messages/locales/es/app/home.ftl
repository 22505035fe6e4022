app-home-motto = El cuaderno al que no se le escapa nada.
app-home-notebook = Nuevo cuaderno
app-home-notebook-hint = Para jugar en una mesa real
app-home-online = Jugar en línea
app-home-online-hint = Contra bots o con amigos
app-home-bots = Jugar contra bots
app-home-bots-hint = Una partida entera, en este dispositivo
app-home-demo = Ver la demo
app-home-import = Importar partida
app-home-trademarks = Para Cluedo, Clue y juegos parecidos. Son marcas de Hasbro, con la que Whodunit no tiene relación.
app-home-api = API
app-home-step-log = Anota cada turno
app-home-step-log-text = Cinco toques: las tres cartas, quién respondió y la carta, si la viste.
app-home-step-see = Mira cada deducción
app-home-step-see-text = Todas las marcas seguras, la probabilidad exacta del resto y el porqué de cada una.
app-home-step-accuse = Acusa antes que nadie
app-home-step-accuse-text = Descubre qué preguntar y en qué momento queda resuelto el caso.
app-home-games = Tus casos
app-home-search = Buscar por jugador
app-home-none-found = No hay partidas con ese jugador.
app-home-older = Ver partidas anteriores ({ $count })
app-home-empty-table = Una mesa vacía
app-home-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
app-home-open =
    { $turns ->
        [one] Abierto, { $turns } turno
       *[other] Abierto, { $turns } turnos
    }
app-home-solved =
    { $turns ->
        [one] Resuelto, { $turns } turno
       *[other] Resuelto, { $turns } turnos
    }
app-home-mistake =
    { $turns ->
        [one] Con un error, { $turns } turno
       *[other] Con un error, { $turns } turnos
    }
app-home-set-aside =
    { $turns ->
        [one] Versión no elegida, { $turns } turno
       *[other] Versión no elegida, { $turns } turnos
    }
app-home-revoked = Enlace anulado
app-home-deleted = Eliminada del servidor
app-home-dispute = Las copias no coinciden
app-home-series = Partida { $number }
app-home-won = Ganó { $player }
app-home-closed = Cerrada
app-home-move-refused = Tu jugada no se ha realizado
app-home-move-waiting = Enviando tu jugada
app-home-lobby = Por empezar
app-home-playing = En juego
app-home-remove-label = Eliminar la partida de { $players }, { $start }
app-home-remove-question = ¿Eliminar esta partida?
app-home-remove = Eliminar
app-home-remove-notebook = El cuaderno se eliminará para siempre de este dispositivo y del servidor. Sus enlaces dejarán de funcionar.
app-home-remove-table = La partida se eliminará para todos y para siempre. Sus enlaces dejarán de funcionar.
app-home-remove-only-copy = No hay otra copia, salvo que la hayas guardado en un archivo.
app-home-remove-guest = La partida seguirá en el servidor. Necesitarás un enlace para volver a abrirla aquí.
app-home-remove-here = Quitar solo de este dispositivo
app-home-remove-unsent = Los cambios sin enviar se perderán en ambos casos.
app-storage-may-be-cleared = Esta partida se guarda en el navegador, que puede borrarla: Safari lo hace tras una semana sin visitas. Para conservarla, guárdala en un archivo.
app-storage-home-screen = Si añades Whodunit a la pantalla de inicio, allí empezará sin partidas: importa el archivo.
app-storage-starts-empty = Tus partidas de Safari no están aquí porque esta app tiene su propio almacenamiento. Guárdalas en archivos desde Safari y luego impórtalas.
