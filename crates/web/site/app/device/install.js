// Keeps the app on the device, and moves to a new version only when a page starts.

/** Gives false where there is no service worker, as on plain http. The app works all the same. */
export async function install() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return false;
  // This page's files are of the version that has gone.
  if (serviceWorker.controller) serviceWorker.addEventListener("controllerchange", () => location.reload());
  try {
    (await serviceWorker.getRegistration())?.waiting?.postMessage("A page has started.");
    return Boolean(await serviceWorker.register("sw.js"));
  } catch {
    return false;
  }
}
