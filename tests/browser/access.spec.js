import { PHONE, expect, expectAccessible, test } from "./fixtures.js";

const VIEWS = [
  "mode=countdown&n=5&step=12",
  "mode=check&theme=dark#text=7%0A1+3%0A1+2%0A1+3%0A3+2%0A2+3%0A2+1%0A1+3",
  "mode=play&position=2131&theme=dark",
  "predict=call&n=4&step=3&lang=ko",
  "n=5&step=12&open=code,output,count,race",
  "n=64&step=77&solver=memo&theme=dark&open=code&lang=ko",
  "n=20&step=6&solver=iterative",
  "n=3",
  "n=3&by=call&base=0&step=2&open=code&pegs=A,B,C",
  "n=6&step=20&lang=ko&theme=dark&to=9",
  "n=64&step=9007199254740993&tree=diagram",
];

const smallestText = (widget) => {
  const sizes = [...widget.querySelectorAll("*")]
    .filter((element) => !element.children.length && element.textContent.trim() && element.checkVisibility())
    .map((element) => parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1));
  return Math.min(...sizes);
};

for (const [device, options] of [
  ["desktop", {}],
  ["phone", PHONE],
]) {
  test.describe(device, () => {
    test.use(options);
    for (const query of VIEWS) {
      test(`${query} has no axe violation, no sideways scroll and no tiny text`, async ({ page, open }) => {
        await open(query);
        await expectAccessible(page);
        expect(await page.locator(".widget").evaluate(smallestText)).toBeGreaterThan(10.95);
      });
    }
  });
}

test("Dark Reader changes no colour of the figure, on the page or in a post", async ({
  page,
  open,
  post,
}) => {
  const colours = () =>
    page
      .locator(".stage, .stage :is(text, rect, path, .chip, code)")
      .evaluateAll((all) =>
        all.map((part) =>
          (part.getBBox ? ["fill", "stroke"] : ["color", "background-color"])
            .map((name) => getComputedStyle(part)[name])
            .join(),
        ),
      );
  // Without a theme, an element would follow the darkened post into its own dark colours.
  for (const show of [
    () => open("n=4&step=6&open=code"),
    () => post('<hanoi-tower n="4" step="6" theme="light" panels="board,tree,stack"></hanoi-tower>'),
  ]) {
    await show();
    await page.locator(".frame-row").first().waitFor();
    const before = await colours();
    await page.addScriptTag({ path: "node_modules/darkreader/darkreader.js" });
    await page.evaluate("DarkReader.enable({})");
    const sheets = () =>
      page.locator(".widget").evaluate((widget) => widget.getRootNode().adoptedStyleSheets.length);
    await expect.poll(sheets).toBe(2);
    expect(await colours()).toEqual(before);
  }
});
