// The lesson: what its cues show, how it is presented, and that going there loses nothing.
import {
  PHONE,
  WRONG_FUNCTION,
  button,
  enter,
  expect,
  expectAccessible,
  expectMove,
  expectPosition,
  expectText,
  position,
  tab,
  test,
  verdict,
} from "./fixtures.js";

test("the countdown turns round when the print follows the call", async ({ page, open }) => {
  await open("mode=countdown&n=5&step=16");
  await expect(page.locator(".frame-row code")).toHaveText([5, 4, 3, 2, 1, 0].map((n) => `countdown(${n})`));
  await page.keyboard.press("End");
  await expect(page.locator(".output-panel code")).toHaveText(["5", "4", "3", "2", "1"]);
  await button(page, "Print after the call").click();
  await expect(page.locator(".output-panel code")).toHaveText(["1", "2", "3", "4", "5"]);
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

test("Learn has the page's tabs and theme, and each tab is as it was left", async ({ page, open }) => {
  await open("n=4&step=5&theme=dark");
  await tab(page, "Play").click();
  for (const key of "31") await page.keyboard.press(key);
  const game = await position(page);
  await tab(page, "Check").click();
  await enter(page, WRONG_FUNCTION);
  for (const [name, expectKept] of Object.entries({
    Check: () => expectText(page, WRONG_FUNCTION),
    Watch: () => expectMove(page, 5),
    Play: () => expectPosition(page, game),
  })) {
    await tab(page, "Learn").click();
    await expect(page.locator("header nav a")).toHaveText(["Learn", "Watch", "Play", "Practice", "Check"]);
    await expect(page.locator("#tower .stage")).toHaveCSS("background-color", "rgb(30, 33, 40)");
    await tab(page, name).click();
    await expectKept();
    await expect(page.locator(".widget")).toHaveClass(/theme-dark/);
  }
  await tab(page, "Learn").click();
  await page.goBack();
  await page.reload();
  await tab(page, "Check").click();
  await expectText(page, WRONG_FUNCTION);
});

test("what was played and typed in the lesson survives scrolling, a reload and Back, in this tab alone", async ({
  page,
  site,
  context,
}) => {
  await page.goto(`${site.url}tutorial/en.html`);
  const [game, pieces, editor] = ["#tower", "#pieces", "#editor"].map((id) => page.locator(id));
  for (const peg of "13") await game.locator(`[data-pick='${peg}']`).click({ force: true });
  await pieces.scrollIntoViewIfNeeded();
  await pieces.locator(".tray [data-piece='2']").click();
  await editor.scrollIntoViewIfNeeded();
  await enter(editor, WRONG_FUNCTION);
  for (const leave of [() => page.reload(), () => page.goto(site.url).then(() => page.goBack())]) {
    await leave();
    await editor.scrollIntoViewIfNeeded();
    await expectText(editor, WRONG_FUNCTION);
    await expect(pieces.locator(".function [data-piece]")).toHaveAttribute("data-piece", "2");
    await page.evaluate(() => scrollTo(0, 0));
    await expectPosition(game, "311");
  }
  const other = await context.newPage();
  await other.goto(page.url());
  await expectPosition(other.locator("#tower"), "111");
});

test("a line of Build is replaced in its place, and Enter after Python's return goes a level out", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}tutorial/en.html`);
  const [pieces, editor] = ["#pieces", "#editor"].map((id) => page.locator(id));
  await pieces.scrollIntoViewIfNeeded();
  for (const piece of "012314") await pieces.locator(`[data-piece='${piece}']`).click();
  const placed = await pieces
    .locator(".function [data-piece]")
    .evaluateAll((all) => all.map((line) => line.dataset.piece));
  expect(placed.join("")).toBe("0423");
  await editor.scrollIntoViewIfNeeded();
  await editor.locator(".cm-content").pressSequentially("def f(n):\nif n == 0:\nreturn\nf(n - 1)");
  await expectText(editor, "def f(n):\n    if n == 0:\n        return\n    f(n - 1)");
});

test("a first call that is left indented is named, has no picture, and is mended", async ({ page, site }) => {
  await page.goto(`${site.url}tutorial/en.html#write`);
  const editor = page.locator("#editor");
  const steps = "f(n - 1, a, c, b)\nprint(a, b)\nf(n - 1, c, b, a)";
  await editor
    .locator(".cm-content")
    .pressSequentially(`def f(n, a, b, c):\nif n == 0:\nreturn\n${steps}\nf(3, "A", "C", "B")`);
  await expect(verdict(editor)).toContainText("Line 7 is indented");
  await expect(editor.locator("[data-call]:visible")).toHaveCount(0);
  await editor.getByText("Show the fix").click();
  await editor.getByRole("button", { name: /^Apply/ }).click();
  await expect(verdict(editor)).toHaveAttribute("data-verdict", "optimal");
});

