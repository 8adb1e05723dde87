// Words that drive a figure and point into it.
import {
  PHONE,
  WRONG_FUNCTION,
  button,
  expect,
  expectAccessible,
  expectMove,
  expectPosition,
  test,
} from "./fixtures.js";

const cue = (words, query, id = "calls") => `<a href="#${id}" title="${query}">${words}</a>`;
const link = (page, name) => page.getByRole("link", { name, exact: true });
const values = (page, name) =>
  page
    .locator(`[data-highlighted][${name}]`)
    .evaluateAll((all, name) => all.map((part) => part.getAttribute(name)), name);
const opacity = (locator) => locator.evaluate((part) => Number(getComputedStyle(part).opacity));

test("a cue sets its settings, undoes the one before, and leaves the page where it is", async ({
  page,
  post,
}) => {
  await post(`<p>${cue("first", "step=3&amp;highlight=call:2")} ${cue("largest", "highlight=disk:3,line:6")} ${cue("plain", "The figure, n = 3")}</p>
    <hanoi-tower id="calls" step="1" panels="board,tree,code"></hanoi-tower><p style="height:2000px"></p>`);
  await link(page, "first").click();
  await expectMove(page, 3);
  expect(await values(page, "data-move")).toEqual(["1", "2", "3"]);
  expect(await opacity(page.locator("[data-move='6']"))).toBeLessThan(0.5);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expectMove(page, 1);
  expect([await values(page, "data-disk"), await values(page, "data-move")]).toEqual([["3"], []]);
  await expect(page.locator(".code-line[data-highlighted]")).toHaveText(/^6\s*print/);
  await expect(page.locator("a[aria-current]")).toHaveText("largest");
  expect(await page.evaluate(() => [scrollY, location.hash])).toEqual([0, ""]);
  await expectAccessible(page);
  await link(page, "plain").click();
  await expect(page).toHaveURL(/#calls$/);
  await expect(link(page, "plain")).toHaveAttribute("title", "The figure, n = 3");
});

test("a cue is kept until the app has loaded, and brings a far figure into view", async ({ page, post }) => {
  const asked = new Promise((resolve) => page.route("**/app_bg.wasm", resolve));
  await post(
    `${cue("half", "step=8", "그림")}<p style="height:4000px"></p><hanoi-tower id="그림" n="4"></hanoi-tower>`,
  );
  await link(page, "half").click();
  await (await asked).continue();
  await expectMove(page, 8);
  await expect(page.locator("hanoi-tower")).toBeInViewport({ ratio: 0.95 });
});

test("a cue keeps the disks of a figure with its own code, and gives way to a script", async ({
  page,
  post,
}) => {
  await post(
    `${cue("late", "step=2")}<hanoi-tower id="calls" n="4" marks="0"><pre>${WRONG_FUNCTION}</pre></hanoi-tower>`,
  );
  await expect(page.locator("[data-disk]")).toHaveCount(4);
  await link(page, "late").click();
  await expectMove(page, 2);
  await expect(page.locator("[data-disk]")).toHaveCount(4);
  await page.locator("hanoi-tower").evaluate((figure) => figure.setAttribute("step", "1"));
  await expectMove(page, 1);
  await expect(page.locator("a[aria-current]")).toHaveCount(0);
});

test("a cue opens the closed part that holds its figure", async ({ page, post }) => {
  await post(`${cue("Show", "step=4")}<details><hanoi-tower id="calls"></hanoi-tower></details>`);
  await page.locator("a[data-hanoi-cue]").click();
  await expectMove(page, 4);
  await expect(page.locator(".board")).toBeInViewport();
});

test("a far step is a flight", async ({ page, post }) => {
  await post('<hanoi-tower n="8"></hanoi-tower>');
  await expectPosition(page, "11111111");
  const flying = await page.locator("hanoi-tower").evaluate(async (figure) => {
    figure.step = 128;
    await new Promise(requestAnimationFrame);
    return [...figure.shadowRoot.querySelectorAll("[data-disk]")].filter(
      (disk) => disk.ownerSVGElement.getAnimations().length,
    ).length;
  });
  expect(flying).toBe(8);
});

for (const [screen, options] of Object.entries({ phone: PHONE, laptop: {} }))
  test.describe(screen, () => {
    test.use(options);

    test("a followed figure stays under the site's bar at one height, takes each cue, and then leaves", async ({
      page,
      post,
    }) => {
      const queries = [
        "step=1",
        "step=2&amp;panels=board,tree,code",
        "n=6&amp;step=3",
        "step=4&amp;panels=tree",
        "step=5&amp;controls=none",
      ];
      await post(`<div style="position:sticky;top:0;height:40px;z-index:9"></div><main style="max-width:720px"><p style="height:500px"></p>
        <p><hanoi-tower id="calls" follow></hanoi-tower></p><p style="height:400px"></p>
        ${queries.map((query, index) => `<p style="height:${index === 2 ? 0 : 300}px;margin:0">${cue("cue", query)}</p>`).join("")}<p style="height:2000px"></p></main>`);
      const figure = page.locator("hanoi-tower");
      await expectPosition(figure, "111");
      const seen = await figure.evaluate(async (figure) => {
        const [steps, heights, tops] = [new Set(), new Set(), new Set()];
        for (let top = 0; top < 3200; top += 20) {
          scrollTo(0, top);
          for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
          const box = figure.getBoundingClientRect();
          steps.add(Number(figure.step));
          heights.add(box.height);
          if (figure.step > 0n && figure.step < 5n) tops.add(box.top);
        }
        return { steps: [...steps], heights: [...heights], tops: [...tops] };
      });
      expect(seen).toMatchObject({ steps: [0, 1, 2, 3, 4, 5], tops: [40] });
      expect(Math.max(...seen.heights) - Math.min(...seen.heights)).toBeLessThan(0.5);
      expect(seen.heights[0]).toBeLessThanOrEqual(screen === "phone" ? 320 : 400);
      await expect(figure).not.toBeInViewport();
      await page.evaluate(() => scrollTo(0, 0));
      await expectPosition(figure, "111");
    });

    const LONG_POST = `<main style="max-width:720px"><p><hanoi-tower id="calls" follow></hanoi-tower></p>
      <p style="height:3000px"><a href="#late">Skip</a></p><h2 id="late">Late</h2>
      <p style="height:900px">${cue("cue", "step=4")}</p><p style="height:2000px">${cue("cue", "mode=check&amp;text=1+3")}</p></main>`;

    test("a reader who arrives far down finds the followed figure, and the heading clear of it", async ({
      page,
      post,
    }) => {
      await post(LONG_POST);
      const [figure, heading] = [page.locator("hanoi-tower"), page.locator("#late")];
      const arrivals = [
        () => page.getByRole("link", { name: "Skip" }).click(),
        () => page.reload(),
        (address = page.url()) => page.goto("about:blank").then(() => page.goto(address)),
      ];
      for (const arrive of arrivals) {
        await arrive();
        await expect(figure.locator(".board")).toBeInViewport();
        await expect(heading).toBeInViewport();
        const { y, height } = await figure.boundingBox();
        expect((await heading.boundingBox()).y).toBeGreaterThanOrEqual(y + height - 1);
      }
    });

    test("Page Down skips no text under a followed figure, and its buttons scroll nothing", async ({
      page,
      post,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await post(LONG_POST);
      const figure = page.locator("hanoi-tower");
      await expectPosition(figure, "111");
      await page.evaluate(() => (scrollTo(0, 500), new Promise(requestAnimationFrame)));
      await button(figure, "Next move").scrollIntoViewIfNeeded();
      await button(figure, "Next move").evaluate((button) => (button.focus(), button.blur()));
      expect(await page.evaluate("scrollY")).toBe(500);
      await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        window.paged = new Promise((resolve) => addEventListener("scrollend", () => resolve(scrollY - 500)));
      });
      await page.keyboard.press("PageDown");
      const uncovered = page.viewportSize().height - (await figure.boundingBox()).height;
      expect(await page.evaluate("paged")).toBeLessThanOrEqual(uncovered);
    });

    test("a cue into Check keeps the followed figure's height", async ({ page, post }) => {
      await post(LONG_POST);
      const figure = page.locator("hanoi-tower");
      await expectPosition(figure, "111");
      const { height } = await figure.boundingBox();
      await page.getByRole("link", { name: "cue" }).last().click();
      await figure.locator(".verdict").waitFor();
      expect((await figure.boundingBox()).height).toBe(height);
    });

    test("the board and the controls of a figure with code are on one screen", async ({ page, post }) => {
      await post(
        `<main style="max-width:720px">${["full", "steps"].map((controls) => `<hanoi-tower n="8" controls="${controls}" panels="board,tree,code,stack"></hanoi-tower>`).join("")}</main>`,
      );
      for (const figure of await page.locator("hanoi-tower").all()) {
        await figure.evaluate((figure) => figure.scrollIntoView());
        await figure.locator(".code-line").first().waitFor();
        for (const part of [
          figure.locator(".board"),
          button(figure, "Next move"),
          ...(screen === "laptop" ? [figure] : []),
        ])
          await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
