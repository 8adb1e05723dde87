import { PHONE, enterText, expect, installClock, positionAfter, test } from "./fixtures.js";

/** Does one thing at random to a random control, as a user's events would. Says what. */
function act(widget, dice) {
  const pick = (list) => list[Math.floor(dice.pop() * list.length)];
  const kinds = [
    "button",
    "button",
    "[data-call]",
    "[data-toggle]",
    "select",
    "input",
    ".modes a[href^='?'], summary",
    ".cm-content",
    "key",
  ];
  const kind = pick(kinds);
  const isSafe = (control) =>
    !/^(Download|내려받기|Open a file|파일 열기|Run the race|측정 시작|Print|인쇄)$/.test(
      control.textContent,
    );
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
    control.value = pick([...control.options].filter((option) => !option.disabled)).value;
    fire("change");
  } else if (kind === ".cm-content") {
    window.enterText(control, pick(["", "1 2\n1 3\n2 3", "A B\nA B", "x"]));
  } else if (kind === "input") {
    control.value = pick([
      "1",
      "2",
      "5",
      "6",
      "7",
      "20",
      "64",
      "999",
      "9007199254740993",
      "x",
      "A,B,C",
      "2-3",
    ]);
    fire(control.type === "range" ? "input" : "change");
  } else {
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }
  return `${kind} ${control?.ariaLabel ?? control?.textContent.slice(0, 20) ?? ""} ${control?.value ?? ""}`;
}

/** What each panel says, all at one instant. */
function look(widget) {
  const all = (selector) => [...widget.querySelectorAll(selector)].filter((part) => !part.closest("dialog"));
  const one = (selector) => all(selector)[0];
  const disks = all("[data-disk]").sort((a, b) => a.dataset.disk - b.dataset.disk);
  const [current, running] = [one("[aria-current=step]"), one("[data-call].running")];
  // A game that begins solved has no call to give roles, only the label.
  const goal = one("[data-role=to]") ?? all("[data-place]").find((peg) => /goal|목표/.test(peg.textContent));
  return {
    mode: widget.className.match(/mode-(\w+)/)[1],
    isBusy: Boolean(one(".loading, .job, [aria-busy], [aria-label=Pause], [aria-label='일시 정지']")),
    by: one(".strides select")?.value,
    step: one(".move-field input")?.value,
    lead: one(".caption strong")?.textContent.replaceAll(",", "").match(/\d+/)?.[0] ?? "0",
    pegs: disks.map((disk) => disk.dataset.peg).join(""),
    node: current && { move: current.dataset.move, isClosed: current.matches(".folded, .hit") },
    running: running && { call: running.dataset.call, isFolded: running.matches(".folded") },
    hasTree: Boolean(one(".tree-panel")),
    hasOutput: Boolean(one(".output-line")),
    hasPickedFrame: Boolean(one(".frame-row.selected")),
    hasStack: Boolean(one(".stack-panel")),
    line: one(".output-line[aria-current]")?.dataset.seek,
    frame: one(".frame-row[aria-current] code")?.textContent,
    left: one("[data-moves-left]")?.dataset.movesLeft,
    goal: goal?.dataset.place,
    made: one(".score strong")?.textContent,
    countsSteps: /^(Step|단계)/.test(one(".caption strong")?.textContent),
    text: one(".cm-placeholder") ? "" : one(".cm-content")?.textContent,
  };
}

/** Pairs of what two panels say of one thing. A pair is left out only where a panel has no say. */
function claims(seen, { from, to }) {
  const { mode, by, step, lead, pegs, node, running } = seen;
  if (mode === "play")
    return { "moves left": [seen.left, String(fewestMoves(pegs, Number(seen.goal ?? pegs[0])))] };
  if (!step) return {};
  const pairs =
    (by && by !== "move") || (seen.countsSteps && mode !== "countdown") ? {} : { caption: [lead, step] };
  if (mode !== "watch") return pairs;
  pairs.board = [
    pegs,
    positionAfter(pegs.length, step).replace(/./g, (peg) => [from, 6 - from - to, to][peg - 1]),
  ];
  // In fast play every panel speaks of a larger call.
  if (seen.hasTree && by === "move" && !node?.isClosed && !seen.isBusy)
    pairs.tree = [node?.move ?? "0", step];
  if (seen.hasOutput) pairs.output = [seen.line ?? "0", step];
  // The tree scrolls to a picked frame, which can leave the running call undrawn.
  const showsRunning = seen.hasTree && (running ? !running.isFolded : !seen.hasPickedFrame);
  // During play the stack is one frame behind.
  if (showsRunning && seen.hasStack && !seen.isBusy) pairs.stack = [seen.frame, running?.call];
  return pairs;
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
      // Practice and Shuffle throw dice of their own.
      await page.addInitScript((seed) => {
        Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      }, seed);
      await page.addInitScript(`window.enterText = ${enterText}`);
      // Time passes only between turns, so that a walk takes the same path on any machine.
      await installClock(page);
      await open(query);
      // Once opened, Options keeps its menus, which say what the start and the goal are.
      await page.locator(".tools > [popovertarget=options]").click();
      await page.locator(".options-head").waitFor();
      await page.keyboard.press("Escape");
      await page.clock.pauseAt(Date.now() + 60_000);
      const [widget, trail, compared, left] = [page.locator(".widget"), [], {}, {}];
      let [before, returns, tower] = [await widget.evaluate(look), 0, { from: 1, to: 3 }];
      for (let turn = 0; turn < 400; turn++) {
        trail.push(await widget.evaluate(act, Array.from({ length: 4 }, random)));
        for (const millis of [0, 100]) {
          await page.clock.runFor(millis);
          await expect(page.locator(".loading, .job")).toHaveCount(0);
        }
        const seen = await widget.evaluate(look);
        const context = `${page.url()}\n${trail.slice(-4).join("\n")}`;
        // The address can be behind, so the pegs are followed in the menus that change them.
        const menus = await page
          .locator(".options select:has(:disabled)")
          .evaluateAll((all) => all.map((menu) => menu.value));
        if (seen.mode === "watch" && menus.length) tower = { from: +menus[0], to: +menus[1] };
        for (const [name, [said, meant]] of Object.entries(claims(seen, tower))) {
          expect(said, `${name}: ${context}`).toBe(meant);
          compared[name] = true;
        }
        // A tab is found as it was left, whatever happened in the others.
        const tabState = ({ step, pegs, left, made, text, by }) => ({ step, pegs, left, made, text, by });
        if (seen.mode !== before.mode) {
          left[before.mode] = before.isBusy ? undefined : tabState(before);
          // A button that leads to another tab, such as "see the step", brings something to show there.
          const isByTab = trail.at(-1).startsWith(".modes");
          if (isByTab && left[seen.mode])
            (returns++, expect(tabState(seen), context).toEqual(left[seen.mode]));
        }
        before = seen;
      }
      expect(Object.keys(compared)).toEqual(
        expect.arrayContaining(["board", "caption", "moves left", "tree"]),
      );
      expect(returns).toBeGreaterThan(5);
    });
  });
}
