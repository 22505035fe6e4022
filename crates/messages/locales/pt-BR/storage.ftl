game-not-found =
    { $kind ->
        [notebook] Esse caderno não existe. Talvez tenha sido excluído.
       *[table] Essa mesa não existe. Talvez tenha sido excluída.
    }
game-newer-format =
    { $kind ->
        [notebook] Este caderno foi gravado por uma versão mais nova do servidor.
       *[table] Esta mesa foi gravada por uma versão mais nova do servidor.
    }
game-stale-revision = A partida mudou: está na revisão { $revision }. Leia-a e tente de novo.
token-missing = Envie o token da partida como `Authorization: Bearer TOKEN`.
token-unknown =
    { $kind ->
        [notebook] O token não é deste caderno.
       *[table] O token não é desta mesa.
    }
token-already-used = Esta requisição já foi executada e o token dela está em uso, por isso ele não é fornecido de novo. Para recomeçar, envie uma nova Idempotency-Key.
idempotency-key-reused = Esta Idempotency-Key foi usada em outra requisição. Use uma nova para cada alteração.
idempotency-key-malformed = Idempotency-Key tem de 1 a { $most } caracteres ASCII.
if-match-malformed = If-Match é uma revisão entre aspas, como "7".
last-event-id-malformed = Last-Event-ID é o id de um evento deste fluxo, como 7.
storage-unavailable = O servidor não consegue usar o banco de dados agora. Tente de novo em instantes.
storage-full = O servidor não tem espaço para esta alteração: ele guarda no máximo { $limit } MiB. Ainda é possível ler e excluir partidas. Tente mais tarde ou peça mais espaço a quem administra o servidor.
quota-game = Com esta alteração, a partida passaria do limite de { $limit } MiB. Ainda é possível lê-la e excluí-la. Para continuar, comece outra; um caderno pode ser exportado e importado.
quota-address = As partidas criadas de um mesmo endereço podem ocupar { $limit } MiB ao todo, e esta alteração passaria disso. Exclua as partidas de que não precisa mais ou peça mais espaço a quem administra o servidor.
