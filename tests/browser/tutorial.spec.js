import {
  PHONE,
  button,
  expect,
  expectAccessible,
  expectMove,
  expectPosition,
  mountAll,
  node,
  tab,
  test,
} from "./fixtures.js";

test("the countdown turns round when the print follows the call", async ({ page, open }) => {
  await open("mode=countdown&n=5&step=16");
  await expect(page.locator(".frame-row code")).toHaveText([5, 4, 3, 2, 1, 0].map((n) => `countdown(${n})`));
  await page.keyboard.press("End");
  await expect(page.locator(".output-panel code")).toHaveText(["5", "4", "3", "2", "1"]);
  await button(page, "Print after the call").click();
  await expect(page.locator(".output-panel code")).toHaveText(["1", "2", "3", "4", "5"]);
});

test("Learn is first in the header, and the lesson keeps its addresses", async ({ page, open }) => {
  await open();
  await expect(page.locator(".modes a").first()).toHaveText("Learn");
  await tab(page, "Learn").click();
  for (const id of [
    "rules",
    "recursion",
    "nesting-solutions",
    "call-tree",
    "count",
    "other-solvers",
    "write",
  ])
    await expect(page.locator(`section#${id}`)).toHaveCount(1);
});

test("the page and the lesson have a link preview whose picture is there", async ({
  page,
  site,
  request,
}) => {
  for (const path of ["", "tutorial/en.html", "tutorial/ko.html"]) {
    await page.goto(site.url + path);
    const picture = await page.locator("[property='og:image']").getAttribute("content");
    const png = await (await request.get(site.url + picture.split("/").at(-1))).body();
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  }
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });
  test("the lesson still reads, rules and all", async ({ page, site }) => {
    await page.goto(`${site.url}tutorial/en.html`);
    await expect(page.getByText("never onto a smaller disk")).toBeVisible();
    expect((await page.locator("#folded").boundingBox()).height).toBeLessThan(60);
  });
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });
  test("a clicker takes a step, a cue or a scene at each press", async ({ page, open }) => {
    await open();
    await button(page, "Teach").click();
    await tab(page, "Give the lesson").click();
    await mountAll(page);
    await page.locator("#rules").evaluate((scene) => scene.scrollIntoView());
    const press = async (times, key = "PageDown") => {
      for (let count = 0; count < times; count++) await page.keyboard.press(key);
    };
    await press(4);
    await expectPosition(page.locator("#poor"), "331");
    await press(3);
    await expectPosition(page.locator("#folded"), "2223");
    await expect(page.locator("#nesting-solutions")).toBeInViewport({ ratio: 0.99 });
    await press(3);
    await expect(page.locator("#nesting [data-call]")).toHaveCount(7);
    await press(2, "PageUp");
    await page.reload();
    await expect(page.locator("#nesting-solutions")).toBeInViewport({ ratio: 0.99 });
    await mountAll(page);
    const overflowing = (scenes) =>
      scenes.filter((scene) => scene.getBoundingClientRect().height > innerHeight + 1).map(({ id }) => id);
    expect(await page.locator("section[id]").evaluateAll(overflowing)).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(page.locator("html")).not.toHaveClass("presenting");
  });
});

