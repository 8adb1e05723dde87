// The page, the element's script, and the files around them.
import { copyFile, cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { writeLesson } from "../lesson.js";
import { assetsModule, files, release, splits, version } from "./assets.js";
import { SITE, bundle } from "./esbuild.js";

export const pageStyles = await bundle("style/page.css");
const firstFrame = await readFile("style/first-frame.html", "utf8");
export const html = (await readFile("index.html", "utf8"))
  .replace(/ *<link data-trunk.*\n/g, "")
  .replace("</body>", () => `${firstFrame}</body>`);

/** Most link previews need a picture's whole address, which only the publisher knows. @param {string} page */
function withPreview(page) {
  const address = process.env.SITE_URL?.replace(/\/?$/, "/");
  return address ? page.replace(/(?<="og:image" content=")(\.\.\/)?/, () => address) : page;
}

/** Only a page with this keeps the offline copy. @type {(page: string, wayUp: string) => string} */
const withManifest = (page, wayUp) =>
  page.replace("</title>", `</title>\n    <link rel="manifest" href="${wayUp}manifest.json" />`);

export async function writeSite() {
  await mkdir(`dist/${release.folder}`, { recursive: true });
  for (const [name, content] of files) await writeFile(`dist/${release.folder}${name}`, content);
  for (const name of ["page.js", "embed.js"]) {
    const script = await bundle(
      `${SITE}/${name}`,
      { "assets.js": assetsModule(release.folder, splits) },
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
  await writeLesson("dist", (page) => withManifest(withPreview(page), "../"));
  // In one file, since it holds back the lesson's first paint until it has set the theme.
  await cp("dist/tutorial", `${SITE}/tutorial`, { recursive: true });
  await rm("dist/tutorial/presenting.js");
  await writeFile("dist/tutorial/tutorial.js", await bundle(`${SITE}/tutorial/tutorial.js`));
  const preloads = `<link rel="modulepreload" href="${release.folder}start-app.js" />
    <link rel="preload" href="${release.folder}app_bg.wasm" as="fetch" crossorigin />`;
  await writeFile(
    "dist/index.html",
    withManifest(withPreview(html), "")
      .replace("style/page.css", "page.css")
      .replace('src="page.js"', `src="page.js?v=${version}"`)
      .replace("</head>", `  ${preloads}\n  </head>`),
  );
}
