unsupported-several-hidden = Dit spel verbergt { $hidden } kaarten uit de categorie { category-name }. Advies, vermoedens en spelen aan een tafel zijn er alleen voor spellen die van elke categorie één kaart verbergen. Afleiden en de getelde kansen werken wel.
unsupported-played-by-counts = Dit spel speel je door kaarten te tellen. Advies, vermoedens en spelen aan een tafel zijn er alleen voor spellen met verdenkingen, zoals Cluedo. Afleiden en de getelde kansen werken wel.
unsupported-ask-anyone = Spellen met de regel `ask anyone` kun je niet hosten of op een bord spelen.
unsupported-any-two-cards = Spellen met de regel `any two cards` kun je niet hosten of op een bord spelen.
