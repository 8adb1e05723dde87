/** Held by each download that a reader waits for. The offline copy takes its next file only when none is. */
export const LINE_LOCK = "hanoi-in-order download";
