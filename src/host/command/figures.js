// Draws a site's figures. Each program is run once, and each different figure drawn once.
import { createHash } from "node:crypto";
import { builtIn } from "../shim/assets.js";
import { loadJobs } from "../shim/release.js";
import { fingerprint } from "../shim/stored-answers.js";

/** @typedef {ReturnType<import("./page.js").Page["figures"]>[number]} Figure */
/** @typedef {{ file: string, alt: string, width: number, height: number, liveHeight: number }} Poster */
/** @typedef {{ phone: Poster, laptop: Poster, isStrip: boolean, answer?: { key: string, file: string } }} Baked */

const VERSION = builtIn.folder.split("/").at(-2) ?? "";

/** What is wrong at one line of a page. */
export class Fault extends Error {
  /** @param {number} line @param {string} message */
  constructor(line, message) {
    super(message);
    this.line = line;
  }
}

export class Figures {
  /** What the figures add to the site, by path in our folder. @type {Map<string, string | Uint8Array>} */
  files = new Map();
  /** The parts of the release that they can come to load. @type {Set<string>} */
  parts = new Set();
  /** @type {Map<string, Uint8Array>} */
  #answers = new Map();
  /** @type {Map<string, Baked>} */
  #baked = new Map();

  /** @param {Figure} figure It fails with a `Fault`. */
  async bake(figure) {
    const { query, lang, height, cues } = figure;
    const key = JSON.stringify([query, lang, height, cues.map((cue) => cue.query)]);
    const baked = this.#baked.get(key) ?? (await this.#draw(figure));
    this.#baked.set(key, baked);
    return baked;
  }

  /** @param {Figure} figure @returns {Promise<Baked>} */
  async #draw(figure) {
    const { commission, settled } = await this.#commission(figure, figure.lang);
    const heightsOf = (/** @type {typeof commission} */ shown) =>
      [true, false].map((isPhone) => shown.height(isPhone, figure.isFollowed));
    // It keeps one height, so that has to suit all its cues.
    let heights = heightsOf(commission);
    for (const cue of figure.cues) {
      const cued = (await this.#commission(cue, figure.lang)).commission;
      heights = heightsOf(cued).map((height, index) => Math.max(height, heights[index]));
      cued.free();
    }
    const [phone, laptop] = heights.map((height, index) => {
      const liveHeight = figure.height ?? height;
      const { svg, ...facts } = commission.poster(index === 0, figure.isFollowed, liveHeight);
      const file = `figures/${createHash("sha256").update(svg).digest("hex").slice(0, 16)}.svg`;
      this.files.set(file, svg);
      return { ...facts, file, liveHeight };
    });
    const isStrip = commission.parts().includes("strip");
    commission.free();
    if (!settled) return { phone, laptop, isStrip };
    const key = fingerprint(VERSION, settled.text, settled.question);
    this.files.set(`figures/${key}.bin`, settled.answer);
    return { phone, laptop, isStrip, answer: { key, file: `figures/${key}.bin` } };
  }

  /**
   * @param {{ query: string, line: number, faults: string[] }} asked A figure, or a cue of one.
   * @param {string} lang
   */
  async #commission({ query, line, faults }, lang) {
    if (faults.length) throw new Fault(line, faults.join(" "));
    const { Commission, settle } = await (await loadJobs()).drawing();
    try {
      const commission = Commission.ofElement(query, lang);
      const first = commission.request();
      const key = first && fingerprint(VERSION, first[0], first[1]);
      const known = key && this.#answers.get(key);
      const settled = await settle(commission, async (...values) => known || answer(values));
      if (key && settled) this.#answers.set(key, settled.answer);
      commission.verify();
      commission.parts().forEach((part) => this.parts.add(part));
      return { commission, settled };
    } catch (error) {
      throw new Fault(line, /** @type {Error} */ (error).message);
    }
  }
}

/** @param {unknown[]} values */
async function answer(values) {
  const job = (await loadJobs()).open();
  return /** @type {Uint8Array} */ (await job.call("answer", values).finally(job.close));
}
