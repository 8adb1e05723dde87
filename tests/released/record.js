// Records a release's answers: `node tests/released/record.js path/to/its/dist`.
import { chromium } from "@playwright/test";
import { writeFile } from "node:fs/promises";
import { args, executablePath } from "../../scripts/chromium.js";
import { serve } from "../../scripts/static-server.js";
import { attributes } from "./attributes.js";
import { CALLS, LINKS, PAGE_LINKS, call, observe } from "./cases.js";

const site = await serve(process.argv[2]);
const browser = await chromium.launch({ executablePath, args });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
const look = async (url) => {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "networkidle" });
  return page.locator(".widget").evaluate(observe);
};
const recorded = { page: {}, element: {}, calls: {} };
for (const link of [...LINKS, ...PAGE_LINKS]) recorded.page[link] = await look(`${site.url}?${link}`);
for (const link of LINKS) {
  const script = `<script type="module" src="${site.url}embed.js"></script>`;
  site.pages.set("/post.html", { body: `<!doctype html>${script}<hanoi-tower ${attributes(link)}>` });
  recorded.element[link] = await look(`${site.origin}/post.html`);
}
for (const one of CALLS) recorded.calls[JSON.stringify(one)] = await page.evaluate(call, [site.url, ...one]);
await writeFile(new URL("recorded.json", import.meta.url), JSON.stringify(recorded));
await browser.close();
site.close();
