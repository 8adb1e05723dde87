// The whole page in one file.
import { readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { assetsModule, files, loader } from "./assets.js";
import { NOWHERE, SITE, bundle } from "./esbuild.js";
import { html, pageStyles } from "./site.js";

/** It travels alone, and so carries the licence notices itself. @param {string} notices */
export async function writeStandalone(notices) {
  // The modules are part of its own script.
  const fetched = [...files].filter(([name]) => name.endsWith(".wasm") || name === "worker-main.js");
  const inlined = Object.fromEntries(
    fetched.map(([name, content]) => [name, gzipSync(content).toString("base64")]),
  );
  const fromInside = `const files = ${JSON.stringify(inlined)};
  export const retrying = (load) => load(0);
  export async function download({ pathname }) {
    const type = pathname.endsWith(".js") ? "text/javascript" : "application/wasm";
    const bytes = Uint8Array.from(atob(files[pathname.slice(1)]), (byte) => byte.charCodeAt(0));
    const whole = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(await new Response(whole).arrayBuffer(), { headers: { "content-type": type } });
  }`;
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
