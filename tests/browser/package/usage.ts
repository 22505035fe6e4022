// What the package's types promise, and what must not compile. An unused @ts-expect-error is an error itself.

import type { Client, Engine, Problem, Report } from "whodunit";

declare const engine: Engine;
declare const client: Client;
declare const either: Engine | Client;
declare const problem: Problem;

(await either.deduce("", { odds: true, lang: "en" })) satisfies Report;
engine.normalize("", { format: "csv" }) satisfies string;
engine.deduce(engine.normalize("")) satisfies Report;
engine.check([{ game: "", claims: ["Ben has Rope"] }])[0].report satisfies Report | undefined;
// @ts-expect-error There is no such option.
engine.deduce("", { ods: true });
// @ts-expect-error There is no such language.
engine.deduce("", { lang: "tlh" });
// @ts-expect-error A claim is needed.
engine.explain("");
// @ts-expect-error The client is asynchronous.
client.deduce("").status;
// @ts-expect-error Removing an event needs the revision.
client.notebook({ id: "", token: "" }).remove(1);
// @ts-expect-error There is no such code.
problem.code === "unknown_nam";
