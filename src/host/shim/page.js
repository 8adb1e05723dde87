import { load, styledShadow } from "./runtime.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

load().then(
  (api) => {
    app.replaceChildren();
    api.mountPage(styledShadow(app));
  },
  (error) => {
    for (const line of app.querySelectorAll("p")) line.hidden = !line.matches(".failed");
    console.error(error);
  },
);
