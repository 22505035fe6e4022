## Games that can be recorded and deduced from, but not played or advised on

unsupported-several-hidden = This game hides { $hidden } cards of the category { $category }. Advice, read odds and hosted play are only for games that hide one card of each category. Deduction and the counted odds still work.
unsupported-played-by-counts = This game is played by counting cards. Advice, read odds and hosted play are only for games with suggestions, as in Clue. Deduction and the counted odds still work.
unsupported-ask-anyone = Games under the rule `ask anyone` cannot be hosted or played on a board.
unsupported-any-two-cards = Games under the rule `any two cards` cannot be hosted or played on a board.
