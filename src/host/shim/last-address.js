// A reload takes the address that the browser last heard of, which may be several keys old. So the tab
// keeps the last one until the next load, and under it a line for each string of its history state.
const KEY = "hanoi-unwritten-address";

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  // A frame shares the tab's storage with the page around it, and must not take that page's address.
  if (parent !== self) return;
  try {
    use(sessionStorage);
  } catch {
    // The reader has turned storage off, or it is full.
  }
}

/** Call it before the app is there, so that no later load can take what is kept for its own. */
export const catchUp = () =>
  withStorage((storage) => {
    const [address, ...state] = storage.getItem(KEY)?.split("\n") ?? [];
    storage.removeItem(KEY);
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (address && visit?.type === "reload") history.replaceState(state, "", address);
  });

/** Call it once the app is there, which then writes its last address just before this keeps it. */
export const keepOnLeaving = () =>
  addEventListener("beforeunload", () =>
    withStorage((storage) => storage.setItem(KEY, [location.href, ...(history.state ?? [])].join("\n"))),
  );
