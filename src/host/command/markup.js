// What `bake` puts between a figure's tags. A paragraph may hold all of it, since Markdown often wraps the
// figure in one. style/baked.css lays it out.
import { MARK, escaped } from "./page.js";

/** Narrower windows get the phone's picture. style/baked.css has it too. */
const PHONE = "(max-width: 679px)";

/** @param {string} folder The address of our folder in the site. */
export const script = (folder) => `<script type="module" src="${folder}embed.js" ${MARK}></script>`;

/** @param {string} folder */
export const styles = (folder) => `<link rel="stylesheet" href="${folder}baked.css" ${MARK}>`;

/**
 * @param {import("./figures.js").Baked} baked
 * @param {string} theme
 * @param {string} folder
 * @param {boolean} isFirst In its page. The others leave a slow line to it.
 */
export function picture({ phone, laptop, isStrip, answer }, theme, folder, isFirst) {
  const size = (/** @type {typeof phone} */ { width, height }) => `width="${width}" height="${height}"`;
  /** @type {(fragment: string, alt: string) => string} */
  const images = (fragment, alt) =>
    `<source media="${PHONE}" srcset="${folder}${phone.file}${fragment}" ${size(phone)}>` +
    `<img src="${folder}${laptop.file}${fragment}" alt="${escaped(alt)}" ${size(laptop)}${isFirst ? "" : ' loading="lazy"'}>`;
  const dark =
    theme === "light"
      ? ""
      : `<picture hidden data-theme="${escaped(theme)}">${images("#dark", "")}</picture>`;
  const stored = answer
    ? `<link rel="prefetch" href="${folder}${answer.file}" data-hanoi-answer="${answer.key}">`
    : "";
  const heights = `--phone:${phone.liveHeight}px;--laptop:${laptop.liveHeight}px`;
  return `<span slot="picture" ${MARK}${isStrip ? '="strip"' : ""} style="${heights}"><picture>${images("", laptop.alt)}</picture>${dark}${stored}</span>`;
}
