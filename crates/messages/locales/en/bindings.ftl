## Errors of the WebAssembly module

# $cause is the JSON library's own description.
saved-state-unreadable = This game cannot be read: { $cause }.

## Errors of the JavaScript package

client-unreachable = The server cannot be reached. Check your connection.
# $status is an HTTP status, such as 502.
client-bad-response = The server gave an unexpected answer ({ $status }).

## Errors of the Python package

python-not-whole = `{ $name }` is a whole number, at least { $least } and below 2**{ $bits }, not { $value }.
python-file-name-as-batch = A str is the batch itself. To read a file, pass its pathlib.Path.
python-data-frame-as-batch = A data frame iterates over its column names. Pass its rows: frame.to_dict("records").
python-encoding-of-lines = `encoding` applies to a whole batch, as bytes or a pathlib.Path. Pass separate lines as str.
python-not-lists = `questions` and `answers` are lists, even for a single question.
python-answer-count = The numbers of questions ({ $questions }) and answers ({ $answers }) differ.
python-repeated-id = Two questions have the same id.
python-missing-answer = No answer has the id { $id }.
python-render-mode = `render_mode` is "ansi" or "human", not { $value }.
python-no-agent-moves = At this table the games end before an agent can move.
python-bot-count = `bots` has { $bots } entries for { $players } players: give a name or None for each.
python-rival-count = `against` has { $rivals } entries for { $players } players: give one for each rival.
python-agent-as-rival = `against` names bots only. For several agents at one table, use `env`.
python-qr-text-too-long = This text is too long for a QR code.
# $cause is the operating system's own description.
python-threads-failed = Threads cannot be started: { $cause }.
