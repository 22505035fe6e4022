// Lets the browser's Back close whatever is open on top of a screen, such as a dialog or a reason.
//
// Opening adds one history entry with the screen's own address. Closing by other means leaves that entry in place,
// because `history.back()` is asynchronous and would undo a navigation that follows. The entry is then used again, or
// skipped on the way back.

import { useLayoutEffect, useRef } from "./signals.js";

/** @type {{ close: () => void }[]} What is open, topmost last. */
let layers = [];
/** The current address, if the current history entry is an added one. */
let addedAt = history.state?.added ? location.href : undefined;

addEventListener("popstate", () => {
  const hasLeftAddedEntry = addedAt === location.href && !history.state?.added;
  addedAt = history.state?.added ? location.href : undefined;
  if (!hasLeftAddedEntry) return;
  const top = layers.pop();
  if (top) top.close();
  else history.back();
  if (layers.length > 0) addEntry();
});

/**
 * While `isOpen`, Back calls `close` and stays on the screen.
 * @param {boolean} isOpen
 * @param {() => void} close
 */
export function useBack(isOpen, close) {
  const layer = useRef({ close }).current;
  layer.close = close;
  useLayoutEffect(() => {
    if (!isOpen) return;
    layers.push(layer);
    addEntry();
    return () => void (layers = layers.filter((other) => other !== layer));
  }, [isOpen]);
}

function addEntry() {
  if (!history.state?.added) history.pushState({ added: true }, "");
  addedAt = location.href;
}
