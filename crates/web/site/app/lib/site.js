/** False on a static site: `whodunit app` adds this tag to the page. */
export const hasServer = !document.querySelector('meta[name="static-site"]');
