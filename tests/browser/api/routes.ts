// Short names for the parts of the generated types.

import type { components, paths } from "../../../crates/wasm/package/generated/openapi.js";

type Method = "get" | "post" | "put" | "patch" | "delete";
type Json<Part> = Part extends { content: { "application/json": infer Document } } ? Document : never;

export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];
export type Route<Path extends keyof paths, M extends Method = "post"> = NonNullable<paths[Path][M]>;
export type Body<Path extends keyof paths, M extends Method = "post"> =
  Route<Path, M> extends { requestBody?: infer Part } ? Json<Part> : never;
export type Answer<Path extends keyof paths, M extends Method = "post"> =
  Route<Path, M> extends { responses: infer All } ? Json<All[keyof All & (200 | 201)]> : never;
