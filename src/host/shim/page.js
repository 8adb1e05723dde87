import { retrying } from "./download.js";
import { idle, savesData } from "./idle.js";
import { tellParent } from "./messages.js";
import { loadApp, options } from "./release.js";
import { adoptStyles } from "./styles.js";

const OFFLINE_DELAY = 1000;

const host = /** @type {HTMLElement} */ (document.getElementById("app"));
const root = host.attachShadow({ mode: "open" });
adoptStyles(root);
options.restart = () => location.reload();

/** The frame that the build drew, if the link asks for nothing else than it shows. */
function firstFrame() {
  const { lang, theme = "auto", ...others } = Object.fromEntries(new URLSearchParams(location.search));
  if (location.hash || Object.keys(others).length || !["auto", "light", "dark"].includes(theme)) return;
  const spoken = navigator.languages
    .map((tag) => tag.split("-")[0])
    .find((tag) => ["en", "ko"].includes(tag));
  const room = innerWidth < 800 ? "narrow" : "wide";
  const template = [...document.querySelectorAll("template")].find(
    (template) => template.lang === (lang ?? spoken ?? "en") && template.classList.contains(room),
  );
  const frame = /** @type {Element | undefined} */ (template?.content.firstElementChild?.cloneNode(true));
  frame?.classList.add(`theme-${theme}`);
  return frame;
}

/** @param {boolean} hasFailed */
function showStatus(hasFailed) {
  document.documentElement.toggleAttribute("data-failed", hasFailed);
  host.querySelector(".failed")?.toggleAttribute("hidden", !hasFailed);
  root.replaceChildren((!hasFailed && firstFrame()) || document.createElement("slot"));
}

/** Only the page by itself does this: a frame or an element is on somebody else's site. */
async function keepForOffline() {
  const manifest = document.querySelector("link[rel=manifest]");
  if (!manifest || !isSecureContext || top !== self || root.querySelector(".widget.frame") || savesData())
    return;
  // The downloads wait until the first view has had the network to itself.
  await new Promise((resolve) => setTimeout(resolve, OFFLINE_DELAY)).then(idle);
  await navigator.serviceWorker.register("offline.js");
  const registration = await navigator.serviceWorker.ready;
  // A grammar may have been used before the worker was there to see it.
  const used = performance.getEntriesByType("resource").map(({ name }) => name);
  registration.active?.postMessage(matchMedia("(display-mode: standalone)").matches ? "all" : used);
  addEventListener("appinstalled", () => registration.active?.postMessage("all"));
}

async function start() {
  showStatus(false);
  try {
    const app = await loadApp();
    root.replaceChildren();
    host.replaceChildren();
    app.mountPage(root);
    tellParent(root);
    keepForOffline().catch(console.warn);
  } catch (error) {
    console.error(error);
    showStatus(true);
  }
}

/** @param {HTMLLinkElement} link */
const reloadStyles = (link) =>
  new Promise((resolve, reject) => {
    const copy = Object.assign(link.cloneNode(), { onload: resolve, onerror: reject });
    document.head.append(copy);
  });

const link = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=stylesheet]"));
// It sets only the margin and the status, so the page works on if it never comes.
if (link && getComputedStyle(document.body).margin !== "0px")
  retrying(() => reloadStyles(link)).catch(console.error);

host.querySelector("a")?.addEventListener("click", (event) => (event.preventDefault(), start()));

// As Share's preview, this page would keep Escape from the dialog around it.
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && frameElement?.matches(".share .preview iframe"))
    frameElement.closest("dialog")?.close();
});

start();
