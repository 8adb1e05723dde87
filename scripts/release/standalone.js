// The whole page in one file.
import { readFile, writeFile } from "node:fs/promises";
import { assetsModule, loader } from "./assets.js";
import { NOWHERE, SITE, bundle } from "./esbuild.js";
import { inlined, unpacking } from "./inlining.js";
import { html, pageStyles } from "./site.js";

/** It travels alone, and so carries the licence notices itself. @param {string} notices */
export async function writeStandalone(notices) {
  // The modules are part of its own script.
  const fromInside = `const files = ${JSON.stringify(Object.fromEntries([...inlined].filter(([name]) => name !== "drawing_bg.wasm")))};
  export const retrying = (load) => load(0);
  export const download = ${unpacking("files[name]")};`;
  const script = await bundle(
    `${SITE}/page.js`,
    { ...loader, "assets.js": assetsModule("./"), "download.js": fromInside },
    { define: NOWHERE },
  );
  const icon = await readFile("style/icon.svg", "base64");
  await writeFile(
    "dist/standalone.html",
    html
      .replace(/ *<meta (property="og:|name="twitter:).*\n/g, "")
      .replace("</body>", () => `<!--\n${notices.replaceAll("--", "–")}\n--></body>`)
      .replace("<html", "<html data-standalone")
      .replace("icon.svg", `data:image/svg+xml;base64,${icon}`)
      .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${pageStyles}</style>`)
      .replace(/<script type="module".*<\/script>/s, () => `<script type="module">${script}</script>`),
  );
}
