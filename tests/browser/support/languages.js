// The app's messages in real languages, and in pseudo-languages that are made from the English ones.

import { Wording } from "../../../crates/web/site/app/package/wording.js";
import { address } from "./app.js";
import { forward } from "./network.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áḃçďéḟĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ";
/** In a line of Fluent: a message's id, a variant's key, a placeable, and the start of a selector. */
const SYNTAX = /(^[\w-]+ *=|^ +\*?\[[^\]]*\]|\{[^{}]*(?:\}|$))/;

export function accented(text) {
  return text.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
}

/** Ends each word with a zero-width space. Playwright ignores those, so a test can still use the English labels. */
export function marked(text) {
  return text.replace(/[a-z]+/gi, "$&\u200b");
}

/**
 * Serves the English messages, passed through `translate`, as those of the language `tag`, and opens the app. Returns the
 * list to which each catalog that the page fetches is added.
 */
export async function servePseudoLanguage(page, tag, translate) {
  const translateLine = (line) =>
    line.startsWith("locale-formats")
      ? line
      : line
          .split(SYNTAX)
          .map((part, index) => (index % 2 ? part : translate(part)))
          .join("");
  const fetched = [];
  await page.context().route("**/messages/*/*.ftl", async (route) => {
    const request = route.request();
    const path = request.url().split("/messages/")[1];
    fetched.push(path);
    const answer = await forward(request, request.url().replace(`/${tag}/`, "/en/"));
    if (path.startsWith(`${tag}/`)) answer.body = answer.body.split("\n").map(translateLine).join("\n");
    await route.fulfill(answer);
  });
  await page.goto(new URL(".", page.url()).href);
  return fetched;
}

/** Returns a function that words a message in the language `tag`, from the files that the server has. */
export async function wordsIn(tag) {
  const read = async (catalog) => (await fetch(address(`app/messages/${tag}/${catalog}.ftl`))).text();
  const wording = new Wording(tag, await read("app"), await read("engine"));
  return (id, args) => wording.word({ id, args });
}
