// How the tests and the benchmark start the system's Chromium.

export const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";

export const args = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Chromium does not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];
