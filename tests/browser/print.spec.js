import { readFile } from "node:fs/promises";
import { WRONG_FUNCTION, expect, mountAll, published, test } from "./fixtures.js";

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
  const [plain, code, strip, game, authored] = await page.locator("hanoi-tower").all();
  await authored.locator(".board").waitFor();
  await expect(page.locator(".loading, .job")).toHaveCount(0);
  await print(page);
  for (const part of [
    plain.locator(".board"),
    code.locator(".listing"),
    strip.locator(".strip > svg"),
    game.locator(".board"),
    authored.locator(".diagram"),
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

test("a post's own dark colours are not printed", async ({ page, post }) => {
  await post('<hanoi-tower theme="dark" style="--hanoi-surface:#000;--hanoi-background:#111"></hanoi-tower>');
  await expect(page.locator(".stage")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await print(page);
  await expect(page.locator(".stage")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("each of Share's snippets is on its slide in a reveal.js PDF", async ({ page, open, site }) => {
  await open("step=3");
  await page.locator(".share-button").click();
  await page.getByRole("button", { name: "My own HTML" }).click();
  const slides = [];
  for (const card of await page.locator(".gallery button").all()) {
    await card.click();
    await expect(card).toHaveAttribute("aria-pressed", "true");
    slides.push(`<section>${await published(page)}</section>`);
  }
  const [styles, script] = await Promise.all(
    ["css", "js"].map((kind) => readFile(`node_modules/reveal.js/dist/reveal.${kind}`, "utf8")),
  );
  site.pages.set("/reveal.js", { body: script });
  site.pages.set("/deck.html", {
    body: `<!doctype html><style>${styles}</style><div class="reveal"><div class="slides">${slides.join("")}</div></div>
      <script src="/reveal.js"></script><script>Reveal.initialize()</script>`,
  });
  await page.goto(`${site.origin}/deck.html?print-pdf`);
  await expect(page.locator(".pdf-page")).toHaveCount(7);
  await mountAll(page);
  await print(page);
  for (const slide of await page.locator(".pdf-page").all()) {
    const [outer, inner] = [await slide.boundingBox(), await slide.locator(".widget").boundingBox()];
    expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + outer.height);
  }
  expect(
    (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g),
  ).toHaveLength(7);
});
