// What crates/web puts before sw.js.

declare const FILES: Record<string, string>;
declare const VERSION: string;
