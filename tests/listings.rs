//! Compiles and runs every listing, and compares what it prints with our own output.
#![cfg(not(target_arch = "wasm32"))]

use hanoi_in_order::settings::{Args, Choice, Settings, pairs_of_query};
use hanoi_in_order::solution::{Cursor, Solver, Stride};
use hanoi_in_order::text::listing::Listing;
use hanoi_in_order::transcript::{Format, Output};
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

impl Language {
    /// What the listing of `query` prints for each of `inputs`.
    fn outputs(&self, query: &str, inputs: &[u8]) -> Vec<String> {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(self.code);
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join(self.file), Listing::new(&self.settings(query)).source())
            .unwrap();
        shell(&folder, self.compile);
        inputs.iter().map(|n| shell(&folder, &format!("echo {n} | {}", self.run))).collect()
    }

    fn settings(&self, query: &str) -> Settings {
        Settings::read(&pairs_of_query(&format!("code={}&{query}", self.code))).0
    }

    fn check(&self) {
        for (print, printed) in [("before", "5\n4\n3\n2\n1\n"), ("after", "1\n2\n3\n4\n5\n")] {
            assert_eq!(self.outputs(&format!("mode=countdown&n=5&print={print}"), &[0]), [printed]);
        }
        let recursions = Args::WORDS.iter().flat_map(|args| {
            ["recursive", "memo"].map(|solver| format!("solver={solver}&args={args}"))
        });
        let others =
            ["solver=iterative", "solver=iterative&from=2&to=3", "from=3&to=2&args=from,via,to"];
        for query in recursions.chain(others.map(String::from)) {
            let inputs = [1, 4, 11];
            for (n, printed) in inputs.into_iter().zip(self.outputs(&query, &inputs)) {
                let Settings { disks, from, to, .. } = self.settings(&format!("{query}&n={n}"));
                let ours =
                    Output::new(disks, from, to, Format::Pairs).write(Solver::Recursive).unwrap();
                assert!(printed.as_bytes() == ours, "{} with {query} and n = {n}", self.code);
            }
            let settings = self.settings(&query);
            let (program, listing) = (settings.program(), Listing::new(&settings));
            let cursors = std::iter::successors(Some(Cursor::default()), |&cursor| {
                Some(program.stride(cursor, Stride::Into))
            });
            for statement in cursors.take(80).map(|cursor| program.statement(cursor).unwrap()) {
                assert!(
                    listing.index_of(statement.line).is_some(),
                    "{} has no {:?}",
                    self.code,
                    statement.line
                );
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
    Language { code: "java", file: "Main.java", compile: "javac Main.java", run: "java Main" }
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
