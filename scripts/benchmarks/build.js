import { readdir } from "node:fs/promises";

/** The script of the whole build, through which a benchmark reaches the wasm's memory. */
export const wholeGlue = async () =>
  (await readdir("dist")).find((file) => /^whole-.*\.js$/.test(file)) ?? "";
