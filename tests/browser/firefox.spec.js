// Playwright drives only its own Firefox, so Puppeteer drives the system's.
import puppeteer from "puppeteer-core";
import { WRONG_FUNCTION, enterText, expect, positionAfter, test } from "./fixtures.js";

test("Firefox steps, plays, checks and embeds @hosts", async ({ site }) => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  });
  try {
    const page = await firefox.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.setViewport({ width: 1280, height: 720 });
    // Puppeteer's own wait listens for mutations, and hears none inside a shadow root.
    const find = async (selector) => {
      const look = () => page.$(`pierce/${selector}`);
      await expect.poll(look, { message: selector }).not.toBeNull();
      return look();
    };
    const pegs = () =>
      page.$$eval("pierce/[data-disk]", (disks) =>
        disks
          .map((disk) => disk.dataset.peg)
          .reverse()
          .join(""),
      );

    await page.goto(`${site.url}?n=64&step=${2n ** 63n - 1n}`);
    await (await find("[aria-label='Next move']")).click();
    await page.keyboard.press("ArrowRight");
    await find(`[data-move="${2n ** 63n + 1n}"][aria-current]`);
    expect(await pegs()).toBe(positionAfter(64, 2n ** 63n + 1n));
    await (await find(".tabs button")).click();
    await find(".frame-row[aria-current]");

    await page.goto(`${site.url}?mode=play&n=2`);
    await find("[data-pick]");
    await page.keyboard.type("121323");
    await find("[data-moves-left='0']");

    await page.goto(`${site.url}tutorial/ko.html`);
    await page.evaluate(() => document.querySelector("#nesting-solutions a").click());
    await find("[data-move='8']");
    await page.evaluate(() => document.querySelector("[mode=check]").scrollIntoView());
    await (await find(".cm-content")).evaluate(enterText, WRONG_FUNCTION);
    expect(await (await find(".cause")).evaluate((cause) => cause.textContent)).toMatch(/^5번 줄/);
    expect(faults).toEqual([]);
  } finally {
    await firefox.close();
  }
});
