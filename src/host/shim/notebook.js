/**
 * Whether a text is worth the download of what reads a Jupyter notebook, which is `transcript/notebook.rs`.
 * @param {string} text
 */
export const mayBeNotebook = (text) => /^\s*\{/.test(text) && text.includes('"cell_type"');
