too-many-new-games =
    { $limit ->
        [one] El límite es de 1 partida nueva por minuto desde una misma dirección. Espera un momento.
       *[other] El límite es de { $limit } partidas nuevas por minuto desde una misma dirección. Espera un momento.
    }
too-many-join-attempts =
    { $limit ->
        [one] El límite es de 1 intento de unirse por minuto desde una misma dirección. Espera un momento.
       *[other] El límite es de { $limit } intentos de unirse por minuto desde una misma dirección. Espera un momento.
    }
server-overloaded = El servidor está saturado. Inténtalo de nuevo en un momento.
server-failed = El servidor ha fallado con esta solicitud. La causa está en su registro.
