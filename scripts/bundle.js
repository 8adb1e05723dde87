// Turns the wasm and the scripts in target/site into the release in dist/.
import { execFileSync } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { writeInlined } from "./release/bundlers.js";
import { writeCommand } from "./release/command.js";
import { notices } from "./release/notices.js";
import { writeOfflineWorker } from "./release/offline.js";
import { writePackage } from "./release/package.js";
import { writeSite } from "./release/site.js";
import { writeStandalone } from "./release/standalone.js";

await rm("dist", { recursive: true, force: true });
await writeSite();
await writeCommand();
const text = await notices();
await writeFile("dist/THIRD-PARTY-NOTICES.txt", text);
await writeStandalone(text);
await writeInlined();
await writePackage();
execFileSync("node", ["dist/command.js", "bake", "dist/tutorial"], { stdio: "inherit" });
await writeOfflineWorker();
