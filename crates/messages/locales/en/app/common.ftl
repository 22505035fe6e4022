# Words that several screens use.

app-go-home = Go home
