// The package's command, from Markdown through real generators to the browser.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdir, readFile, readdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { serve } from "../../scripts/static-server.js";
import { PHONE, button, expect, expectMove, expectPosition, mountAll, test } from "./fixtures.js";

const command = (...given) => spawnSync("node", [resolve("dist/command.js"), ...given], { encoding: "utf8" });
const PROGRAM = `def carry(k, a, b, c):
    if k < 1:
        return

    carry(k - 1, a, c, b)
    print(a, c)
    carry(k - 1, b, a, c)

carry(3, 1, 2, 3)`;
const POST = `# Post

\`\`\`python
${PROGRAM}
\`\`\`

<hanoi-tower id="calls" n="3" source-from="previous" follow></hanoi-tower>

The [first call](#calls "step=3&highlight=call:2") clears the way.

Then [the largest disk](#calls "step=4&highlight=disk:3") can move.

<hanoi-tower id="inside" step="2" panels="tree,code">

\`\`\`python
${PROGRAM.replaceAll("carry", "shift")}
\`\`\`

</hanoi-tower>

The end.
`;
const html = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Post</title>${body}`;

async function contents(folder) {
  const files = (await readdir(folder, { recursive: true, withFileTypes: true })).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    await Promise.all(
      paths.map(async (path) => [path.slice(folder.length + 1), await readFile(path, "latin1")]),
    ),
  );
}

const hugo = (highlight) => ({
  files: {
    "hugo.toml": `relativeURLs = true\n[markup.goldmark.renderer]\nunsafe = true\n[markup.highlight]\n${highlight}`,
    "layouts/index.html": html('<a href="post/">The post</a>'),
    "layouts/_default/single.html": html('<main style="max-width:720px">{{ .Content }}</main>'),
    "content/post.md": POST,
  },
  build: () => ["hugo", "--quiet", "--minify"],
  output: "public",
  post: "post/",
});
const GENERATORS = {
  "Hugo, with numbers in a table": hugo("lineNos = true"),
  "Hugo, with numbers in line": hugo("lineNos = true\nlineNumbersInTable = false\nnoClasses = false"),
  "MkDocs Material": {
    files: {
      "mkdocs.yml": `site_name: Notes\nsite_url: !ENV SITE\ntheme:\n  name: material\n  font: false\n  features: [navigation.instant, content.code.copy, content.tooltips]
