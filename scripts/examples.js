// Makes the example posts in dist/ as an author would: from Markdown, and then with the command. Each has a
// twin with no script, whose figures are the pictures that Share gives.
import MarkdownIt from "markdown-it";
import { execFileSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { Page, escaped } from "../src/host/command/page.js";
import { SETTINGS } from "../src/host/shim/names.js";

const POSTS = { python: "en", java: "en", korean: "ko" };
/** @type {Record<string, { live: string, pictures: string }>} */
const LINKS = {
  en: { live: "Live figures", pictures: "Pictures only" },
  ko: { live: "움직이는 그림으로 보기", pictures: "그림만 보기" },
};

/** @type {import("../src/host/shim/types.js")} */
const { picture } = await import(String(pathToFileURL("dist/embed.js")));

/** @type {(markdown: string, lang: string, head: string, other: string) => string} */
const page = (markdown, lang, head, other) => `<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${markdown.match(/^# (.*)/)?.[1]}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../tutorial/tutorial.css">
${head}</head>
<body>
<nav><a href="../index.html?lang=${lang}">Hanoi In Order</a> ${other}</nav>
<main>
${new MarkdownIt({ html: true }).render(markdown)}</main>
</body>
</html>
`;

await mkdir("dist/examples", { recursive: true });
for (const [name, lang] of Object.entries(POSTS)) {
  const markdown = await readFile(`docs/examples/${name}.md`, "utf8");
  const script = '<script type="module" src="../embed.js"></script>\n';
  await writeFile(
    `dist/examples/${name}.html`,
    page(markdown, lang, script, `<a href="${name}-pictures.html">${LINKS[lang].pictures}</a>`),
  );

  const withoutCues = markdown.replace(/\[([^\]]*)\]\(#\w+ "[^"]*"\)/g, "$1");
  const twin = new Page(page(withoutCues, lang, "", `<a href="${name}.html">${LINKS[lang].live}</a>`));
  const images = twin.figures().map(async ({ query, start, end }, index) => {
    const settings = [...new URLSearchParams(query)].filter(([key]) => SETTINGS.includes(key));
    const { svg, alt } = await picture(new URLSearchParams([...settings, ["lang", lang], ["width", "tree"]]));
    await writeFile(`dist/examples/${name}-${index + 1}.svg`, svg);
    return { start, end, text: `<img src="${name}-${index + 1}.svg" alt="${escaped(alt)}">` };
  });
  await writeFile(`dist/examples/${name}-pictures.html`, twin.edited(await Promise.all(images)));
}
execFileSync("node", ["dist/command.js", "bake", "dist/examples"], { stdio: "inherit" });
