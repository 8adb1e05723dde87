/** Past 2^53, pass a BigInt or a string. */
export type Whole = bigint | number | string;

export type Peg = 1 | 2 | 3;

export interface Move {
  /** 1 is the smallest. */
  disk: number;
  from: Peg;
  to: Peg;
}

/** Move `k` (from 1) of `n` disks going from peg 1 to peg 3. */
export function moveAt(n: Whole, k: Whole): Promise<Move>;

export interface OutputOptions {
  format?: "pairs" | "array" | "disks" | "count";
  solver?: "recursive" | "memo" | "iterative";
}

/** What a program prints for `n` disks, as UTF-8: up to 22 disks, or 100 for `count`. */
export function output(n: Whole, options?: OutputOptions): Promise<Uint8Array>;

export interface CheckResult {
  verdict: "optimal" | "longer" | "unfinished" | "illegal" | "unreadable";
  /** The number of disks, given or inferred. */
  n: number | null;
  /** How many moves were read. */
  moves: number;
  /** Moves count from 1. */
  firstIllegal: number | null;
  firstDifferent: number | null;
  /** The verdict in English, or why the text is unreadable. */
  message: string;
  /** What else is certain, and then guesses at the cause, each of which begins “A guess”. */
  notes: string[];
}

/** Judges what a program printed, up to 64 MiB. Bytes may be UTF-8, UTF-16 or CP949. */
export function check(text: string | Uint8Array | ArrayBuffer, options?: { n?: Whole }): Promise<CheckResult>;

export type Language =
  | "python"
  | "java"
  | "cpp"
  | "c"
  | "javascript"
  | "typescript"
  | "csharp"
  | "kotlin"
  | "go"
  | "rust"
  | "swift"
  | "ruby";
export type Judge =
  | "none"
  | "boj11729"
  | "boj1914"
  | "programmers12946"
  | "cses2165"
  | "leetcode0806"
  | "geeksforgeeks"
  | "freecodecamp"
  | "jungol1161";

export interface RunResult {
  ended: "normally" | "compile-error" | "runtime-error" | "out-of-fuel" | "refused";
  stdout: string;
  /** From 1: where it failed or was refused. */
  line: number | null;
  /** Why it did not end normally, in English. */
  message: string;
}

/** Runs a whole program of up to 200 kB. Its language is guessed if it is not given. */
export function run(
  source: string | Uint8Array,
  options?: { input?: string; language?: Language },
): Promise<RunResult>;

export interface Submission {
  /** `right-output` is for a right result from a program whose types we could not check. */
  verdict:
    "accepted" | "right-output" | "wrong-answer" | "compile-error" | "runtime-error" | "too-slow" | "not-run";
  /** The smallest size that failed. */
  n: number | null;
  line: number | null;
  message: string;
  /** What makes it slow, and what else is wrong with its output. */
  notes: string[];
}

/** One call of a recursive function. */
export interface TracedCall {
  /** With its arguments as they were on entry, such as `fib(3)`. */
  call: string;
  /** `null` for no value. */
  returned: string | null;
  /** Its caller's index in the tree, or `null` for an outermost call. */
  parent: number | null;
}

export interface TraceResult {
  /** `other` is for a program that ran, and is no solution of the three-peg puzzle. */
  verdict: CheckResult["verdict"] | "endless" | "broken" | "other";
  /** As it was asked, unless the program has a size of its own that cannot be changed. */
  n: number;
  /** How often the recursive function was called; if it is endless, as far as that is drawn. */
  calls: number;
  /** In the program's own names for the pegs. Empty if it is endless or unreadable. */
  moves: { from: string; to: string }[];
  /** The calls of its recursive functions, in the order in which they begin. At most 10,000. */
  tree: TracedCall[];
  /** Those that its own error names, or whose change mends it. From 1, the likeliest first. */
  faultyLines: number[];
  /** The whole mended text, if we found a change that mends it. */
  fix: string | null;
  /** Whether the induction was checked and holds. */
  provenForAll: boolean;
  /** The verdict in English, or why the text is unreadable. */
  message: string;
  /** `null` with no judge. */
  submission: Submission | null;
}

/**
 * Runs a program of up to 200 kB, and records its calls. A Hanoi program's moves are judged, for 1 to
 * 16 disks (3 if not given). `input` is its standard input, where that is more than n.
 */
export function trace(
  source: string | Uint8Array,
  options?: { n?: Whole; judge?: Judge; language?: Language; input?: string },
): Promise<TraceResult>;

export interface Picture {
  svg: string;
  /** A sentence or two for a reader who cannot see it. */
  alt: string;
  width: number;
  height: number;
}

/**
 * Draws a figure, as Share does. The settings are a query, such as `n=3&step=4`, or an object. With `animate`
 * the SVG plays, and `width` is in pixels, or `tree`. A setting that is unknown or unusable is rejected by name.
 */
export function picture(
  settings?: string | URLSearchParams | Record<string, Whole | boolean | Whole[] | null | undefined>,
): Promise<Picture>;

export interface VerdictDetail {
  verdict: TraceResult["verdict"];
  /** `null` with no judge, and for pasted output. */
  submission: Submission | null;
  /** The text that was checked; empty if it was too long to edit. */
  source: string;
}

/** At step 0 there is no move. */
export type StepDetail = { step: bigint } & (Move | { disk: null; from: null; to: null });

export interface HanoiTowerElement extends HTMLElement {
  get step(): bigint;
  set step(value: Whole | null | undefined);
  play(): void;
  pause(): void;
  /** One step of its stride. It is false at the end, and until the figure has loaded. */
  next(): boolean;
  previous(): boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-tower": HanoiTowerElement;
  }
  interface GlobalEventHandlersEventMap {
    "hanoi-verdict": CustomEvent<VerdictDetail>;
    "hanoi-step": CustomEvent<StepDetail>;
    "hanoi-score": CustomEvent<{ score: number; total: number; seed: bigint }>;
  }
}
