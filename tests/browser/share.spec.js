import { execFileSync } from "node:child_process";
import { mkdir, readFile, readdir, writeFile } from "node:fs/promises";
import {
  button,
  expect,
  expectAccessible,
  expectMove,
  expectPosition,
  positionAfter,
  published as snippet,
  test,
} from "./fixtures.js";

const NAMES = `"><img src=x onerror=f()>,{{b}}&amp;,목표`;

async function share(page, open, query, host) {
  await open(query);
  await page.locator(".share-button").click();
  await page.getByRole("button", { name: host }).click();
  if (host !== "A link") await page.locator("dialog summary").click();
}

async function publishAt(page) {
  await page.getByRole("button", { name: "A link" }).click();
  await page.getByLabel("Where is the site published?").fill("example.org/h");
  await page.getByRole("button", { name: "A picture" }).click();
}

async function download(page, kind) {
  await page.getByRole("combobox", { name: "File" }).selectOption(kind);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return readFile(await file.path());
}

/** Reads a picture as a reader does: which third of the board each disk's colour is in, and where the highlight is. */
function readPicture(context, n) {
  const { width } = context.canvas;
  const boardHeight = ((104 + 22 * n) * width) / 720;
  const centre = (hex, top, bottom) => {
    const { data } = context.getImageData(0, top, width, bottom - top);
    let [sum, count] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === hex)
        [sum, count] = [sum + ((at / 4) % width), count + 1];
    }
    return sum / count / width;
  };
  const disks = [0xf29b88, 0xf2c261, 0x7dcdab, 0x82bdf0]
    .slice(0, n)
    .map((hex) => centre(hex, 0, boardHeight));
  const axis = context.canvas.height - (88 * width) / 720;
  return {
    pegs: disks.map((x) => Math.ceil(x * 3)).join(""),
    smallest: disks[0],
    highlight: centre(0x2553b8, axis, axis + 4),
  };
}

const readStill = (page, bytes, type, n) =>
  page.evaluate(
    async ([source, n, read]) => {
      const image = Object.assign(new Image(), { src: source });

      await image.decode();
      const context = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
      context.drawImage(image, 0, 0);
      return (0, eval)(`(${read})`)(context, n);
    },
    [`data:${type};base64,${bytes.toString("base64")}`, n, String(readPicture)],
  );

test("the link, the element and the iframe work when pasted, with names as text", async ({
  page,
  open,
  post,
}) => {
  await share(page, open, `n=4&step=8&pegs=${encodeURIComponent(NAMES)}`, "A link");
  await expect(page.getByRole("note")).toContainText("localhost");
  await expectMove(page.frameLocator(".preview iframe"), 8);
  await expectAccessible(page);
  const link = await snippet(page);
  await page.getByRole("button", { name: "My own HTML" }).click();
  await page.locator("dialog summary").click();
  await button(page, "Board").click();
  await expect(page.frameLocator(".preview iframe").locator(".side-panel:first-child")).toBeVisible();
  const element = await snippet(page);
  await page.getByRole("button", { name: "An iframe" }).click();
  const iframe = await snippet(page);
  expect(iframe).toMatch(/^<iframe( [a-z]+="[^"{}<>]*")+><\/iframe>$/);
  expect(iframe).not.toContain("style=");
  expect(element).not.toMatch(/[{}]/);
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeFocused();

  await post(element + iframe, { script: false });
  for (const scope of [page, page.frameLocator("iframe")]) {
    await expectMove(scope, 8);
    await expect(scope.locator(".caption")).toContainText(
      'peg {{b}}&amp;, so disk 4 goes from peg "><img src=x onerror=f()> to peg 목표',
    );
    await expect(scope.locator("img, [data-disk]")).toHaveCount(0);
  }
  await page.goto(link);
  await expectPosition(page, "2223");
});

test("a GIF of four disks shows every move and its flight, in under 1 MB", async ({ page, open }) => {
  await share(page, open, "n=4&pegs=시작,보조,목표", "A picture");
  const gif = await download(page, "gif");
  expect(gif.length).toBeLessThan(1_000_000);
  const frames = await page.evaluate(
    async ([data, read]) => {
      const decoder = new ImageDecoder({
        type: "image/gif",
        data: Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
      });
      await decoder.tracks.ready;
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        if (frameIndex < 14 || image.duration > 300_000) {
          const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
          context.drawImage(image, 0, 0);
          frames.push({ rests: image.duration > 300_000, ...(0, eval)(`(${read})`)(context, 4) });
        }
        image.close();
      }
      return frames;
    },
    [gif.toString("base64"), String(readPicture)],
  );
  const rests = frames.filter((frame) => frame.rests);
  expect(rests.map((frame) => frame.pegs)).toEqual(
    Array.from({ length: 16 }, (_, step) => positionAfter(4, step)),
  );
  rests
    .slice(2)
    .forEach((frame, index) => expect(frame.highlight).toBeGreaterThan(rests[index + 1].highlight));
  expect(frames.some((frame) => frame.smallest > 0.22 && frame.smallest < 0.45)).toBe(true);
});

