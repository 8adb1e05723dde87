import { readFile } from "node:fs/promises";
import {
  PHONE,
  button,
  editor,
  enter,
  expect,
  expectMove,
  expectPosition,
  paste,
  positionAfter,
  test,
} from "./fixtures.js";

const findings = (page) => page.locator(".findings");
const sample = (name) => readFile(`tests/transcripts/${name}`);

test("check gives the expected result for every sample, in its own encoding", async ({
  page,
  post,
  site,
}) => {
  await post("");
  const rows = String(await sample("expected.tsv"))
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));
  for (const [file, given, ...expected] of rows) {
    const { verdict, n, moves, firstIllegal } = await page.evaluate(
      async ([url, bytes, n]) =>
        (await import(`${url}embed.js`)).check(new Uint8Array(bytes), n ? { n } : undefined),
      [site.url, [...(await sample(file))], Number(given)],
    );
    expect([verdict, n ?? "", moves || "", firstIllegal ?? ""].map(String), file).toEqual(
      [0, 1, 2, 3].map((index) => expected[index] ?? ""),
    );
  }
});

test("a wrong call is named beside the right one, and replayed up to the broken rule", async ({
  page,
  open,
}) => {
  await open("mode=check&code=java&args=from,via,to");
  await enter(page, String(await sample("wrong-second-call.txt")));
  await expect(findings(page)).toContainText("A guess: the second recursive call may");
  await expect(page.locator(".comparison pre")).toHaveText([
    "hanoi(n - 1, start, goal, spare);",
    "hanoi(n - 1, spare, start, goal);",
  ]);
  await expectMove(page, 3);
  await expect(page.locator(".caption")).toContainText(
    /Line 4: “1 3”.*Disk 3 cannot go on disk 1.*should move disk 1 from peg 3 to peg 2/,
  );
  await expect(page.locator(".refused")).toBeVisible();
  await button(page, "Previous move").click();
  await expectPosition(page, "321");
});

test("a mistake can be tried and shared, and its text never reaches the server", async ({ page, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open();
  await page.getByRole("link", { name: "Check" }).click();
  await page.getByLabel("Output of a classic mistake").selectOption({ label: "Move after both calls" });
  await page.getByRole("button", { name: "First different move: 2, on line 3" }).click();
  await expect(page).toHaveURL(/\?mode=check&step=2#text=7%0A1\+3/);
  await page.reload();
  await expectMove(page, 2);
  await expect(findings(page)).toContainText("printed after both calls");
  expect(requests.filter((url) => url.includes("text="))).toEqual([]);
});

test("the reading is shown and can be corrected", async ({ page, open }) => {
  await open("mode=check");
  await page.locator("input[type=file]").setInputFiles("tests/transcripts/korean-cp949.txt");
  await expect(editor(page)).toHaveText(/^1번 원판: A에서 C로/);
  await expect(page.locator(".example ruby")).toHaveText(["1disk", "Astart", "Cgoal"]);
  await page.getByText("Change the reading").click();
  await page.getByRole("combobox", { name: "Disks" }).selectOption("4");
  await expect(findings(page)).toContainText(
    /A guess.*without printing.*A guess.*n − 1.*Paste the function/s,
  );
  await enter(page, "<b>B receives what A had\n<b>C receives what A had\n<b>C receives what B had");
  await expect(findings(page)).toContainText("The target was taken to stand first");
  await page.getByLabel("Reading").selectOption({ label: "A→B, A→C, B→C (3 moves)" });
  await expect(findings(page)).toContainText("Correct moves: n = 2");
  await expect(page.locator(".example")).toContainText("<b>");
  await page.getByLabel("Judge").selectOption("boj11729");
  await expect(findings(page)).toContainText("There is no count");
  await expect(page.locator(".verdict.wrong")).toContainText("BOJ 11729 would refuse this output.");
  await enter(page, "3\n1 2\n1 3\n2 3\n");
  await expect(page.locator(".verdict:not(.wrong)")).toContainText("The format suits BOJ 11729 too.");
});

test("the arrow keys walk through the mistakes", async ({ page, open }) => {
  await open("mode=check");
  await page.getByLabel("Output of a classic mistake").focus();
  await page.keyboard.press("ArrowDown");
  await expect(findings(page)).toContainText("printed before both calls");
  await page.keyboard.press("ArrowDown");
  await expect(findings(page)).toContainText("printed after both calls");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finding leads to its picture", async ({ page, open }) => {
    await open("mode=check#text=1+3%0A1+2%0A1+3");
    await expect(page.locator(".jumps button")).toHaveText(["First illegal move: 3, on line 3"]);
    await page.locator(".jumps button").tap();
    await expect(page.locator(".refused")).toBeInViewport({ ratio: 0.99 });
  });
});

test("a dropped file is read", async ({ page, open }) => {
  await open("mode=check");
  await editor(page).evaluate(
    (area, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "out.txt"));
      area.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...(await sample("pairs-utf16.txt"))],
  );
  await expect(findings(page)).toContainText("Correct moves: n = 3");
  await expect(findings(page).locator("p", { hasText: /BOJ|small test/ })).toHaveCount(0);
  await page.getByLabel("Judge").selectOption("boj11729");
  await expect(findings(page)).toContainText("A small test cannot show");
});

test("an error is named with its line, and the moves before it are judged", async ({ page, open }) => {
  await open("mode=check");
  await enter(
    page,
    "7\n1 3\n1 2\nTraceback (most recent call last):\n  File \"11729.py\", line 9, in hanoi\n    go()\nNameError: name 'go' is not defined",
  );
  await expect(findings(page)).toContainText(/NameError.*line 9|line 9.*NameError/s);
  await page.keyboard.press("Escape");
  await page.keyboard.press("End");
  await expectPosition(page, "321");
});

test("several runs in one paste are judged one by one", async ({ page, open }) => {
  await open("mode=check");
  await enter(page, "3\n1 2\n1 3\n2 3\n\n7\n1 3\n1 2\n1 3\n1 3\n2 1\n2 3\n1 3\n");
  await expect(findings(page)).toContainText("Move 3 breaks a rule");
  await page.getByRole("button", { name: /^Run 1/ }).click();
  await expect(findings(page)).toContainText("Correct moves: n = 2");
});

test("a million moves are held and replayed, and too many are refused without loss", async ({
  page,
  open,
  site,
}) => {
  await open("mode=check");
  await paste(
    page,
    await page.evaluate(
      async (url) => new TextDecoder().decode(await (await import(`${url}embed.js`)).output(20)),
      site.url,
    ),
  );
  await expect(findings(page)).toContainText("1,048,575 moves");
  await expect(editor(page)).toHaveText(/^4\.2 MB of text/);
  await paste(page, { piece: "1 3\n", times: 2 ** 24 + 1 });
  await expect(page.getByRole("alert")).toContainText("64 MiB");
  await page.getByLabel("Move number").fill("777777");
  await page.keyboard.press("Enter");
  await expectPosition(page, positionAfter(20, 777777));
  await expect(page.locator(".caption")).toContainText("Line 777,778");
});
