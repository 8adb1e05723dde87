// Prints the capabilities with which wasm-bindgen-test starts Chromium.
import { args, executablePath } from "./chromium.js";

console.log(JSON.stringify({ "goog:chromeOptions": { binary: executablePath, args } }));