markdown_extensions:\n  - pymdownx.highlight:\n      linenums: true\n  - pymdownx.superfences`,
      "docs/index.md": "# Notes\n\n[The post](post.md)",
      "docs/post.md": POST,
    },
    build: () => [process.env.MKDOCS, "build", "--quiet"],
    output: "site",
    post: "post/",
    isInstant: true,
  },
  VitePress: {
    files: {
      ".vitepress/config.js": `export default { base: "/some/path/", markdown: { lineNumbers: true },
        vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === "hanoi-tower" } } } };`,
      "index.md": "# Notes\n\n[The post](post.md)",
      "post.md": POST,
    },
    build: () => [resolve("node_modules/.bin/vitepress"), "build"],
    output: ".vitepress/dist",
    post: "post.html",
    isInstant: true,
  },
};

async function expectPostWorks(page) {
  const [followed, inside] = [page.locator("#calls"), page.locator("#inside")];
  await page.getByRole("link", { name: "first call" }).focus();
  await page.keyboard.press("Enter");
  await expect(followed.locator("[data-highlighted][data-move]")).toHaveCount(3);
  await expect(followed.locator("[aria-current=step]")).toHaveAttribute("data-call", "carry(1, 3, 1, 2)");
  expect(new URL(page.url()).hash).toBe("");
  await inside.scrollIntoViewIfNeeded();
  await expect(inside.locator("[aria-current=step]")).toHaveAttribute("data-call", "shift(2, 1, 3, 2)");
  expect((await inside.locator(".code-line code").allTextContents()).join("\n")).toBe(
    PROGRAM.replaceAll("carry", "shift"),
  );
}

for (const [name, { files, build, output, post, isInstant }] of Object.entries(GENERATORS))
  test(`a Markdown post goes through ${name} and bake @hosts`, async ({ page, project, browser }) => {
    const cwd = await project(files);
    const site = await serve(join(cwd, output));
    const [program, ...given] = build();
    execFileSync(program, given, { cwd, env: { ...process.env, SITE: site.url }, stdio: "pipe" });
    expect(command("bake", join(cwd, output))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Baked 2 figures in 1 page .*\n$/),
    });

    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(site.url + post, { waitUntil: "networkidle" });
    await expectPostWorks(page);
    expect(requests.filter((url) => /worker|grammar/.test(url) && url.includes("hanoi-baked"))).toEqual([]);

    await page.goto(site.url, { waitUntil: "networkidle" });
    await page.evaluate("window.isSameLoad = true");
    await page.getByRole("link", { name: "The post" }).click();
    await expectPostWorks(page);
    expect(await page.evaluate("Boolean(window.isSameLoad)")).toBe(Boolean(isInstant));

    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(site.url + post);
    await expect(plain.getByRole("img", { name: /^Tower of Hanoi/ })).toHaveCount(2);
    await plain.close();
    site.close();
  });

const FIGURES = `<hanoi-tower step="4">Fallback</hanoi-tower><hanoi-tower n="6" panels="board,tree,code"></hanoi-tower>
  <hanoi-tower controls="steps" panels="code,stack"><pre>${PROGRAM.replace("<", "&lt;")}</pre></hanoi-tower>
  <hanoi-tower strip="all" caption="Seven moves"></hanoi-tower><hanoi-tower controls="none" moves="1>2"></hanoi-tower>
  <hanoi-tower solver="iterative" controls="steps"></hanoi-tower><hanoi-tower mode="practice"></hanoi-tower>
  <hanoi-tower mode="check"><pre>${PROGRAM.replace("<", "&lt;")}</pre></hanoi-tower>
  <hanoi-tower mode="play"></hanoi-tower><p><hanoi-tower follow></hanoi-tower></p><p>The end.</p>`;

for (const [screen, options] of Object.entries({ phone: PHONE, laptop: {} }))
  test.describe(screen, () => {
    test.use(options);
    test("baked figures come alive, and nothing moves", async ({ page, project }) => {
      const folder = await project({
        "site/index.html": html(`<main style="max-width:720px">${FIGURES}</main>`),
      });
      expect(command("bake", join(folder, "site")).status).toBe(0);
      const site = await serve(join(folder, "site"));
      const asked = new Promise((resolve) => page.route("**/embed.js", resolve));
      await page.goto(site.url, { waitUntil: "commit" });
      await expect(page.locator("[slot=picture]").last()).toHaveCSS("display", "block");
      const boxes = () =>
        page
          .locator("hanoi-tower, main > p:last-child")
          .evaluateAll((all) => (scrollTo(0, 0), all.map((part) => part.getBoundingClientRect().toJSON())));
      const before = await boxes();
      await (await asked).continue();
      await mountAll(page);
      expect(await boxes()).toEqual(before);
      await expect(page.getByRole("img", { name: /^Tower of Hanoi/ })).toHaveCount(0);
      expect(
        await page
          .locator(".body")
          .evaluateAll((all) => all.map((body) => body.scrollHeight - body.clientHeight)),
      ).toEqual(Array(10).fill(0));
      await button(page.locator("hanoi-tower").first(), "Next move").click();
      await expectMove(page.locator("hanoi-tower").first(), 5);
      site.close();
    });
  });

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false, colorScheme: "dark" });
  test("a baked picture is as dark as the post, whatever the system is, and prints light", async ({
    page,
    project,
    browser,
  }) => {
    const folder = await project({
      "site/index.html": html(
        '<div><hanoi-tower></hanoi-tower></div><div style="background:#000;color:#ddd"><hanoi-tower></hanoi-tower></div>',
      ),
    });
    command("bake", join(folder, "site"));
    const [site, reader] = [
      await serve(join(folder, "site")),
      await browser.newPage({ javaScriptEnabled: true }),
    ];
    await page.goto(site.url);
    const lightness = async (index) =>
      reader.evaluate(
        async (data) => {
          const context = new OffscreenCanvas(1, 1).getContext("2d");
          const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
          context.drawImage(image, image.width / 2, 0, 40, 40, 0, 0, 1, 1);
          return context.getImageData(0, 0, 1, 1).data[1];
        },
        (await page.locator("hanoi-tower").nth(index).screenshot()).toString("base64"),
      );
    expect([(await lightness(0)) > 180, (await lightness(1)) < 80]).toEqual([true, true]);
    await page.emulateMedia({ media: "print" });
    expect(await lightness(1)).toBeGreaterThan(180);
    site.close();
  });
});

test("bake adds to a page and changes nothing else, copies only what is needed, and then rests", async ({
  page,
  project,
}) => {
  const odd = `\ufeff<!DOCTYPE html>\r\n<P CLASS=a>한 &amp &nbsp;<!-- <hanoi-tower n=99> --><textarea><hanoi-tower n=99></textarea>\r\n<HANOI-TOWER N='2' step=3>\r\n</HANOI-TOWER ><b><i>x</b>`;
  const site = join(
    await project({ "site/a b/한/index.html": odd, "site/other.html": html("<p>Text") }),
    "site",
  );
  command("bake", site);
  const baked = await contents(site);
  const added =
    /<link [^>]*data-hanoi-baked>|<script [^>]*data-hanoi-baked><\/script>|<span slot="picture".*<\/span>/g;
  expect((await readFile(join(site, "a b/한/index.html"), "utf8")).replace(added, "")).toBe(odd);
  expect(baked["other.html"]).toBe(html("<p>Text"));
  expect(
    Object.keys(baked).filter((path) => /\.md$|grammar|worker|editor|share|split_check|drawing/.test(path)),
  ).toEqual([]);
  expect(command("bake", site).stdout).toContain("nothing changed");
  expect(await contents(site)).toEqual(baked);
  const server = await serve(
    site,
    (path, response) =>
      path.endsWith("/deep/") &&
      response.setHeader("content-type", "text/html").end(Buffer.from(baked["a b/한/index.html"], "latin1")),
  );
  await page.goto(`${server.url}very/deep/`);
  await expectPosition(page, "33");
  server.close();
});

test("a bad setting is named with its page and line, and nothing is written", async ({ project }) => {
  const bad = [
    ['<hanoi-tower n="99"></hanoi-tower>', "n=99"],
    ['<hanoi-tower setp="1"></hanoi-tower>', "setp"],
    ['<hanoi-tower source-from="#none"></hanoi-tower>', "source-from=#none"],
    ['<hanoi-tower id="a"></hanoi-tower><a href="#a" title="step=8">x</a>', "step=8"],
    ['<hanoi-tower id="a"></hanoi-tower><a href="#a" title="step=1&hilight=call:1">x</a>', "hilight"],
    ['<hanoi-tower id="a"></hanoi-tower><a href="#b" title="step=1">x</a>', "#b"],
    [`<hanoi-tower step="8"><pre>${PROGRAM}</pre></hanoi-tower>`, "step=8"],
    ['<hanoi-tower n="3" /><p>The rest.</p>', "end tag"],
    ['<p><hanoi-tower n="3" /> The rest.</p>', "end tag"],
    ['<hanoi-tower n="3"><h2>The rest</h2>', "end tag"],
    ["<hanoi-tower><pre>def f(n):\n  return g(n)\nf(1)</pre></hanoi-tower>", "g"],
  ];
  const pages = Object.fromEntries(bad.map(([body], index) => [`site/${index}.html`, html(`\n${body}`)]));
  const site = join(
    await project({ ...pages, "site/good.html": html("<hanoi-tower></hanoi-tower>") }),
    "site",
  );
  const before = await contents(site);
  const { status, stderr } = command("bake", site);
  expect(status).toBe(1);
  bad.forEach(([, named], index) => expect(stderr).toMatch(new RegExp(`${index}\\.html:2: .*${named}`)));
  expect(await contents(site)).toEqual(before);
});

test("a run that cannot write leaves every page whole", async ({ project }) => {
  const site = join(await project({ "site/a.html": html("<hanoi-tower></hanoi-tower>") }), "site");
  await mkdir(join(site, "hanoi-baked"));
  await writeFile(join(site, "hanoi-baked/assets"), "in the way");
  const before = await contents(site);
  expect(command("bake", site).status).toBe(1);
  expect(await contents(site)).toEqual(before);
});

test("the command explains itself, and prints the picture that picture() gives in a browser", async ({
  page,
  open,
  site,
}) => {
  expect(command("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("bake FOLDER") });
  for (const [given, said] of [
    [[], "Usage"],
    [["cook"], "cook"],
    [["bake"], "FOLDER"],
    [["bake", "nowhere"], "nowhere"],
    [["picture", "setp=1"], "setp"],
    [["--loud"], "--loud"],
  ])
    expect(command(...given)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(said) });
  await open();
  const draw = (settings) =>
    page.evaluate(
      async ([url, settings]) => (await import(`${url}embed.js`)).picture(settings),
      [site.url, settings],
    );
  const drawn = await draw({
    source: PROGRAM,
    step: 4,
    highlight: ["call:2", "disk:3"],
    marks: false,
    caption: null,
  });
  const query = new URLSearchParams({ source: PROGRAM, step: 4, highlight: "call:2,disk:3", marks: 0 });
  expect(`${drawn.svg}\n`).toBe(command("picture", String(query)).stdout);
  expect(drawn).toMatchObject({
    svg: expect.stringContaining("carry(3, 1, 2, 3)"),
    width: 720,
    alt: expect.stringContaining("call tree"),
  });
  expect((await draw("n=2&animate")).svg).toContain("<animateTransform");
  await expect(draw({ n: 0 })).rejects.toThrow("n=0");
});
