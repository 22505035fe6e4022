// The demo: twelve turns into a game of four.

import { classicEdition, editions as loadEditions } from "../device/editions.js";
import { addNotebook } from "../device/games.js";
import { save } from "../device/storage.js";
import { callEngine } from "../engine/client.js";

const LOG = `Deck: classic
Players: Ana (5), Ben (5), Cy (4), Dee (4)
Me: Ana
Hand: Scarlet, Green, Plum, Conservatory, Hall

Ana suggests Mustard, Rope, Dining: Ben shows Rope
Ben suggests Scarlet, Candlestick, Ballroom: Cy shows
Cy suggests Scarlet, Knife, Hall: Ana shows Scarlet
Dee suggests Plum, Revolver, Ballroom: Ana shows Plum
Ana suggests Peacock, Revolver, Dining: Ben shows Revolver
Ben suggests Plum, Wrench, Dining: Cy shows
Cy suggests Plum, Knife, Dining: Dee shows
Dee suggests Mustard, Candlestick, Conservatory: Ana shows Conservatory
Ana suggests Mustard, Knife, Lounge: Ben shows Knife
Ben suggests Peacock, Lead Pipe, Library: Dee shows
Cy suggests Peacock, Knife, Hall: Ana shows Hall
Dee suggests Peacock, Wrench, Ballroom: Cy shows
`;

let isWarm = false;

/** Asks for advice on the demo and discards it, because the engine's first advice is slower than later ones. */
export function warmUpAdvice() {
  if (!isWarm) callEngine("advise", { game: LOG, limit: 1 }).catch(() => {});
  isWarm = true;
}

/** Saves the demo as a new notebook, with the classic cards of the user's language, and returns its id. */
export async function addDemo() {
  const [{ game }, editions] = await Promise.all([callEngine("import", LOG), loadEditions()]);
  const deck = classicEdition(editions);
  const [english, own] = [game.deck, deck].map((wanted) => editions.find(({ id }) => id === wanted)?.cards ?? []);
  const names = new Map(english.map(({ id, name }) => [name, own.find((card) => card.id === id)?.name]));
  const id = addNotebook(JSON.parse(JSON.stringify({ ...game, deck }), (_, value) => names.get(value) ?? value));
  save(`place.${id}`, { tab: "sheet" });
  return id;
}
