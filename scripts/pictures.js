// Retakes the README's pictures and the link previews from the release in dist/.
import { chromium } from "@playwright/test";
import { args, executablePath } from "./chromium.js";
import { serve } from "./static-server.js";

const SHOTS = [
  { path: "docs/screenshot.png", query: "n=4&step=6", width: 1280, height: 720, scale: 1 },
  { path: "style/preview-en.png", query: "embed&controls=none&step=4", width: 800, height: 420, scale: 1.5 },
  {
    path: "style/preview-ko.png",
    query: "embed&controls=none&step=4&lang=ko",
    width: 800,
    height: 420,
    scale: 1.5,
  },
];

const [site, browser] = [await serve("dist"), await chromium.launch({ args, executablePath })];
for (const { path, query, width, height, scale } of SHOTS) {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: scale,
    serviceWorkers: "block",
  });
  await page.goto(`${site.url}?${query}`, { waitUntil: "networkidle" });
  if (query.startsWith("embed")) await page.addStyleTag({ content: "#app { scale: 0.92 }" });
  await page.screenshot({ path, animations: "disabled" });
}

const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${site.url}?n=4`);
for (const name of [/^Share$/, /^The animation/, /^A picture/])
  await page.getByRole("button", { name }).click();
const saving = page.waitForEvent("download");
await page.getByRole("button", { name: "Download" }).click();
await (await saving).saveAs("docs/hanoi.gif");

await browser.close();
site.close();
