import { PHONE, button, expect, expectAccessible, expectMove, mountAll, test } from "./fixtures.js";

test("the countdown turns round when the print follows the call", async ({ page, open }) => {
  await open("mode=countdown&n=5&step=16");
  await expect(page.locator(".frame-row code")).toHaveText([5, 4, 3, 2, 1, 0].map((n) => `countdown(${n})`));
  await page.keyboard.press("End");
  await expect(page.locator(".output-panel code")).toHaveText(["5", "4", "3", "2", "1"]);
  await button(page, "Print after the call").click();
  await expect(page.locator(".output-panel code")).toHaveText(["1", "2", "3", "4", "5"]);
});

test("the app links to the tutorial, whose prose drives its figures", async ({ page, open }) => {
  await open();
  await page.getByRole("link", { name: "Tutorial" }).click();
  await button(page, "four").click();
  await expectMove(page.locator("#nesting"), 8);
  await button(page, "its own move").click();
  await expect(button(page, "its own move")).toHaveAttribute("aria-current", "step");
});

for (const [lang, options] of [
  ["en", {}],
  ["ko", PHONE],
]) {
  test.describe(lang, () => {
    test.use(options);
    test("every figure of the tutorial loads, fits and has no bad setting", async ({ page, site }) => {
      await page.goto(`${site.url}tutorial/${lang}.html`);
      await mountAll(page);
      await expect(page.locator(`.widget[lang=${lang}]`)).toHaveCount(
        await page.locator("hanoi-tower").count(),
      );
      await expect(page.locator(".loading, [role=alert]")).toHaveCount(0);
      const overflow = (bodies) => bodies.filter((body) => body.scrollHeight > body.clientHeight).length;
      await expect.poll(() => page.locator(".body").evaluateAll(overflow)).toBe(0);
      await expectAccessible(page);
    });
  });
}
