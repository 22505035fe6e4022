// Usage: npm run bot [SERVER] [JOIN_CODE]. Without a code, it starts a table against two of the server's bots.
import { Client, load } from "whodunit";

const [server = "http://localhost:8080", code] = process.argv.slice(2);
const engine = await load();
const client = new Client(server);
const name = "Robin";
const seat = code
  ? await client.joinTable({ code, name })
  : await client.createTable({ name, bots: ["logic", "focused"], start: true });
const table = client.table(seat);

let played = 0;
for await (const { revision, game, prompt, suggestion, result } of table.stream()) {
  if (result) {
    console.log(`${result.winner} wins.`);
    break;
  }
  if (!game || !prompt || revision < played) continue;
  const move =
    suggestion && prompt.cards
      ? { type: "show" as const, card: engine.adviseShow(game, suggestion.by, suggestion.cards).cards[0].card }
      : engine.advise(game, { asked: !prompt.moves.includes("suggest") }).next;
  played = (await table.move(move)).revision;
}
