import { PHONE, expect, expectAccessible, expectPosition, mountAll, test } from "./fixtures.js";

/** What each post has to show, live and in its pictures' own text. */
const SHOWN = {
  python: ["hanoi(", "from_", "extra", "table[key]", "T(n) = 2 × T(n − 1) + 1"],
  korean: ["1기둥", "countdown(0)", "C 원판"],
  java: ["empty = 6 - from - to", "out.write", "hanoi(2, 1, 3)"],
};
const squeezed = (text) => text.replace(/=-?\w+|\s/g, "");

test.use(PHONE);

for (const [name, shown] of Object.entries(SHOWN)) {
  test(`the ${name} post works live, and as pictures with no script`, async ({ page, site, request }) => {
    await page.goto(`${site.url}examples/${name}.html`);
    await mountAll(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expectAccessible(page);
    const live = await page.locator(".widget").allTextContents();

    await page.locator("nav a").last().click();
    await expect(page.locator("img")).toHaveCount(live.length);
    await expect(page.locator("script, hanoi-tower")).toHaveCount(0);
    await expectAccessible(page);
    const sources = await page
      .locator("img")
      .evaluateAll((all) => Promise.all(all.map((img) => img.decode().then(() => img.src))));
    const files = await Promise.all(sources.map(async (source) => (await request.get(source)).text()));
    for (const texts of [live, files.map((svg) => svg.replace(/<[^>]*>/g, ""))]) {
      expect(texts.join()).not.toContain("기둥 기둥");
      for (const text of shown) expect(squeezed(texts.join())).toContain(squeezed(text));
    }
  });
}

test("the poor attempt ends as the Korean post says: C on peg 2, A and B on peg 3", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}examples/korean.html`);
  await mountAll(page);
  await expectPosition(page.locator("hanoi-tower[moves][controls=steps]"), "332");
});
