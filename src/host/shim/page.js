import { retrying } from "./download.js";
import { keepForOffline } from "./keep-offline.js";
import { catchUp, keepOnLeaving } from "./last-address.js";
import { tellParent } from "./messages.js";
import { preloadForLink } from "./preload.js";
import { loadApp, options } from "./release.js";
import { adoptStyles } from "./styles.js";

const host = /** @type {HTMLElement} */ (document.getElementById("app"));
const root = host.attachShadow({ mode: "open" });
adoptStyles(root);
options.restart = () => location.reload();

/** The recorded first frame, if the link asks for nothing else than it shows. */
function firstFrame() {
  const { lang, theme = "auto", ...others } = Object.fromEntries(new URLSearchParams(location.search));
  if (location.hash || Object.keys(others).length || !["auto", "light", "dark"].includes(theme)) return;
  const spoken = navigator.languages
    .map((tag) => tag.split("-")[0])
    .find((tag) => ["en", "ko"].includes(tag));
  const room = innerWidth < 800 ? "narrow" : innerHeight < 760 ? "wide" : "tall";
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

async function start() {
  showStatus(false);
  try {
    const app = await loadApp();
    root.replaceChildren();
    host.replaceChildren();
    app.mountPage(root);
    keepOnLeaving();
    tellParent(root);
    if (!root.querySelector(".widget.frame")) keepForOffline("offline.js").catch(console.warn);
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

catchUp();
start();
preloadForLink();
