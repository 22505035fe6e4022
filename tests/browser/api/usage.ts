// What a client can rely on, and what must not compile. An unused @ts-expect-error is an error itself.

import type { Answer, Body, Route, Schema } from "./routes.js";

const cards = ["Plum", "Rope", "Hall"];
type NewEvent = Body<"/v1/notebooks/{id}/events">;
type Move = Body<"/v1/tables/{id}/moves">;

({ type: "suggestion", by: "Ana", cards, refuted_by: "Ben" }) satisfies NewEvent;
// @ts-expect-error A suggestion has no `player`.
({ type: "suggestion", by: "Ana", player: "Ana", cards, refuted_by: "Ben" }) satisfies NewEvent;
// @ts-expect-error An accusation says whether it was right.
({ type: "accusation", by: "Ana", cards }) satisfies NewEvent;
// @ts-expect-error There is no such event.
({ type: "guess", by: "Ana", cards }) satisfies NewEvent;

({ type: "pass" }) satisfies Move;
// @ts-expect-error A pass names no cards.
({ type: "pass", cards }) satisfies Move;
// @ts-expect-error One `card` is shown.
({ type: "show", cards }) satisfies Move;

({ game: "", claim: { type: "solution", cards } }) satisfies Body<"/v1/explain">;
// @ts-expect-error A solution is about no player.
({ game: "", claim: { type: "solution", player: "Ana", cards } }) satisfies Body<"/v1/explain">;

({}) satisfies Body<"/v1/tables">;
({ explain: true }) satisfies Route<"/v1/check">["parameters"]["query"];
// @ts-expect-error A deduction explains nothing.
({ explain: true }) satisfies Route<"/v1/deduce">["parameters"]["query"];
// @ts-expect-error Removing an event needs If-Match.
({}) satisfies Route<"/v1/notebooks/{id}/events/{n}", "delete">["parameters"]["header"];

declare const created: Route<"/v1/notebooks">["responses"];
created[201].headers.ETag satisfies string;
created[201].headers.Location satisfies string;
created[429].headers["Retry-After"] satisfies number;

declare const notebook: Answer<"/v1/notebooks/{id}", "get">;
notebook.game.players[0].hand_size satisfies number | undefined;
notebook.game.players[0].hand_sizes satisfies number[] | undefined;
for (const event of notebook.game.events) if (event.type === "accusation") event.correct satisfies boolean;

declare const table: Answer<"/v1/tables/{id}", "get">;
table.prompt satisfies object | null;
// @ts-expect-error It is null while others must act.
table.prompt satisfies object;

declare const heard: Route<"/v1/tables/{id}/stream", "get">["responses"][200]["content"]["text/event-stream"];
if (heard.event === "update") heard.data.revision satisfies number;
// @ts-expect-error There is no such event.
"changed" satisfies typeof heard.event;

"unknown_name" satisfies Schema<"Problem">["code"];
// @ts-expect-error There is no such code.
"unknown_nam" satisfies Schema<"Problem">["code"];
// @ts-expect-error There is no such rule.
"guesswork" satisfies Schema<"Step">["rule"];
