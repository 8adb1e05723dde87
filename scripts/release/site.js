// The page, the element's script, and the files around them.
import { copyFile, cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { assetsModule, files, release, version } from "./assets.js";
import { SITE, bundle } from "./esbuild.js";

export const pageStyles = await bundle("style/page.css");
const firstFrame = await readFile(`${SITE}/first-frame.html`, "utf8");
export const html = (await readFile("index.html", "utf8"))
  .replace(/ *<link data-trunk.*\n/g, "")
  .replace("</body>", () => `${firstFrame}</body>`);

/** Most link previews need a picture's whole address, which only the publisher knows. @param {string} page */
function withPreview(page) {
  const address = process.env.SITE_URL?.replace(/\/?$/, "/");
  return address ? page.replace(/(?<="og:image" content=")(\.\.\/)?/, () => address) : page;
}

export async function writeSite() {
  await mkdir(`dist/${release.folder}`, { recursive: true });
  for (const [name, content] of files) await writeFile(`dist/${release.folder}${name}`, content);
  for (const name of ["page.js", "embed.js"]) {
    const script = await bundle(
      `${SITE}/${name}`,
      { "assets.js": assetsModule(release.folder) },
      { external: ["./assets/*"] },
    );
    await writeFile(`dist/${name}`, script);
  }
  await writeFile("dist/guard.js", await bundle(`${SITE}/guard.js`));
  await writeFile("dist/release.json", JSON.stringify(release));
  await writeFile("dist/page.css", pageStyles);
  await copyFile("style/icon.svg", "dist/icon.svg");
  for (const name of ["manifest.json", "preview-en.png", "preview-ko.png"])
    await copyFile(`style/${name}`, `dist/${name}`);
  await cp("docs/tutorial", "dist/tutorial", { recursive: true });

  for (const path of ["tutorial/en.html", "tutorial/ko.html"])
    await writeFile(`dist/${path}`, withPreview(await readFile(`docs/${path}`, "utf8")));

  const preloads = `<link rel="modulepreload" href="${release.folder}start-app.js" />
    <link rel="preload" href="${release.folder}app_bg.wasm" as="fetch" crossorigin />`;
  await writeFile(
    "dist/index.html",
    withPreview(html)
      .replace("style/page.css", "page.css")
      .replace('src="page.js"', `src="page.js?v=${version}"`)
      .replace("</title>", '</title>\n    <link rel="manifest" href="manifest.json" />')
      .replace("</head>", `  ${preloads}\n  </head>`),
  );
}
