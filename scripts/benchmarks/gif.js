// The memory that the longest GIF takes, as the system sees it.
import { execFileSync } from "node:child_process";

/** @type {import("./run.js").Benchmark} */
export async function gif(page, site) {
  const session = await /** @type {import("@playwright/test").Browser} */ (
    page.context().browser()
  ).newBrowserCDPSession();
  const megabytes = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const sizes = execFileSync("ps", ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join()], {
      encoding: "utf8",
    });
    return sizes.split("\n").reduce((sum, size) => sum + Number(size), 0) / 1000;
  };
  await page.goto(`${site.url}?n=8`);
  for (const name of [/^Share$/, /^A picture/]) await page.getByRole("button", { name }).click();
  await page.waitForTimeout(3000);
  const [before, start] = [await megabytes(), performance.now()];
  await page.getByRole("combobox", { name: "File" }).selectOption("gif");
  let [peak, isDone] = [before, false];
  const saved = page.waitForEvent("download", { timeout: 0 }).then(() => (isDone = true));
  await page.getByRole("button", { name: "Download" }).click({ timeout: 0 });
  while (!isDone) {
    peak = Math.max(peak, await megabytes());
    await Promise.race([saved, new Promise((resolve) => setTimeout(resolve, 250))]);
  }
  const [seconds, detail] = [(performance.now() - start) / 1000, "8 disks"];
  return [
    { name: "a GIF of 255 steps, in seconds", value: seconds, most: 10, detail },
    { name: "memory that this GIF adds, in MB", value: peak - before, most: 200, detail },
  ];
}
