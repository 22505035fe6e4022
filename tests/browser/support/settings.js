// The environment variables that choose what the tests play.

/** Seeds every deal, roll and bot, on the server and in the browser. */
export const SEED = Number(process.env.SEED ?? 1);

/** Makes the randomized tests play many more games. */
export const SOAK = Boolean(process.env.WHODUNIT_SOAK);
