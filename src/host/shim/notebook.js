/**
 * The code cells of a Jupyter notebook, as one program. Any other text is given back as it is.
 * @param {string} text
 */
export function codeOf(text) {
  if (!/^\s*\{/.test(text) || !text.includes('"cell_type"')) return text;
  try {
    /** @type {{ cell_type: string, source: string | string[] }[]} */
    const cells = JSON.parse(text).cells;
    const code = cells
      .filter((cell) => cell.cell_type === "code")
      .map((cell) => [cell.source].flat().join(""));
    // Lines that begin with % or ! are for the notebook, and not for Python.
    return `${code
      .join("\n\n")
      .replace(/^%time +/gm, "")
      .replace(/^[%!]/gm, "# $&")}\n`;
  } catch {
    return text;
  }
}
