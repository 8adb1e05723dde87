import { BUDGET, transferred } from "../../scripts/benchmarks/weight.js";
import { expect, test } from "./fixtures.js";

test("the first view of the page is within the budget", async ({ page, site, open }) => {
  expect(await transferred(page, site, open)).toBeLessThanOrEqual(BUDGET);
});

test("the first view of a figure is within the budget", async ({ page, site, post }) => {
  expect(await transferred(page, site, () => post("<hanoi-tower></hanoi-tower>"))).toBeLessThanOrEqual(
    BUDGET,
  );
});