for (const lang of ["en", "ko"]) {
  test.describe(lang, () => {
    test.use(PHONE);

    test("the first screen says what this is", async ({ open, page }) => {
      await open(`lang=${lang}`);
      await expect(page.locator("h1 small")).toHaveText(
        lang === "en" ? /Tower of Hanoi.*recursion/ : /하노이.*재귀/,
      );
      await expect(page.locator("h1 small")).toBeInViewport({ ratio: 1 });
    });

    test("every scene fits a phone, and nothing moves while its figure loads", async ({ page, site }) => {
      const asked = new Promise((resolve) => page.route("**/embed.js", resolve));
      await page.goto(`${site.url}tutorial/${lang}.html`, { waitUntil: "commit" });
      await expect(page.locator("#own")).toHaveCSS("display", "block");
      const tops = () => page.locator("section[id]").evaluateAll((all) => all.map((part) => part.offsetTop));
      const before = await tops();
      await (await asked).continue();
      await mountAll(page);
      expect(await tops()).toEqual(before);
      await expect(page.locator(`.widget[lang=${lang}]`)).toHaveCount(before.length);
      await expect(page.getByRole("alert")).toHaveCount(0);
      const tooHigh = (scenes) =>
        scenes
          .filter(
            (scene) =>
              scene.lastElementChild.getBoundingClientRect().bottom - scene.getBoundingClientRect().top >
              innerHeight,
          )
          .map(({ id }) => id);
      expect(await page.locator("section[id]").evaluateAll(tooHigh)).toEqual([]);
      const overflow = (bodies) =>
        bodies
          .filter((body) => body.scrollHeight > body.clientHeight)
          .map((body) => body.getRootNode().host.id);
      expect(await page.locator(".body").evaluateAll(overflow)).toEqual([]);
      await expectAccessible(page);
    });

    test("each figure shows what its words say", async ({ page, site }) => {
      await page.goto(`${site.url}tutorial/${lang}.html`);
      await mountAll(page);
      const figure = (id) => page.locator(`#${id}`);
      const next = (id, times = 1) =>
        figure(id).evaluate((tower, length) => Array.from({ length }, () => tower.next()), times);
      const cue = (id, index) => page.locator(`section:has(> #${id}) > p button`).nth(index).click();

      await expect(figure("game").locator("[data-moves-left]")).toHaveAttribute("data-moves-left", "7");
      await next("poor", 3);
      await expectPosition(figure("poor"), "331");
      for (const id of ["folded", "lines", "huge"])
        expect(await next(id, 4), id).toEqual([true, true, true, false]);
      await expectPosition(figure("folded"), "3333");
      await expect(figure("lines").locator(".code-line[aria-current]")).toContainText("hanoi(");
      for (const [index, calls] of [7, 15].entries()) {
        await cue("nesting", index);
        await expect(figure("nesting").locator("[data-call]")).toHaveCount(calls);
      }
      for (const [id, positions] of Object.entries({
        order: ["221", "223", "333"],
        least: ["22221", "22223", "33333"],
      })) {
        for (const [index, pegs] of positions.entries()) {
          await cue(id, index);
          await expectPosition(figure(id), pegs);
        }
      }
      const boxes = await Promise.all(
        [1, 2, 3, 4, 5, 6, 7].map((move) => node(figure("order"), move).boundingBox()),
      );
      const centres = boxes.map(({ x, width }) => x + width / 2);
      expect(centres).toEqual(centres.toSorted((a, b) => a - b));

      await expect(figure("countdown").locator(".output-panel code")).toHaveText(["3", "2", "1"]);
      await cue("countdown", 0);
      await expect(figure("countdown").locator(".output-panel code")).toHaveText(["1", "2", "3"]);

      await expectPosition(figure("early"), "321");
      await expect(figure("early").locator(".refused").first()).toBeAttached();
      await expect(figure("early").locator(".code-line.faulty[aria-current] code")).toHaveText(
        "print(start, goal)",
      );

      await next("waiting", 3);
      await expect(figure("waiting").locator(".frame-row")).toHaveCount(3);
      await next("roles", 2);
      await expect(figure("roles").locator("[data-role=to]")).toHaveAttribute("data-place", "2");
      await expect(async () => {
        await next("roles");
        await expect(figure("roles").locator("[data-role=from]")).toHaveAttribute("data-place", "2", {
          timeout: 200,
        });
      }).toPass({ intervals: [0] });

      await expect(figure("levels").locator("[data-call]")).toHaveCount(15);
      await expect(figure("memo").locator("[data-call='hanoi(2, 1, 3, 2)']")).toHaveCount(2);
      await expect(figure("memo").locator(".hit[aria-current=step]")).toHaveAttribute(
        "data-call",
        "hanoi(2, 1, 3, 2)",
      );
      await next("loop", 4);
      await expectPosition(figure("loop"), "223");
      for (const move of [4, 2, 1]) {
        await next("walk");
        await expectMove(figure("walk"), move);
      }
    });
  });
}
