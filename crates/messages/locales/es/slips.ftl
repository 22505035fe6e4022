slips-too-many = `slips` es { $slips }; el límite es { $limit }.
slips-not-with = `slips` no se puede combinar con `{ $option }`, que da por ciertos todos los pases. Quita una de las dos opciones.
overlooked-in-category = Si { $player } pasó por alto { $card } en el turno { $turn }, la carta de la categoría { category-name } podría ser { OR($cards) }.
overlooked-in-envelope = Si { $player } pasó por alto { $card } en el turno { $turn }, el sobre podría contener { OR($cards) }.
cli-nothing-overlooked = Una sola carta pasada por alto no cambiaría esta respuesta.
hint-slips =
    { $slips ->
        [one] El registro cuadra si un pase de { OR($players) } fue falso.
       *[other] El registro cuadra si { $slips } pases de { OR($players) } fueron falsos.
    } Pon `slips` a { $slips } para ver qué se deduce aun así.
hint-ignore = Corrige o ignora el turno { OR($turns) } y vuelve a intentarlo.
hint-setup = Corrige las manos o sus tamaños y vuelve a intentarlo.
cli-try-slips = En la línea de comandos, añade --slips { $slips }.