test("the stills show the current move, and the Markdown links to it once the site is published", async ({
  page,
  open,
}) => {
  await share(page, open, `n=4&step=11&pegs=${encodeURIComponent(NAMES)}`, "A picture");
  expect(await snippet(page)).toMatch(/^!\[[^\]]*\]\(hanoi-[\w-]+\.png\)$/);
  await publishAt(page);
  const [svg, png] = [await download(page, "svg"), await download(page, "png")];
  expect(await snippet(page)).toMatch(
    /\]\(hanoi-4-move-11-\w+\.png\)\]\(https:\/\/example\.org\/h\/\?pegs=%22%3E%3Cimg/,
  );
  expect(String(svg)).not.toMatch(/<img|var\(/);
  expect((await readStill(page, svg, "image/svg+xml", 4)).pegs).toBe(positionAfter(4, 11));
  expect((await readStill(page, png, "image/png", 4)).pegs).toBe(positionAfter(4, 11));
  expect(String(await download(page, "text"))).toContain("====4====");
});

test("the animated SVG plays its range inside an img", async ({ page, open, post }) => {
  await share(page, open, "n=4&speed=2", "A picture");
  await button(page, "The animation").click();
  await page.getByRole("textbox", { name: "Moves" }).fill("7~8");
  await page.keyboard.press("Enter");
  const svg = await download(page, "animation");
  await post(`<img src="data:image/svg+xml;base64,${svg.toString("base64")}">`, { script: false });
  const seen = new Set();
  const look = async () =>
    seen.add(
      (
        await readStill(
          page,
          await page.locator("img").last().screenshot({ animations: "allow" }),
          "image/png",
          4,
        )
      ).pegs,
    );
  await expect
    .poll(async () => [...(await look())], { intervals: [100] })
    .toEqual(expect.arrayContaining([positionAfter(4, 6), positionAfter(4, 8)]));
});

