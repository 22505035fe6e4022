too-many-new-games =
    { $limit ->
        [one] O limite é de { $limit } partida nova por minuto para cada endereço. Aguarde um pouco.
       *[other] O limite é de { $limit } partidas novas por minuto para cada endereço. Aguarde um pouco.
    }
too-many-join-attempts =
    { $limit ->
        [one] O limite é de { $limit } tentativa de entrada por minuto para cada endereço. Aguarde um pouco.
       *[other] O limite é de { $limit } tentativas de entrada por minuto para cada endereço. Aguarde um pouco.
    }
server-overloaded = O servidor está sobrecarregado. Tente de novo em instantes.
server-failed = O servidor falhou nesta requisição. A causa está no log dele.
