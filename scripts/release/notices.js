// The licence notices of all that is in the release: cargo-about's for the crates, and each package's own.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { COPIED_PACKAGES } from "../grammars.js";
import { bundledPackages } from "./esbuild.js";

/** @typedef {{ text: string, used_by: { crate: { name: string, version: string } }[] }} CrateLicence */

/** @type {(users: string[], text: string) => string} */
const notice = (users, text) => `${"=".repeat(80)}\n${users.join("\n")}\n\n${text.trim()}\n`;

export async function notices() {
  const about = ["about", "generate", "--locked", "--all-features", "--format", "json"];
  /** @type {{ licenses: CrateLicence[] }} */
  const { licenses } = JSON.parse(execFileSync("cargo", about, { encoding: "utf8", maxBuffer: 1 << 28 }));
  const crates = licenses.map(({ text, used_by }) =>
    notice(
      used_by.map(({ crate }) => `${crate.name} ${crate.version}`),
      text,
    ),
  );
  const packages = [...new Set([...bundledPackages, ...COPIED_PACKAGES])].sort().map(async (name) => {
    const [manifest, text] = await Promise.all(
      ["package.json", "LICENSE"].map((file) => readFile(`node_modules/${name}/${file}`, "utf8")),
    );
    return notice([`${name} ${JSON.parse(manifest).version}`], text);
  });
  const lead = `Hanoi In Order is built with the following work of others.
Its wasm files also hold parts of Rust's standard library, copyright The Rust Project Contributors,
under the MIT licence or the Apache licence 2.0. Both are printed below.\n`;
  return [lead, ...crates, ...(await Promise.all(packages))].join("\n");
}