test("a long range is refused, and a long drawing can be cancelled", async ({ page, open }) => {
  await share(page, open, "n=9", "A picture");
  await page.getByRole("combobox", { name: "File" }).selectOption("gif");
  await expect(page.getByRole("alert")).toContainText(/255 moves.*511/);
  await page.getByRole("textbox", { name: "Moves" }).fill("1-255");
  await page.keyboard.press("Enter");
  await button(page, "Download").click();
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("the preview is of a blog column in the chosen theme, and lets Escape through", async ({
  page,
  open,
}) => {
  await share(page, open, "n=4&step=8", "An iframe");
  await page.getByRole("dialog").getByLabel("Theme").selectOption("dark");
  expect(await snippet(page)).toContain("theme=dark");
  const preview = page.frameLocator(".preview iframe");
  await expect(preview.locator(".theme-dark .diagram")).toBeVisible();
  expect(await preview.locator("html").evaluate(() => innerWidth)).toBe(720);
  await button(preview, "Next move").press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("slides are a zip with a numbered PNG a step", async ({ page, open }, { outputDir }) => {
  await share(page, open, "n=2", "A picture");
  const zip = await download(page, "slides");
  await mkdir(outputDir, { recursive: true });
  await writeFile(`${outputDir}/slides.zip`, zip);
  execFileSync("python3", ["-m", "zipfile", "--extract", "slides.zip", "slides"], { cwd: outputDir });
  const names = (await readdir(`${outputDir}/slides`)).filter((name) => name.endsWith(".png")).sort();
  expect(names).toHaveLength(4);
  for (const [step, name] of names.entries()) {
    const png = await readFile(`${outputDir}/slides/${name}`);
    expect((await readStill(page, png, "image/png", 2)).pegs).toBe(positionAfter(2, step));
  }
});

test("a PNG goes to the clipboard, and Medium gets no Markdown", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await share(page, open, "step=4", "A picture");
  await publishAt(page);
  await page.getByRole("combobox", { name: "Site" }).selectOption("medium");
  await page.getByRole("combobox", { name: "File" }).selectOption("png");
  expect(await snippet(page)).toMatch(/^http\S+$/);
  await button(page, "Copy the picture").click();
  const types = async () => (await navigator.clipboard.read()).flatMap((item) => item.types);
  await expect.poll(() => page.evaluate(types)).toEqual(["image/png"]);
});

test("a GIF for dev.to stays inside its frames and pixels", async ({ page, open }) => {
  await share(page, open, "n=4", "A picture");
  await page.getByRole("combobox", { name: "Site" }).selectOption("dev");
  const gif = await download(page, "gif");
  const frames = await page.evaluate(async (data) => {
    const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ type: "image/gif", data: bytes });
    await decoder.tracks.ready;
    return decoder.tracks.selectedTrack.frameCount;
  }, gif.toString("base64"));
  expect(frames).toBeGreaterThan(16);
  expect(frames * gif.readUInt16LE(6) * gif.readUInt16LE(8)).toBeLessThanOrEqual(50e6);
});

test("the gallery's choices outlast the dialog, and a strip fits its iframe at any width", async ({
  page,
  open,
  post,
}) => {
  await share(page, open, "step=4", "An iframe");
  await expect(page.locator(".gallery button")).toHaveCount(7);
  await button(page, "A filmstrip").click();
  await page.getByLabel("Frames’ captions").fill("<b>Before</b>");
  await page.keyboard.press("Enter");
  await button(page, "At a phone’s width").click();
  const iframe = await snippet(page);
  await button(page, "Close").click();
  await button(page, "Share").click();
  await expect.poll(() => snippet(page)).toBe(iframe);
  await expect(page.locator(".preview iframe")).toHaveCSS("width", "360px");
  expect(Number(iframe.match(/height="(\d+)"/)[1])).toBeLessThan(450);
  await post(iframe, { script: false });
  const frame = page.frameLocator("iframe");
  for (const width of [736, 560, 376, 336]) {
    await page.setViewportSize({ width, height: 720 });
    await expect(frame.locator(".strip > svg")).toContainText("<b>Before</b>");
    await expect
      .poll(() => frame.locator(".body").evaluate((body) => body.scrollHeight - body.clientHeight))
      .toBe(0);
  }
});

test("a narrow picture has no text under 11 px at 360 px", async ({ page, open }) => {
  const measure = (svg) => {
    const holder = document.body.appendChild(
      Object.assign(document.createElement("div"), { innerHTML: svg }),
    );
    const sizes = [...holder.querySelectorAll("text")].map(
      (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
    );
    const { width } = holder.firstElementChild.getBoundingClientRect();
    holder.remove();
    return [width, sizes.filter((size) => size < 10.95)];
  };
  await share(page, open, "n=4&step=6&code=java", "A picture");
  await page.getByLabel("Layout").selectOption("phone");
  for (const name of ["This step", "A filmstrip", "Code and stack"]) {
    await page.getByRole("dialog").getByRole("button", { name }).click();
    expect(await page.evaluate(measure, String(await download(page, "svg"))), name).toEqual([360, []]);
  }
});

test("a check is answered while a long GIF is being made", async ({ page, open, site }) => {
  await share(page, open, "n=8", "A picture");
  await page.getByRole("combobox", { name: "File" }).selectOption("gif");
  await button(page, "Download").click();
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  const verdict = await page.evaluate(
    async (url) => (await (await import(`${url}embed.js`)).check("1 3")).verdict,
    site.url,
  );
  expect([verdict, await page.getByRole("progressbar").count()]).toEqual(["optimal", 1]);
});

test("a PNG looks as the browser draws the same SVG", async ({ page, open }) => {
  await share(page, open, "n=4&step=13&solver=memo&panels=board,tree,code,stack&lang=ko", "그림 파일");
  const sources = [];
  for (const [kind, type] of [
    ["svg", "svg+xml"],
    ["png", "png"],
  ]) {
    await page.getByRole("combobox", { name: "파일" }).selectOption(kind);
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "내려받기").click()]);
    sources.push(`data:image/${type};base64,${await readFile(await file.path(), "base64")}`);
  }
  const differing = await page.evaluate(async (sources) => {
    const images = sources.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    const { width, height } = images[1];
    const [vector, drawn] = images.map((image) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0, width, height);
      return context.getImageData(0, 0, width, height).data;
    });
    const inked = vector.filter((value) => value < 128).length;
    return vector.filter((value, index) => Math.abs(value - drawn[index]) > 128).length / inked;
  }, sources);
  expect(differing).toBeLessThan(0.1);
});

test("a step in the preview goes into the snippet, and names outlast a change of the page", async ({
  page,
  open,
}) => {
  await share(page, open, "step=2", "Markdown");
  await page.getByRole("dialog").getByLabel("Peg names").fill("x,y,z");
  await page.keyboard.press("Enter");
  const preview = page.frameLocator(".preview iframe");
  await expect(preview.locator(".peg-name").first()).toHaveText("x");
  await preview.locator("html").evaluate(() => (window.isFirstLoad = true));
  for (const step of [3, 4]) {
    await button(preview, "Next move").click();
    await expect
      .poll(() => snippet(page))
      .toBe(`<hanoi-tower pegs="x,y,z" step="${step}" lang="en"></hanoi-tower>`);
  }
  expect(await preview.locator("html").evaluate(() => window.isFirstLoad)).toBe(true);
  await button(page, "Close").click();
  await button(page, "Next move").click();
  await button(page, "Share").click();
  await button(page, "The tree alone").click();
  await expect.poll(() => snippet(page)).toContain('pegs="x,y,z" step="3"');
});

test("a phone shows all seven cards", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await share(page, open, "step=2", "A link");
  for (const card of await page.locator(".gallery button").all())
    await expect(card).toBeInViewport({ ratio: 1 });
});

test("a link has the author's options, and with marks off it gives no verdict", async ({ page, open }) => {
  await share(page, open, "mode=check&text=1+3%0A1+3", "A link");
  expect(await snippet(page)).not.toContain("box=");
  await page.locator("dialog summary").click();
  await button(page, "Verdict and marks").click();
  await page.goto(await snippet(page));
  await expect(page.locator(".board")).toBeVisible();
  await expect(page.locator(".verdict")).toHaveCount(0);
});
