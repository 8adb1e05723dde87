import { readFile } from "node:fs/promises";
import { button, editor, enter, expect, installClock, test } from "./fixtures.js";

const WRONG = "7\n1 3\n1 2\n1 3\n3 2\n2 3\n2 1\n1 3";
const findings = (page) => page.locator(".findings");

/** Legal moves, 40 MB of them. */
const dropLargeFile = (page) =>
  editor(page).evaluate((area) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["1 2\n2 1\n".repeat(5e6)], "out.txt"));
    area.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });

test("a long check shows its progress, and can be cancelled and tried again", async ({ page, open }) => {
  await open("mode=check");
  await dropLargeFile(page);
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await button(page, "Cancel").click();
  await expect(page.getByRole("alert")).toContainText("cancelled");
  await expect.poll(() => page.workers()).toEqual([]);
  await button(page, "Retry").click();
  await expect(findings(page)).toContainText("10,000,000 moves", { timeout: 60_000 });
});

for (const [name, die] of Object.entries({
  throws: () => setTimeout(() => undefined.property),
  "closes without a word": () => self.close(),
})) {
  test(`a worker that ${name} gives a message`, async ({ page, open }) => {
    await installClock(page);
    await open("mode=check#text=1+3");
    await expect(findings(page)).toContainText("Correct moves");
    await page.workers()[0].evaluate(`self.postMessage = () => (${die})(), 0`);
    await enter(page, WRONG);
    await expect(async () => {
      if (name !== "throws") await page.clock.fastForward(16_000);
      await expect(page.getByRole("alert")).toContainText("stopped before it was finished", { timeout: 500 });
    }).toPass();
    await button(page, "Retry").click();
    await expect(findings(page)).toContainText("Move 3 breaks a rule");
  });
}

test("the report is the same in a worker, from another origin, and where none can start", async ({
  page,
  post,
  site,
}) => {
  const report = async (headers) => {
    await post(`<hanoi-tower mode="check" text="${WRONG}"></hanoi-tower>`, { headers });
    await page.locator(".cause").first().waitFor();
    return [await findings(page).textContent(), page.workers().length];
  };
  const [text, workers] = await report();
  expect(workers).toBe(1);
  const policy = `default-src ${site.origin}; script-src ${site.origin} 'wasm-unsafe-eval'; worker-src 'none'`;
  expect(await report({ "content-security-policy": policy })).toEqual([text, 0]);
});

test("a GIF has the same bytes with and without a worker", async ({ page, open }) => {
  const gif = async () => {
    await open("n=1");
    await button(page, "Share").click();
    for (const name of ["The animation", "A picture"]) await page.getByRole("button", { name }).click();
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    return [await readFile(await file.path()), page.workers().length];
  };
  const [bytes, workers] = await gif();
  expect([String(bytes.subarray(0, 6)), workers]).toEqual(["GIF89a", 1]);
  await page.addInitScript(() => delete window.Worker);
  expect(await gif()).toEqual([bytes, 0]);
});
