## Games that can be recorded and deduced from, but not played or advised on

unsupported-several-hidden = This game hides { $hidden } cards of the category { $category }. Advice, read odds and hosted play are only for games that hide one card of each category. Deduction and the counted odds still work.
unsupported-played-by-counts = This game is played by counting cards. Advice, read odds and hosted play are only for games with suggestions, as in Clue. Deduction and the counted odds still work.
unsupported-ask-anyone = There is no advice or hosted play under the rule `ask anyone`. Deduction and the odds still work.
unsupported-any-two-cards = There is no advice or hosted play under the rule `any two cards`. Deduction and the odds still work.
