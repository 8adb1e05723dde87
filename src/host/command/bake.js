// `bake`: gives each figure of a built site its picture, and the site the files that they need.
import { readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { Fault, Figures } from "./figures.js";
import { filesUnder, writeAll } from "./files.js";
import { picture, script, styles } from "./markup.js";
import { MARK, Page } from "./page.js";
import { readReleased, releasedFiles } from "./release.js";

/** In the site. All that is in it is ours to replace. */
const FOLDER = "hanoi-baked";
const MOST_FAULTS_SHOWN = 20;
/** A page with none of these is not even parsed. */
const OF_INTEREST = new RegExp(`<hanoi-tower|${MARK}|VitePress|VuePress|Docusaurus|Gatsby`, "i");

/**
 * Nothing is written unless every page could be baked.
 * @param {string} site
 */
export async function bake(site) {
  if (!(await stat(site).catch(() => undefined))?.isDirectory())
    throw new Error(
      `“${site}” is not a folder. Name the one that your generator writes, such as public or site.`,
    );
  const [figures, paths] = [new Figures(), await filesUnder(site)];
  /** @type {string[]} */
  const faults = [];
  const pages = [];
  for (const parts of paths.filter(
    (parts) => parts[0] !== FOLDER && /\.html?$/i.test(parts[parts.length - 1]),
  )) {
    const path = join(site, ...parts);
    const bytes = await readFile(path);
    if (!OF_INTEREST.test(bytes.toString("latin1"))) continue;
    const page = new Page(bytes.toString());
    const report = (/** @type {Fault} */ { line, message }) => faults.push(`${path}:${line}: ${message}`);
    const baked = await bakePage(page, `${page.wayUp(parts.slice(0, -1))}${FOLDER}/`, figures, report);
    if (Buffer.from(page.html).equals(bytes)) pages.push({ path, page, ...baked });
    else if (baked.count) report(new Fault(1, "The page is not in UTF-8."));
  }
  if (faults.length) {
    const more = faults.length > MOST_FAULTS_SHOWN ? `And ${faults.length - MOST_FAULTS_SHOWN} more. ` : "";
    throw new Error([...faults.slice(0, MOST_FAULTS_SHOWN), `${more}Nothing was changed.`].join("\n"));
  }

  const count = pages.reduce((sum, page) => sum + page.count, 0);
  const files = new Map(figures.files);
  if (count) files.set("baked.css", await readReleased("baked.css"));
  if (count && pages.some(({ loadsOurs }) => loadsOurs))
    for (const [path, content] of await releasedFiles(figures.parts)) files.set(path, content);
  const written = await writeAll([
    ...[...files].map(
      ([path, content]) => /** @type {[string, string | Uint8Array]} */ ([join(site, FOLDER, path), content]),
    ),
    ...pages.map(
      ({ path, page, edits }) =>
        /** @type {[string, string]} */ ([path, page.edited([...page.unbaking(), ...(count ? edits : [])])]),
    ),
  ]);
  const stale = paths.filter(
    ([first, ...rest]) =>
      first === FOLDER && /^(assets|figures)$/.test(rest[0]) && !files.has(rest.join("/")),
  );
  for (const parts of stale) await rm(join(site, ...parts));
  return {
    figures: count,
    pages: pages.filter((page) => page.count).length,
    changed: written + stale.length,
  };
}

/**
 * @param {Page} page
 * @param {string} folder The address of our folder, from this page.
 * @param {Figures} figures
 * @param {(fault: Fault) => void} report
 */
async function bakePage(page, folder, figures, report) {
  const [found, entryAt] = [page.figures(), page.entryScriptAt()];
  const loadsOurs = !page.hasScript() && Boolean(found.length || entryAt);
  const edits = loadsOurs && entryAt ? [{ start: entryAt, end: entryAt, text: script(folder) }] : [];
  for (const [index, figure] of found.entries()) {
    // In the content and not in the head, since instant navigation runs only the content's scripts.
    const lead = index ? "" : styles(folder) + (loadsOurs && !entryAt ? script(folder) : "");
    try {
      const text = lead + picture(await figures.bake(figure), figure.theme, folder, index === 0);
      edits.push({ start: figure.pictureAt, end: figure.pictureAt, text });
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      report(error);
    }
  }
  if (found.length)
    for (const { line, id } of page.strayCues())
      report(new Fault(line, `This cue links to “#${id}”, and no figure has that id.`));
  return { count: found.length, edits, loadsOurs };
}
