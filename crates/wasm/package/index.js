export { Client } from "../../web/site/app/package/client.js";
export { Problem } from "../../web/site/app/package/problem.js";
export { Wording } from "../../web/site/app/package/wording.js";
export { load } from "./engine.js";
export { languages, loadWording } from "./languages.js";
