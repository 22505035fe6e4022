// A pseudo-language for tests: English with an accent on every letter, so that any plain English on screen stands out.

import { forward } from "./network.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áḃçďéḟĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ";
/** In a line of Fluent: a message's id, a variant's key, a placeable, and the start of a selector. */
const SYNTAX = /(^[\w-]+ *=|^ +\*?\[[^\]]*\]|\{[^{}]*(?:\}|$))/;

/** The pseudo-language takes the tag of a real one that the app will never have, so that `Intl` accepts it. */
export const PSEUDO = { tag: "gv", name: "Pseudo" };

export function accented(text) {
  return text.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
}

function translate(line) {
  if (line.startsWith("locale-formats")) return line;
  return line
    .split(SYNTAX)
    .map((part, index) => (index % 2 ? part : accented(part)))
    .join("");
}

/** Adds the pseudo-language to what the server offers, and reloads. Returns the catalogs that the page then fetches. */
export async function offerPseudoLanguage(page) {
  const fetched = [];
  await page.context().route("**/messages/**", async (route) => {
    const request = route.request();
    const path = request.url().split("/messages/")[1];
    const answer = await forward(request, request.url().replace(`/${PSEUDO.tag}/`, "/en/"));
    if (path === "languages.txt") answer.body += `${PSEUDO.tag} ${PSEUDO.name}\n`;
    else fetched.push(path);
    if (path.startsWith(`${PSEUDO.tag}/`)) answer.body = answer.body.split("\n").map(translate).join("\n");
    await route.fulfill(answer);
  });
  await page.reload();
  return fetched;
}
