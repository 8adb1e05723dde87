// Reading and changing a site's files, such that none is ever left half written.
import { chmod, mkdir, readFile, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/**
 * The files under a folder, each as the parts of its path. Hidden folders and packages are no part of a site.
 * @param {string} folder
 * @returns {Promise<string[][]>}
 */
export async function filesUnder(folder) {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(
    ({ name }) => !/^(\.|node_modules$)/.test(name),
  );
  const found = entries.map(async (entry) => {
    const inner = entry.isDirectory()
      ? await filesUnder(join(folder, entry.name))
      : entry.isFile()
        ? [[]]
        : [];
    return inner.map((parts) => [entry.name, ...parts]);
  });
  return (await Promise.all(found)).flat().sort();
}

/**
 * Writes all that differ beside their places first, and only then moves them in.
 * @param {Iterable<[string, string | Uint8Array]>} files By path. Pages come last, after what they refer to.
 * @returns {Promise<number>} How many differed.
 */
export async function writeAll(files) {
  /** @type {string[]} */
  const staged = [];
  const draftOf = (/** @type {string} */ path) => `${path}.hanoi-draft`;
  try {
    for (const [path, content] of files) {
      const old = await readFile(path).catch(() => undefined);
      if (old?.equals(Buffer.from(content))) continue;
      await mkdir(dirname(path), { recursive: true });
      staged.push(path);
      await writeFile(draftOf(path), content);
      if (old) await chmod(draftOf(path), (await stat(path)).mode);
    }
    for (const path of staged) await rename(draftOf(path), path);
    return staged.length;
  } catch (error) {
    await Promise.allSettled(staged.map((path) => rm(draftOf(path), { force: true })));
    throw error;
  }
}
