// Links of later formats. Each has the disks' pegs, smallest first, and a part of the page with its text.

const SOURCE =
  "def+f%28n%2C+a%2C+b%2C+c%29%3A%0A++++if+n+%3D%3D+0%3A+return%0A++++f%28n+-+1%2C+a%2C+c%2C+b%29%0A++++print%28a%2C+c%29%0A++++f%28n+-+1%2C+b%2C+a%2C+c%29";

export const LATER_LINKS = [
  // Version 2.
  ["mode=play&position=321#game=111-2-2", "321", "[data-moves-left]", "5"],
  ["mode=play&position=211#game=111-1-1-1.12", "211", "[data-moves-left]", "7"],
  [`mode=check&n=4&step=8#source=${SOURCE}`, "2223", ".verdict", "right for every n"],
  ["moves=1%3E2,1%3E3&step=2&disks=A,B,C&controls=steps&caption=Mine", "231", ".caption", "Mine"],
  ["strip=4&controls=none", "223", ".strip", "disk 3"],
  ["mode=practice&seed=7#answers=0&review=1", null, "[data-question]", "Question 1 of 10"],
  ["mode=worksheet&seed=5&n=4", null, ".paper.key", "Sheet 5"],
  // Version 3.
  [
    "mode=check&step=4#z=eNpLSU1TSNPI01FI1FFI0lFI1rTiUgCCzDSFPAVbWwUDK4Wi1JLSojywKFChgq6CIVhxMlC9Jli0oCgzr0QDJKSJqioJolATAL_4F0o",
    "223",
    ".cm-content",
    "f(n - 1, b, a, c)",
  ],
  [`step=1&marks=0&language=python#source=${SOURCE}`, "311", "[aria-current=step]", "1"],
  ["n=6&depth=1&step=31&label=job", "222221", "[aria-current=step]", "5 disks"],
  ["strip=3&captions=Out+of+the+way", "221", ".strip", "Out of the way"],
  [
    "mode=build&seed=3#placed=1,5,4",
    "111",
    ".function",
    "if n == 0: returnhanoi(n - 1, start, spare, goal)print(start, goal)",
  ],
  ["mode=build&stage=blanks&seed=3#filled=0", "111", ".function", "print(start, goal)"],
  ["mode=worksheet&seed=5&key=0", null, ".paper:only-child", "Sheet 5"],
];
