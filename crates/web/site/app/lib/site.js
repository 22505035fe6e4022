/** False on a static site: `whodunit app` adds this tag to the page. */
export const hasServer = !document.querySelector('meta[name="static-site"]');

/** Such an app shares no storage with Safari. */
export const isInstalledOnIos = "standalone" in navigator && navigator.standalone === true;

/** Differs between versions of the app, because the folder's name has a hash of its content. */
export const BUILD = import.meta.url.split("/").at(-3);