test("work that was kept in format 1 opens", async ({ page, post }) => {
  await page.addInitScript(() =>
    sessionStorage.setItem(
      "hanoi-work-1 /post.html 1 mode=play&n=2",
      "mode=play&n=2&position=21&game=11-1-1&theme=page",
    ),
  );
  await post('<hanoi-tower mode="play" n="2"></hanoi-tower>'.repeat(2));
  await expectPosition(page.locator("hanoi-tower").first(), "11");
  await expectPosition(page.locator("hanoi-tower").last(), "21");
});

test("tabs that were kept in format 1 open", async ({ page, open }) => {
  await page.addInitScript(() =>
    sessionStorage.setItem("hanoi-tabs-1", "?n=4&step=5\n?mode=check&n=4&text=1+3"),
  );
  await open("mode=watch&resume");
  await expectMove(page, 5);
  await tab(page, "Check").click();
  await expectText(page, "1 3");
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });
  test("the lesson reads, with a picture for each scene", async ({ page, site }) => {
    await page.goto(`${site.url}tutorial/en.html`);
    await expect(page.getByText("never put a disk on a smaller one")).toBeVisible();
    for (const id of ["nesting-solutions", "open-the-block", "three-lines", "call-tree"])
      await expect(page.locator(`#${id}`).getByRole("img")).toBeVisible();
    await expect(page.locator("details[open]")).toHaveCount(0);
  });
});

/** For each cue in order: the position, the moves of the highlighted calls, and the highlighted lines. A question has its answer too. */
const CUES = [
  ["111", "", ""],
  ["111", "", "", "A→B", "221"],
  ["221", "", ""],
  ["1111", "", ""],
  ["2221", "", ""],
  ["2223", "", ""],
  ["2223", "", "", "B→C", "3333"],
  ["3333", "", ""],
  ["1111", "4", ""],
  ["1111", "", "", "A→C", "3311"],
  ["3311", "2 4 6", ""],
  ["2111", "1", ""],
  ["111", "", "def hanoi(n, start, goal, spare):"],
  ["221", "", "hanoi(n - 1, start, spare, goal)"],
  ["223", "", "print(start, goal)"],
  ["333", "", "hanoi(n - 1, spare, goal, start)"],
  ["111", "", "if n == 0: return"],
  ["221", "1 2 3", ""],
  ["223", "4", ""],
  ["223", "", "", "B→A", "123"],
  ["123", "", ""],
  ["333", "5 6 7", ""],
];
/** The cues whose words say which peg is the spare. */
const SPARES = { 4: "2", 9: "3", 10: "3", 13: "2", 19: "1" };
const shown = (figure) =>
  figure.evaluate(({ shadowRoot }) => [
    [...shadowRoot.querySelectorAll("[data-highlighted][data-move]")]
      .map((call) => call.dataset.move)
      .join(" "),
    [...shadowRoot.querySelectorAll("[data-highlighted] > code")]
      .map((line) => line.textContent.trim())
      .join(" "),
  ]);
const printed = (figure) => figure.locator(".move text").allTextContents();

