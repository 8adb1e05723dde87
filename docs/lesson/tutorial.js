// The lesson's theme, its offline copy and its Present button. Its figures need none of this.
import { keepForOffline } from "../keep-offline.js";
import { offerPresenting } from "./presenting.js";

const theme = new URLSearchParams(location.search).get("theme");
if (theme === "light" || theme === "dark") {
  document.documentElement.dataset.theme = theme;
  for (const link of document.querySelectorAll("a")) {
    const address = new URL(link.href);
    address.searchParams.set("theme", theme);
    if (!link.getAttribute("href")?.startsWith("#")) link.href = address.href;
  }
}

offerPresenting();
keepForOffline("../offline.js").catch(console.warn);
