import { PHONE, expect, positionAfter, test } from "./fixtures.js";

/** Does one thing at random to a random control, as a user's events would. Says what. */
async function act(widget, dice) {
  const pick = (list) => list[Math.floor(dice.pop() * list.length)];
  const kinds = [
    "button",
    "button",
    "[data-move]",
    "[data-toggle]",
    "select",
    "input",
    "[data-mode], summary",
    "textarea",
    "key",
  ];
  const kind = pick(kinds);
  const isSafe = (control) =>
    !/^(Download|내려받기|Open a file|파일 열기|Run the race|측정 시작)$/.test(control.textContent);
  const scope = widget.querySelector("dialog[open]") ?? widget;
  const control = pick(
    [...scope.querySelectorAll(kind)].filter((control) => control.checkVisibility() && isSafe(control)),
  );
  const fire = (type) => control.dispatchEvent(new Event(type, { bubbles: true }));
  if (!control) {
    const key = pick([
      "ArrowRight",
      "ArrowRight",
      "ArrowLeft",
      "ArrowDown",
      "ArrowUp",
      "Home",
      "End",
      " ",
      "1",
      "2",
      "3",
      "h",
      "Escape",
    ]);
    widget.dispatchEvent(
      new KeyboardEvent("keydown", {
        key,
        code: key === "h" ? "KeyH" : key,
        shiftKey: dice.pop() < 0.4,
        bubbles: true,
        composed: true,
        cancelable: true,
      }),
    );
    widget.querySelector("dialog")?.close();
  } else if (kind === "select") {
    control.value = pick([...control.options]).value;
    fire("change");
  } else if (kind === "input" || kind === "textarea") {
    const values =
      kind === "input"
        ? ["1", "2", "5", "6", "7", "20", "64", "999", "9007199254740993", "x", "A,B,C", "2-3"]
        : ["", "1 2\n1 3\n2 3", "A B\nA B", "x"];
    control.value = pick(values);
    fire(kind === "textarea" || control.type === "range" ? "input" : "change");
  } else {
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }
  await new Promise(requestAnimationFrame);
  return `${kind} ${control?.ariaLabel ?? control?.textContent.slice(0, 20) ?? ""} ${control?.value ?? ""}`;
}

/** What each panel says, all at one instant. */
function look(widget) {
  const one = (selector) => widget.querySelector(selector);
  const current = one("[data-move][aria-current]");
  const disks = [...widget.querySelectorAll("[data-disk]")].sort((a, b) => a.dataset.disk - b.dataset.disk);
  const [from, to] = [...widget.querySelectorAll(".options select")].slice(2, 4).map((menu) => menu.value);
  return {
    mode: one("[data-mode][aria-current]")?.dataset.mode,
    step: one(".move-field input")?.value,
    lead: one(".caption strong")?.textContent.replaceAll(",", "").match(/\d+/)?.[0] ?? "0",
    pegs: disks.map((disk) => disk.dataset.peg).join(""),
    node: current?.matches(".folded, .hit") ? undefined : current?.dataset.move,
    line: one(".output-line[aria-current]")?.dataset.seek,
    frame: one(".frame-row[aria-current]")?.dataset.call,
    running: one("[data-move].running:not(.folded)")?.dataset.move,
    left: one("[data-moves-left]")?.dataset.movesLeft,
    from,
    to,
  };
}

function fewestMoves(pegs, goal) {
  if (!pegs) return 0n;
  const [smaller, peg] = [pegs.slice(0, -1), Number(pegs.at(-1))];
  return peg === goal
    ? fewestMoves(smaller, goal)
    : fewestMoves(smaller, 6 - peg - goal) + 2n ** BigInt(smaller.length);
}

const STARTS = [
  ["open=code,output,count", {}],
  ["n=64&open=code,output&solver=memo", {}],
  ["mode=play&n=4", PHONE],
  ["mode=countdown&predict=call&tree=outline", {}],
  ["mode=check", {}],
];

for (const [index, [query, options]] of STARTS.entries()) {
  test.describe(query, () => {
    test.use(options);
    test("a random walk never panics, and the panels agree", async ({ page, open }) => {
      let seed = index + 1;
      const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      await open(query);
      // Opening the options once keeps their menus, which say what the start and the goal are.
      await page.locator("[popovertarget]").click();
      await page.locator(".options-head").waitFor();
      await page.keyboard.press("Escape");
      const [widget, trail] = [page.locator(".widget"), []];
      for (let turn = 0; turn < 400; turn++) {
        trail.push(await widget.evaluate(act, Array.from({ length: 4 }, random)));
        const { mode, step, lead, pegs, node, line, frame, running, left, from, to } =
          await widget.evaluate(look);
        const [said, meant] = [{}, {}];
        const agree = (name, one, other) =>
          one !== undefined && other !== undefined && ((said[name] = one), (meant[name] = other));
        if (mode === "1") agree("moves left", left, String(fewestMoves(pegs, Number(to))));
        else agree("caption", lead, step);
        if (mode === "0") {
          agree(
            "board",
            pegs,
            positionAfter(pegs.length, step).replace(/./g, (peg) => [from, 6 - from - to, to][peg - 1]),
          );
          agree("tree", node, step);
          agree("output", line, step);
          agree("stack", frame, running);
        }
        expect(said, `${page.url()}\n${trail.slice(-4).join("\n")}`).toEqual(meant);
      }
    });
  });
}
