// The settings' names, for what has to be told before the wasm is there. A test keeps them equal to Rust's.

export const SETTINGS =
  "mode moves disks pegs n from to position coach plan map game source text z input marks judge language given start reading run solver base format predict by range step line depth fold unfold speed autoplay loop code args lang theme seed key answers review stage placed filled print controls caption strip captions highlight box panels open tree label zoom present hide embed".split(
    " ",
  );

export const SWITCHES = "coach plan map marks predict autoplay loop key box present hide".split(" ");

/** As `typed::switch` reads one that is there. @param {string | null | undefined} value */
export const isOn = (value) => typeof value === "string" && !/^\s*(0|false|off|no)\s*$/i.test(value);

/**
 * Whether a link's title is a query of settings, and no ordinary title. One name that we know is enough, so
 * that a misspelt one beside it can be reported.
 * @param {string} title
 */
export function isCue(title) {
  const fields = title.replace(/^\s*\?/, "").split("&");
  const isField = (/** @type {string} */ field) => /^\s*[\w;-]*\s*(=|$)/.test(field);
  return (
    fields.every(isField) &&
    fields.some((field) => (field.includes("=") ? SETTINGS : SWITCHES).includes(nameIn(field)))
  );
}

/** An editor may have turned `&` into `&amp;`. @param {string} field */
export const nameIn = (field) => field.split("=")[0].replace(/.*;/, "").trim().toLowerCase();
