// Has the service worker fetch the offline copy. The page and the lesson do this; a post never does.
import { idle, savesData } from "./idle.js";

const DELAY_MILLIS = 1000;

/** @param {string} worker The service worker's address. */
export async function keepForOffline(worker) {
  if (!document.querySelector("link[rel=manifest]") || !isSecureContext || top !== self || savesData())
    return;
  // The downloads wait until the first view has had the network to itself.
  await new Promise((resolve) => setTimeout(resolve, DELAY_MILLIS)).then(idle);
  await navigator.serviceWorker.register(worker);
  const registration = await navigator.serviceWorker.ready;
  // A grammar may have been used before the worker was there to see it.
  const used = performance.getEntriesByType("resource").map(({ name }) => name);
  registration.active?.postMessage(matchMedia("(display-mode: standalone)").matches ? "all" : used);
  addEventListener("appinstalled", () => registration.active?.postMessage("all"));
}
