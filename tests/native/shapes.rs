//! Ways that programs print a move. `d` is the disk, `k` the move number, `f` and `t` the pegs, and
//! `v` the third peg. After `||` comes the base case's own wording.

pub const LINES: &[&str] = &[
    "{f} {t}",
    "{f}\t{t}",
    "{f},{t}",
    "{f}->{t}",
    "{f} → {t}",
    "{f}-{t}",
    "{f} => {t}",
    "{f} --> {t}",
    "{f} to {t}",
    "{t} <- {f}",
    "({f}, {t})",
    "[{f}, {t}]",
    "{d} {f} {t}",
    "{f} {t} {d}",
    "{f} {d} {t}",
    "{k} {d} {f} {t}",
    "{k}. {f} -> {t}",
    "{k}: {f} {t}",
    "{d}:{f}->{t}",
    "Move disk {d} from {f} to {t}",
    "Move disk {d} from rod {f} to rod {t}.",
    "move a disk from {f} to {t}",
    "A disk goes from {f} to {t}",
    "Step {k}: take 1 plate off {f}, drop it onto {t}",
    "Put disk {d} on {t} from {f}",
    "{t} gets ring {d} from {f}",
    "Move disk {d} from {f} to {t} using {v}",
    "from {f} via {v} to {t}",
    "Disk {d} moved: '{f}' ==> '{t}'",
    "move({f}, {t})",
    "{\"disk\": {d}, \"from\": \"{f}\", \"to\": \"{t}\"}",
    "Move(to={t}, from={f})",
    "[12:00:01] INFO move #{k} disk={d} src={f} dst={t}",
    "\u{1b}[32mDisk {d}\u{1b}[0m: {f} -> {t}",
    "| {k} | {d} | {f} | {t} |",
    "Mueve el disco {d} de {f} a {t}",
    "Scheibe {d} von {f} nach {t}",
    "Переместить диск {d} со стержня {f} на {t}",
    "siirrä {d} {f} {t}",
    "<p>{d}: {f} to {t}</p>",
    "{d}번 원판을 {f}에서 {t}로 이동",
    "원반 {d}을(를) {f} 기둥에서 {t} 기둥으로 옮깁니다.",
    "{f}에 있는 {d}번 원판을 {t}(으)로",
    "{k}번째: {t}로 {f}에서 옮김",
    "円盤{d}を{f}から{t}へ移動",
    "{f}の円盤を{t}に移す",
    "第{k}步：将{d}号盘从{f}移到{t}",
    "把圆盘{d}由{f}柱移至{t}柱",
    "Move disk {d} from {f} to {t}||Move disk 1 from source {f} to destination {t}",
    "disk {d}: {f} -> {t}||{f} -> {t}",
    "{d}번 원판: {f}에서 {t}로||마지막 원판을 {f}에서 {t}로 옮깁니다",
    "Move {d} from {f} to {t}||Put the top disk on {t} from {f}",
];

/// These leave the source out, so they say enough only of a solution.
pub const TARGETS_ONLY: &[&str] =
    &["disk {d} goes to {t}", "{d}번 원판을 {t} 기둥으로", "Step {k}: ring {d} onto peg {t}"];

/// What opens a list, one move, what stands between two, and what closes it.
pub const LISTS: &[[&str; 4]] = &[
    ["[", "[{f},{t}]", ",", "]"],
    ["result = [", "('{f}', '{t}')", ", ", "]"],
    ["[\n", "  [\n    {f},\n    {t}\n  ]", ",\n", "\n]"],
    ["[", "[{d} {f} {t}]", "\n ", "]"],
    ["[", "'{f}->{t}'", ", ", "]"],
    ["", "{f} -> {t}", "; ", ""],
    ["", "Move disk {d} from {f} to {t}", ". ", "."],
];

/// These need names of one character.
pub const RUNS: &[[&str; 4]] = &[
    ["", "{f},{t}", ",", ""],
    ["", "{f} {t}", " ", ""],
    ["", "{f} {t}", "", ""],
    ["", "{f}\n{t}", "\n", ""],
    ["", "{f}{t}", "\n", ""],
    ["", "{f}->{t}", "", ""],
    ["[", "{d}, {f}, {t}", ", ", "]"],
];

pub const SHORT_NAMES: &[[&str; 3]] =
    &[["1", "2", "3"], ["0", "1", "2"], ["A", "B", "C"], ["a", "b", "c"]];

pub const OTHER_NAMES: &[[&str; 3]] = &[
    ["S", "A", "D"],
    ["I", "II", "III"],
    ["X", "Y", "Z"],
    ["10", "20", "30"],
    ["left", "middle", "right"],
    ["Source", "Auxiliary", "Destination"],
    ["T1", "T2", "T3"],
    ["first pole", "spare area", "last pole"],
    ["왼쪽", "가운데", "오른쪽"],
    ["시작", "보조", "목표"],
    ["甲", "乙", "丙"],
    ["左", "中央", "右"],
    ["１", "２", "３"],
];

/// What stands before the moves, after each, and after all. `n` is the disks, and `m` the moves.
pub const NOISE: &[[&str; 3]] = &[
    ["", "", ""],
    ["{m}\n", "", ""],
    ["{n}\n{m}\n", "\n", ""],
    ["", "", "{m}\n"],
    ["Number of disks? ", "", "count = {m}\n"],
    ["Goal: from 1 to 3\n", "", ""],
    [
        "=== Tower of Hanoi ===\nEnter the number of disks (1-20): {n}\n",
        "",
        "Total: {m} moves\n\nProcess finished with exit code 0\n",
    ],
    [
        "C:\\Users\\me> python hanoi.py\n원판의 개수를 입력하세요: {n}\n",
        "----------\n",
        "총 {m}번 이동했습니다.\n실행 시간: 0.0012초\n",
    ],
    ["", "returning, depth {d}\n", ""],
];
