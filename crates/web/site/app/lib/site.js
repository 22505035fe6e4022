/** False on a static site, whose page `whodunit app` marks. */
export const hasServer = !document.querySelector('meta[name="static-site"]');
