// Records what the page shows until its wasm is there: the live page in dist/, less its controls.
// Run it after a change to how a link with no settings looks, and build again.
import { chromium } from "@playwright/test";
import { writeFile } from "node:fs/promises";
import { args, executablePath } from "./chromium.js";
import { recordFirstFrames } from "./frame-recorder.js";
import { serve } from "./static-server.js";

const [site, browser] = [await serve("dist"), await chromium.launch({ args, executablePath })];
const page = await browser.newPage({ serviceWorkers: "block" });
await writeFile("style/first-frame.html", await recordFirstFrames(page, site.url));
await browser.close();
site.close();
