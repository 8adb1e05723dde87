//! Compiles and runs every listing, and compares what it prints with our own output.
#![cfg(not(target_arch = "wasm32"))]

use hanoi_in_order::mode::{Command as Step, Mode, Session, Tab, Watch};
use hanoi_in_order::settings::{Args, Choice, Lang, Settings, pairs_of_query};
use hanoi_in_order::solution::Solver;
use hanoi_in_order::text::listing::{Listing, Program};
use hanoi_in_order::text::{Words, output};
use hanoi_in_order::transcript::Format;
use std::path::Path;
use std::process::Command;

struct Language {
    code: &'static str,
    file: &'static str,
    compile: &'static str,
    run: &'static str,
}

fn shell(folder: &Path, command: &str) -> String {
    let output = Command::new("sh").args(["-c", command]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn program(settings: &Settings) -> (Program, Words) {
    let words = Words::new(&settings.look, Lang::English);
    (Session::new(settings).settled().frame(&words).program.unwrap().program, words)
}

impl Language {
    /// What a listing of `query` prints for each of `inputs`.
    fn outputs(
        &self,
        listing: fn(Program, &Words) -> Listing,
        query: &str,
        inputs: &[u8],
    ) -> Vec<String> {
        let (program, words) = program(&self.settings(query));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(self.code);
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join(self.file), listing(program, &words).source()).unwrap();
        shell(&folder, self.compile);
        inputs.iter().map(|n| shell(&folder, &format!("echo {n} | {}", self.run))).collect()
    }

    fn settings(&self, query: &str) -> Settings {
        Settings::read(&pairs_of_query(&format!("code={}&{query}", self.code))).0
    }

    fn check(&self) {
        for (print, printed) in [("before", "5\n4\n3\n2\n1\n"), ("after", "1\n2\n3\n4\n5\n")] {
            assert_eq!(
                self.outputs(Listing::new, &format!("mode=countdown&n=5&print={print}"), &[0]),
                [printed]
            );
        }
        let recursions = Args::WORDS.iter().flat_map(|args| {
            ["recursive", "memo"].map(|solver| format!("solver={solver}&args={args}"))
        });
        let named = "pegs=%22@n%5C,가 %7Bx%7D,$'";
        let others = [
            "solver=iterative".into(),
            "solver=iterative&from=2&to=3".into(),
            "from=3&to=2&args=from,via,to".into(),
            "base=0".into(),
            "base=0&solver=memo&args=from,to".into(),
            format!("{named}&base=0&to=2"),
            format!("{named}&solver=memo"),
            format!("{named}&args=from,to"),
            format!("{named}&solver=memo&args=from,to"),
            format!("{named}&solver=iterative"),
        ];
        for query in recursions.chain(others) {
            let (inputs, settings) = ([1, 4, 11], self.settings(&query));
            let words = Words::new(&settings.look, Lang::English);
            for (n, printed) in
                inputs.into_iter().zip(self.outputs(Listing::submission, &query, &inputs))
            {
                let tower = self.settings(&format!("{query}&n={n}")).tower;
                let ours =
                    output::of(&words, tower, Format::Pairs).write(Solver::Recursive).unwrap();
                assert!(printed.as_bytes() == ours, "{} with {query} and n = {n}", self.code);
            }
            let moves =
                output::of(&words, settings.tower, Format::Pairs).write(Solver::Recursive).unwrap();
            let shown = self.outputs(Listing::new, &query, &[0]).concat();
            assert_eq!(["7\n", &shown].concat().as_bytes(), moves, "{} with {query}", self.code);
            let (mut watch, listing) =
                (Watch::new(&settings), Listing::new(program(&settings).0, &words));
            for _ in 0..100 {
                let line = watch.playhead().moment().unwrap().event.line;
                assert!(listing.index_of(line).is_some(), "{} has no {line:?}", self.code);
                watch.command(Step::NextLine);
            }
        }
    }
}

#[test]
fn python() {
    Language { code: "python", file: "main.py", compile: "true", run: "python3 main.py" }.check();
}

#[test]
fn java() {
    Language {
        code: "java",
        file: "Main.java",
        compile: "javac -encoding UTF-8 Main.java",
        run: "java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 Main",
    }
    .check();
}

#[test]
fn cpp() {
    Language {
        code: "cpp",
        file: "main.cpp",
        compile: "c++ -Wall -Werror main.cpp",
        run: "./a.out",
    }
    .check();
}

#[test]
fn javascript() {
    Language { code: "javascript", file: "main.cjs", compile: "true", run: "node main.cjs" }
        .check();
}

#[test]
fn rust() {
    Language {
        code: "rust",
        file: "main.rs",
        compile: "rustc --edition 2021 -D warnings main.rs",
        run: "./main",
    }
    .check();
}
