import { loadFor } from "./builds.js";
import { Tenant } from "./tenant.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

// A link that differs only in its fragment does not load the page again.
addEventListener("hashchange", () => location.reload());

// As Share's preview, this page would keep Escape from the dialog around it.
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && frameElement?.matches(".share .preview iframe"))
    frameElement.closest("dialog")?.close();
});

loadFor(location.search).then(
  (build) => {
    app.replaceChildren();
    /** @type {Tenant} */
    const tenant = new Tenant(app, (build, carried, onLack) => build.mountPage(tenant.root, carried, onLack));
    tenant.start(build);
  },
  (error) => {
    for (const line of app.querySelectorAll("p")) line.hidden = !line.matches(".failed");
    console.error(error);
  },
);
