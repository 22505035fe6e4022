app-notebook = Cuaderno
app-notebook-missing = Este cuaderno no está en este dispositivo. En el que lo tenga, elige «Abrir en otro dispositivo» en el menú.
app-notebook-log = Anotar
app-notebook-undo = Deshacer
app-notebook-redo = Rehacer
app-notebook-recorded = Turno { $number }: { $turn }
app-notebook-removed = Turno { $number } eliminado
app-notebook-again = Jugar otra en esta mesa
app-notebook-set-up = Cambiar la configuración
app-notebook-other-device = Abrir en otro dispositivo
app-notebook-watch = Invitar a mirar
app-notebook-save-text = Guardar como texto
app-notebook-save-sheet = Guardar como hoja de cálculo
app-notebook-save-json = Guardar como JSON
app-notebook-delete = Eliminar
app-notebook-no-link = Este cuaderno no está en el servidor, así que no tiene enlace.
app-notebook-link-warning = Cualquiera con este enlace puede ver tu mano y modificar el cuaderno.
app-notebook-watch-warning = Cualquiera con este enlace puede ver todo el cuaderno, incluida tu mano, pero no modificarlo.
app-notebook-revoke = Anular este enlace
app-notebook-revoke-question = ¿Anular este enlace?
app-notebook-revoke-consequence = Quien tenga el enlace antiguo no verá los turnos nuevos. Tú recibirás otro enlace.
app-notebook-revoke-confirm = Anular
app-notebook-revoked = El enlace antiguo queda anulado.
app-notebook-delete-question = ¿Eliminar este cuaderno?
app-notebook-delete-everywhere = El cuaderno se eliminará para siempre de este dispositivo y del servidor. Los demás dispositivos pueden conservar su copia.
app-notebook-delete-here = El cuaderno se eliminará para siempre.
app-mistake = Error
app-mistake-title = Algo no cuadra
app-mistake-likeliest = Correcciones más probables
app-mistake-apply = Aplicar
app-mistake-apply-label = Aplicar: { $repair }
app-mistake-several = No se ha encontrado un único cambio que lo arregle, así que puede haber dos errores. Revisa primero estos turnos.
app-mistake-more =
    { $count ->
        [one] { $count } corrección más
       *[other] { $count } correcciones más
    }
app-mistake-set-up = ¿O estaba mal la configuración?
