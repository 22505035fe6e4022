// Makes games against bots on the device repeatable and quick.

/**
 * Runs in the page. The app draws a 64-bit number as the seed of each step of a game, and only those are replaced:
 * ids and idempotency keys are drawn as bytes, and must stay unique across pages.
 */
export function seedLocalGames(seed) {
  const getRandomValues = crypto.getRandomValues.bind(crypto);
  let state = BigInt(seed);
  const next = () => (state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n));
  crypto.getRandomValues = (array) => (array instanceof BigUint64Array ? array.fill(next()) : getRandomValues(array));
}

/** Runs in the page. Creates every local table with the option `bot_pause_ms: 0`, which the app's form lacks. */
export function removeBotPause() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (call) {
    const request = call.head?.operation === "table" && JSON.parse(call.body);
    if (!request?.step?.create) return postMessage.call(this, call);
    request.step.create.bot_pause_ms = 0;
    postMessage.call(this, { ...call, body: JSON.stringify(request) });
  };
}
