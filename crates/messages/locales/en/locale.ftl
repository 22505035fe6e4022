# How this language writes lists and numbers. The functions that the other files call use these.

# The locale whose CLDR rules join lists and group digits. British lists have no comma before "and".
locale-formats = en-GB
locale-nor = { $first } nor { $second }
locale-quoted = "{ $text }"
# The number may begin with "<" or ">".
locale-percent = { $number }%
