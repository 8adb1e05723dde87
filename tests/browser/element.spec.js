import { button, countCalls, current, expect, expectAccessible, expectIdle, expectMove } from "./fixtures.js";
import { expectPosition, mountAll, test } from "./fixtures.js";

const tower = (page, index = 0) => page.locator("hanoi-tower").nth(index);
const stepOf = (page, index) => tower(page, index).evaluate((element) => element.step);

test("twelve are independent, share one download, and leave the post alone", async ({ page, post }) => {
  const downloads = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && downloads.push(request.url()));
  await post(
    `<input autofocus aria-label="Comment">${'<hanoi-tower n="6" step="40" tree="outline"></hanoi-tower>'.repeat(12)}`,
  );
  await current(page).first().waitFor();
  await page.keyboard.press("End");
  await expect(page.getByLabel("Comment")).toBeFocused();
  await button(tower(page), "Next move").click();
  await page.keyboard.press("ArrowRight");
  expect([await stepOf(page, 0), await stepOf(page, 1)]).toEqual([42n, 40n]);
  expect(await page.evaluate(() => [scrollY, location.search])).toEqual([0, ""]);
  expect(downloads).toEqual([...new Set(downloads)]);
});

test("prose drives it and follows it", async ({ page, post }) => {
  await post(`<hanoi-tower n="64"></hanoi-tower><script>
    const figure = document.querySelector("hanoi-tower"), heard = [];
    figure.step = "9223372036854775808";
    document.addEventListener("hanoi-step", (event) => heard.push(event.detail));
  </script>`);
  await expectMove(page, 2n ** 63n);
  await page.evaluate("figure.step = 0");
  expect(await page.evaluate("heard")).toEqual([
    { step: 2n ** 63n, disk: 64, from: 1, to: 3 },
    { step: 0n, disk: null, from: null, to: null },
  ]);
  await tower(page).evaluate((figure) => {
    for (const [name, value] of Object.entries({ from: 3, to: 1, n: 2, speed: 20 }))
      figure.setAttribute(name, value);
    figure.play();
  });
  await expectMove(page, 3);
  await expectPosition(page, "11");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("autoplay waits until it is seen, loops its range, and rests off screen", async ({ page, post }) => {
  await countCalls(page);
  await post(
    '<p style="height:3000px"></p><hanoi-tower n="4" range="5-7" autoplay loop speed="10"></hanoi-tower>',
  );
  await tower(page).evaluate((figure) => figure.play());
  await expectPosition(page, "3321");
  await expectIdle(page);
  const steps = await tower(page).evaluate(async (figure) => {
    const seen = [];
    figure.scrollIntoView();
    while (seen.length < 12)
      seen.push(
        await new Promise((heard) =>
          figure.addEventListener("hanoi-step", (event) => heard(event.detail.step), { once: true }),
        ),
      );
    scrollTo(0, 0);
    return seen;
  });
  expect(steps).toContain(4n);
  expect(steps.filter((step) => step < 4n || step > 7n)).toEqual([]);
  await expectIdle(page);
});

test("it can be moved, removed while playing, and put back", async ({ page, post }) => {
  await countCalls(page);
  await post('<div></div><hanoi-tower n="20" step="5"></hanoi-tower>');
  await button(page, "Next move").click();
  const figure = await tower(page).elementHandle();
  await figure.evaluate((figure) => document.querySelector("div").append(figure));
  await expectMove(page, 6);
  await figure.evaluate(
    (figure) => (figure.play(), figure.addEventListener("hanoi-step", () => figure.remove())),
  );
  await expect(tower(page)).toHaveCount(0);
  await expectIdle(page);
  await figure.evaluate((figure) => (figure.pause(), document.body.append(figure)));
  await expectMove(page, 7);
});

test("the post's CSS stays out, our variables come in, and the height is reserved", async ({
  page,
  post,
}) => {
  const asked = new Promise((resolve) => page.route("**/app_bg.wasm", resolve));
  await post(`<style>* { color: red !important; font: 40px cursive !important; letter-spacing: 9px } button { display: none }
    hanoi-tower { --hanoi-disk-1: rgb(1, 2, 3) }</style>
    <div lang="ko"><hanoi-tower panels="board, code">Fallback</hanoi-tower></div>`);
  const route = await asked;
  const reserved = await tower(page).boundingBox();
  await route.continue();
  await expect(button(page, "다음 이동")).toBeVisible();
  expect(await tower(page).boundingBox()).toEqual(reserved);
  await expect(page.locator(".caption")).toHaveCSS("letter-spacing", "normal");
  await expect(page.locator(".caption")).toHaveCSS("color", "rgb(34, 37, 43)");
  await expect(page.locator("[data-disk='1'] rect")).toHaveCSS("fill", "rgb(1, 2, 3)");
  await expect(page.getByRole("tree")).toHaveCount(0);
  await expect(page.locator(".code-line").first()).toBeVisible();
});

test("it works under a strict content security policy", async ({ page, post, site }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
  });
  const headers = {
    "content-security-policy": `default-src ${site.origin}; script-src ${site.origin} 'wasm-unsafe-eval'`,
  };
  await post('<hanoi-tower tree="outline" panels="board,tree,code,stack,output"></hanoi-tower>', { headers });
  await button(page, "Last move").click();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(current(page)).toBeInViewport();
  await expect(page.locator(".output-line[aria-current]")).toContainText("1 3");
  expect(await page.evaluate("violations")).toEqual([]);
});

for (const width of [320, 700, 1000]) {
  test(`every set of panels fits its height in a column of ${width} px`, async ({ page, post }) => {
    const sets = [
      "board",
      "tree",
      "board,tree",
      "code",
      "tree,code",
      "code,stack,output",
      "board,tree,code,stack,output",
    ];
    await post(
      sets
        .map(
          (panels) =>
            `<hanoi-tower n="4" step="5" panels="${panels}" style="width:${width}px"></hanoi-tower>`,
        )
        .join(""),
    );
    await mountAll(page);
    const overflow = (bodies) =>
      bodies.map((body) => body.scrollHeight - body.clientHeight + body.scrollWidth - body.clientWidth);
    await expect.poll(() => page.locator(".body").evaluateAll(overflow)).toEqual(sets.map(() => 0));
    await expectAccessible(page);
  });
}

test("fast play never stops inside a folded call", async ({ page, post }) => {
  await post('<hanoi-tower n="7" speed="100" fold="8,24,80"></hanoi-tower>');
  const steps = await page.locator("hanoi-tower").evaluate(
    (tower) =>
      new Promise((resolve) => {
        const heard = [];
        tower.addEventListener("hanoi-step", ({ detail }) => {
          heard.push(Number(detail.step));
          if (detail.step === 127n) resolve(heard);
        });
        tower.play();
      }),
  );
  const folds = [
    [1, 15],
    [17, 31],
    [65, 95],
  ];
  expect(steps.filter((step) => folds.some(([first, last]) => first <= step && step < last))).toEqual([]);
});
