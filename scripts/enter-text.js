/**
 * Selects all that Check's editor holds, and pastes over it. It runs in the page, in any browser.
 * @param {Element} area
 * @param {string} text
 */
export function enterText(area, text) {
  const [usual, isMac] = [{ bubbles: true, cancelable: true }, navigator.platform.startsWith("Mac")];
  area.dispatchEvent(new KeyboardEvent("keydown", { ...usual, key: "a", ctrlKey: !isMac, metaKey: isMac }));
  area.dispatchEvent(
    Object.assign(new Event("paste", usual), { clipboardData: { getData: () => text, files: [] } }),
  );
}
