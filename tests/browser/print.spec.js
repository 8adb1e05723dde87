import { WRONG_FUNCTION, expect, test } from "./fixtures.js";

const FAR = `<div style="height: 9000px"></div>
<hanoi-tower theme="dark" step="2">Plain</hanoi-tower>
<hanoi-tower panels="code">Code</hanoi-tower>
<hanoi-tower strip="0,1">Strip</hanoi-tower>
<hanoi-tower mode="play">Game</hanoi-tower>
<hanoi-tower step="1"><pre slot="source">${WRONG_FUNCTION}</pre></hanoi-tower>`;

async function print(page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
}

test("a post prints whole and light without being scrolled", async ({ page, post }) => {
  await post(FAR);
  const [plain, code, strip, game, own] = await page.locator("hanoi-tower").all();
  await own.locator(".board").waitFor();
  await expect(page.locator(".loading, .job")).toHaveCount(0);
  await print(page);
  for (const part of [
    plain.locator(".board"),
    code.locator(".listing"),
    strip.locator(".strip > svg"),
    game.locator(".board"),
    own.locator(".diagram"),
  ])
    await expect(part).toBeVisible();
  await expect(plain.locator(".stage")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator(".fallback:visible")).toHaveCount(0);
});

test("far figures wait for the post to load, and one that has not arrived prints its fallback", async ({
  page,
  site,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const picture = new Promise((resolve) => page.route("**/slow.png", resolve));
  await page.route("**/split_play.wasm", () => {});
  const body = `<!doctype html><script type="module" src="${site.url}embed.js"></script><img src="slow.png">${FAR}`;
  site.pages.set("/far.html", { body });
  await page.goto(`${site.origin}/far.html`, { waitUntil: "domcontentloaded" });
  await expect(page.locator(".placeholder")).toHaveCount(5);
  expect(requests.filter((url) => url.includes("/assets/"))).toEqual([]);
  await (await picture).abort();
  const game = page.locator("[mode=play]");
  await game.locator(".loading").waitFor();
  await print(page);
  await expect(game.locator(".fallback")).toBeVisible();
  await expect(game.locator(".loading")).toBeHidden();
});
