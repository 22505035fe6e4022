# Words that several screens use.

app-go-home = Go home
app-home = Home
app-back = Back
app-cancel = Cancel
app-close = Close
app-thinking = Thinking…
app-try-again = Try again
app-dismiss-tip = Dismiss this tip
app-theme-switch = Switch between light and dark
app-theme-light = Light theme
app-theme-dark = Dark theme
app-language = Language
app-language-not-loaded = That language could not be loaded. Check your connection.

## A screen that fails to open

# The title of the browser's tab.
app-cannot-open-title = Cannot open
app-cannot-open = This page cannot be opened
app-screen-not-loaded = This screen could not be loaded: there is no connection, or the app has been updated.

## The status under the title of the top bar

# At most 20 letters.
app-no-connection = No connection
# At most 20 letters. The browser has no room for the game.
app-not-stored = Not stored
app-not-stored-why = This browser cannot store your latest changes. They are lost if you close this page.
app-not-stored-remedy = Keep the page open, and free some space on this device or remove old games. The changes are stored as soon as there is room.
# The problem went away while its explanation was on screen.
app-status-over = All is well again.
# Why a move that was made without a connection was not played.
app-move-too-late = The game had moved on.

## A link for another device

app-share-qr = QR code of the link
app-share-link = Link
app-share-copy = Copy
app-share-send = Send
app-share-copied = Link copied.
app-share-selected = The link is selected: copy it from there.
app-share-only-here = This address works on this computer only. For phones, start the server with --listen 0.0.0.0:8080 and open the address that it prints.
