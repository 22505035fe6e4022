notebook-step-insert = Recuperar el turno { $number }: { $event }
notebook-step-correct = Cambiar el turno { $number } a: { $event }
notebook-step-remove = Eliminar el turno { $number }: { $event }
notebook-step-setup =
    { $direction ->
        [undo] Volver a la configuración anterior
       *[redo] Volver a la configuración posterior
    }
notebook-step-replace =
    { $direction ->
        [undo]
            { $turns ->
                [one] Volver a la partida anterior, con 1 turno
               *[other] Volver a la partida anterior, con { $turns } turnos
            }
       *[redo]
            { $turns ->
                [one] Volver a la partida posterior, con 1 turno
               *[other] Volver a la partida posterior, con { $turns } turnos
            }
    }
notebook-nothing-to-undo = No hay nada que deshacer.
notebook-nothing-to-redo = No hay nada que rehacer.
notebook-no-such-event = No existe el evento { $number }: el cuaderno tiene { $count }, contando desde 1.
notebook-event-no-longer-fits = El evento { $number } dejaría de tener sentido: { $problem }
notebook-turn-gone = Ese turno se ha cambiado o eliminado mientras tanto.
notebook-setup-has-events = Una configuración no lleva `events`. Omítelos para conservar los del cuaderno, o sustituye la partida entera.
notebook-stale-base = El cuaderno no es la partida de `base`. Lee lo que ha cambiado y vuelve a intentarlo.
notebook-revision-required = Los números de evento pueden cambiar, así que esta escritura necesita If-Match con la revisión que viste.
notebook-read-only = Este token solo permite mirar el cuaderno.
notebook-link-revoked = Quien creó el cuaderno ha anulado este enlace. Pídele el nuevo.
saved-by-newer-version = Esta partida se guardó con una versión más reciente de Whodunit
renamed-unknown-old-name = En `renamed`, entre los nombres antiguos: { $problem }
renamed-unknown-new-name = En `renamed`, entre los nombres nuevos: { $problem }
renamed-twice = { $name } cambia de nombre dos veces.
renamed-to-same-name = No se puede dar el mismo nombre, { $name }, a «{ $first }» y a «{ $second }».
renamed-name-missing = En la nueva configuración no aparece { $name }. Si tiene otro nombre, indícalo en `renamed.{ $field }`.
renamed-name-taken = El nombre { $taken } ha pasado a { $taker }. Si { $name } tiene otro nombre, indícalo en `renamed.{ $field }`.
dispute-setups-differ = Las configuraciones no coinciden. Los turnos de ambas copias se conservan con la que elijas.
dispute-cannot-merge = Las dos copias no se pueden unir en una partida. La que elijas sustituirá a la otra.
dispute-no-common-version = El servidor ha perdido cambios que tenía este dispositivo, quizá al restaurar una copia de seguridad.
dispute-logged-differently = El turno { $number } también se anotó en otro dispositivo, de otra forma.
dispute-changed-twice = El turno { $number } también se cambió en otro dispositivo.
dispute-changed-and-removed = El turno { $number } se cambió aquí y se eliminó en otro dispositivo.
dispute-removed-and-changed = Un turno que se eliminó aquí se cambió en otro dispositivo.
