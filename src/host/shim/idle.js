/** Whether the reader has asked their browser to download no more than is needed. */
export const savesData = () =>
  Boolean(/** @type {{ connection?: { saveData: boolean } }} */ (navigator).connection?.saveData);

/** Waits until the document has loaded, and the browser has nothing else to do. Safari cannot tell the second. */
export async function idle() {
  if (document.readyState !== "complete")
    await new Promise((resolve) => addEventListener("load", resolve, { once: true }));
  await new Promise((resolve) =>
    "requestIdleCallback" in window ? requestIdleCallback(resolve) : setTimeout(resolve, 200),
  );
}
