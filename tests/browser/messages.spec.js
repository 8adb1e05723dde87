// What a figure tells the post around it.
import { WRONG_FUNCTION, enter, expect, expectMove, test } from "./fixtures.js";

const LISTENER = `<script>window.heard = []; addEventListener("hanoi-verdict", (event) => heard.push(event.detail));
  addEventListener("message", (event) => heard.push(event.data));</script>`;
const heard = (page, type) =>
  page.evaluate((type) => window.heard.filter((message) => message.type === type), type);

test("an element tells each final verdict once, with the text", async ({ page, post }) => {
  await post(`${LISTENER}<hanoi-tower mode="check" judge="boj11729"></hanoi-tower>`);
  await enter(page, WRONG_FUNCTION);
  await expect
    .poll(() => heard(page))
    .toMatchObject([
      { verdict: "illegal", source: WRONG_FUNCTION, submission: { verdict: expect.any(String) } },
    ]);
  await enter(page, "1\n1 3");
  await expect
    .poll(async () => (await heard(page)).slice(1))
    .toEqual([{ verdict: "optimal", source: "1\n1 3", submission: null }]);
});

test("an iframe posts its verdict and its score as plain JSON, without the reader's text", async ({
  page,
  post,
  site,
}) => {
  await post(
    `${LISTENER}<iframe name="hanoi-preview" width="900" height="700" src="${site.url}?embed=1&mode=check&judge=boj11729"></iframe>
    <iframe width="900" height="700" src="${site.url}?embed=1&mode=practice&seed=7#answers=0,0,0,0,0,0,0,0,0"></iframe>`,
    { script: false },
  );
  await enter(
    page.frameLocator("iframe >> nth=0"),
    "secret = 1\nprint(secret + hidden)\ndef f(n):\n    return f(n)",
  );
  await expect.poll(() => heard(page, "hanoi-verdict")).toMatchObject([{ verdict: "broken" }]);
  const round = page.frameLocator("iframe >> nth=1");
  await round.locator(".choices button, .two-calls").first().waitFor();
  for (const menu of await round.locator(".two-calls select").all()) await menu.selectOption("0");
  await round.locator(".choices button, .two-calls button").first().click();
  await expect.poll(() => heard(page, "hanoi-score")).toMatchObject([{ total: 10, seed: 7 }]);
  expect(await page.evaluate("JSON.stringify(heard)")).not.toMatch(/secret|hidden/);
});

for (const width of [340, 720])
  test(`an iframe of ${width} px posts the height that an element has`, async ({ page, post, site }) => {
    await page.setViewportSize({ width: 800, height: 2400 });
    for (const settings of [
      { strip: "all" },
      { panels: "code,stack", controls: "steps" },
      { panels: "board,tree,code" },
    ]) {
      const attributes = Object.entries(settings)
        .map(([name, value]) => `${name}="${value}"`)
        .join(" ");
      await post(`${LISTENER}<iframe width="${width}" height="500" frameborder="0" src="${site.url}?embed=1&${new URLSearchParams(settings)}"></iframe>
        <hanoi-tower style="width:${width}px" ${attributes}></hanoi-tower>`);
      await page.locator(".strip > svg, .code-line").first().waitFor();
      const gap = async () =>
        Math.abs(
          (await heard(page, "hanoi-height")).at(-1)?.height -
            (await page.locator("hanoi-tower").boundingBox()).height,
        );
      await expect.poll(gap, { message: attributes }).toBeLessThan(4);
    }
  });

test("a presented figure hands the clicker back after its last step", async ({ page, post }) => {
  await post(
    '<script>window.keys = []; addEventListener("keydown", (event) => keys.push(event.key))</script><hanoi-tower n="1" present></hanoi-tower>',
  );
  await page.locator(".widget").focus();
  for (const key of ["PageDown", "PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await expectMove(page, 1);
  expect(await page.evaluate("keys")).toEqual(["PageDown", "ArrowRight"]);
});
