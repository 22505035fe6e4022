## What any refusal may have around its cause. $problem is a whole message.

plain = { $text }
did-you-mean = { $problem } Did you mean "{ $name }"?

## Names

unknown-card = There is no card "{ $name }".