for (const lang of ["en", "ko"])
  test.describe(lang, () => {
    test.use(PHONE);

    test("the first screen says what this is", async ({ open, page }) => {
      await open(`lang=${lang}`);
      await expect(page.locator("h1 small")).toHaveText(
        lang === "en" ? /Tower of Hanoi.*recursion/ : /하노이.*재귀/,
      );
      await expect(page.locator("h1 small")).toBeInViewport({ ratio: 1 });
    });

    test("scrolling takes each cue of the story, which shows what its words name", async ({ page, site }) => {
      await page.goto(`${site.url}tutorial/${lang}.html`);
      const [figure, cues] = [page.locator("#tower"), page.locator("a[href='#tower']")];
      await expect(figure.getByRole("button")).toHaveCount(7);
      await expect(cues).toHaveCount(CUES.length);
      for (const [index, [pegs, calls, lines, answer, after]] of CUES.entries()) {
        await cues.nth(index).evaluate((cue) => scrollBy(0, cue.getBoundingClientRect().top - 470));
        await expect(cues.nth(index)).toHaveAttribute("aria-current", "true");
        await expectPosition(figure, pegs);
        await expect.poll(() => shown(figure), { message: String(index) }).toEqual([calls, lines]);
        for (const part of await figure.locator(".board, [data-highlighted].code-line, .answers").all())
          await expect(part).toBeInViewport({ ratio: 0.95 });
        expect((await figure.boundingBox()).height).toBe(320);
        if (/\(n - 1|print/.test(lines))
          await expect(figure.locator(".code-line[aria-current][data-highlighted]")).toHaveCount(1);
        if (index in SPARES)
          await expect(figure.locator("[data-role=via]")).toHaveAttribute("data-place", SPARES[index]);
        // A disk that is too thin for its number cannot be told from the others.
        expect((await figure.locator("[data-disk] > *").first().boundingBox()).height).toBeGreaterThan(10);
        if (!answer) continue;
        await figure.locator(".answers button", { hasText: answer }).click();
        await expectPosition(figure, after);
      }
      await expect(page.getByRole("alert")).toHaveCount(0);
    });

    test("the later figures show what their words say", async ({ page, site }) => {
      await page.goto(`${site.url}tutorial/${lang}.html`);
      await page.locator("details").evaluateAll((all) => all.forEach((part) => (part.open = true)));
      const figure = async (id) => {
        await page.locator(`#${id}`).evaluate((figure) => figure.scrollIntoView());
        await page.locator(`#${id} .widget`).waitFor();
        return page.locator(`#${id}`);
      };
      const press = async (id, index = 0) => (
        await page.locator(`a[href='#${id}']`).nth(index).click(),
        figure(id)
      );
      await expect((await figure("editor")).locator(":is(select, .samples):visible")).toHaveCount(0);
      for (const [id, keys] of Object.entries({
        "in-order": "10 20 30 40 50 60 70",
        "pre-order": "40 20 10 30 60 50 70",
        "post-order": "10 30 20 50 70 60 40",
      }))
        expect((await printed(await figure(id))).join(" ")).toBe(keys);
      await expect((await figure("in-order")).locator(".code-line[data-highlighted]")).toHaveText([
        /visit\(left/,
        /print/,
        /visit\(right/,
      ]);
      await expect((await figure("countdown")).locator(".output-panel code")).toHaveText(["3", "2", "1"]);
      await expect((await press("countdown", 1)).locator(".output-panel code")).toHaveText(["1", "2", "3"]);
      await expect((await press("countdown")).locator(".output-panel code")).toHaveText(["3", "2", "1"]);
      await expect((await figure("fibonacci")).locator("[data-call='fib(4)']")).toHaveText("fib(4)↑3");
      for (const [index, roles] of ["123", "132", "213"].entries()) {
        const pegs = await press("roles", index);
        for (const [place, role] of ["from", "via", "to"].entries())
          await expect(pegs.locator(`[data-role=${role}]`)).toHaveAttribute("data-place", roles[place]);
      }
      await expect((await press("levels")).locator(".level-count")).toHaveText([/1/, /2/, /4/, /8/]);
      for (const [index, pegs] of ["22221", "22223", "33333"].entries())
        await expectPosition(await press("least", index), pegs);
      await expect(
        (await press("memo")).locator("[data-highlighted][data-call='hanoi(2, A, C, B)']"),
      ).toHaveCount(2);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await page.reload();
      await expectAccessible(page);
    });
  });

for (const [screen, options] of Object.entries({
  projector: { viewport: { width: 1920, height: 1080 } },
  "upright phone": PHONE,
}))
  test.describe(screen, () => {
    test.use(options);
    test("the main path takes under 35 presses, and any scene can be reached and left", async ({
      page,
      open,
    }) => {
      await open();
      await button(page, "Teach").click();
      await tab(page, "Give the lesson").click();
      await expect(page).toHaveURL(/\?present#rules$/);
      let presses = 0;
      for (; !page.url().endsWith("#stack") && presses < 40; presses++) {
        await expect(page.locator("hanoi-tower.on-show")).toHaveCount(1);
        for (const part of await page.locator("p.on-show, hanoi-tower.on-show, #presenter").all())
          await expect(part).toBeInViewport({ ratio: 0.98 });
        await page.keyboard.press("PageDown");
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      expect(presses).toBeLessThan(35);
      await page.getByLabel("Scene").selectOption("write");
      await page.locator("#editor .cm-content").click();
      await button(page, "Back").click();
      await expect(page.locator("#pieces")).toBeVisible();
      await page.getByLabel("Scene").selectOption("nesting-solutions");
      await page.reload();
      await expectPosition(page.locator("#tower"), "1111");
      const type = await page
        .locator("p.on-show")
        .evaluate((words) => parseFloat(getComputedStyle(words).fontSize) * words.currentCSSZoom);
      expect(type).toBeGreaterThanOrEqual(screen === "projector" ? 32 : 16);
      await page.getByLabel("Scene").selectOption("rules");
      for (const peg of "12") await page.locator(`#tower [data-pick='${peg}']`).click({ force: true });
      await expectPosition(page.locator("#tower"), "211");
      await button(page, "Stop presenting").click();
      await expect(page).toHaveURL(/en\.html#rules$/);
    });
  });
