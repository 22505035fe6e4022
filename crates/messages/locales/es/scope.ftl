unsupported-several-hidden = Este juego oculta { $hidden } cartas de la categoría { category-name }. Los consejos, las intuiciones y las mesas solo sirven para juegos que ocultan una carta de cada categoría. La deducción y las probabilidades por recuento siguen funcionando.
unsupported-played-by-counts = Este juego consiste en contar cartas. Los consejos, las intuiciones y las mesas solo sirven para juegos con sugerencias, como Cluedo. La deducción y las probabilidades por recuento siguen funcionando.
unsupported-ask-anyone = Con la regla «se pregunta a cualquiera» no se puede crear una mesa ni jugar en un tablero.
unsupported-any-two-cards = Con la regla «dos cartas cualesquiera» no se puede crear una mesa ni jugar en un tablero.
