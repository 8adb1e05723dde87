//! Generated expressions and statements, which must print the same bytes as with the real toolchain.

use super::real::{really, rounds};
use engine::machine::Stage;
use engine::run;
use engine::syntax::{Language, native::parse};
use fastrand::Rng;

const CASES: usize = 250;

/// Each line is a symbol and its forms, with ` ; ` between them. The first two forms have no symbols.
fn grow(grammar: &str, form: &str, depth: u32, random: &mut Rng) -> String {
    let Some((before, after)) = form.split_once('§') else { return form.into() };
    let rule = grammar
        .lines()
        .find_map(|line| line.trim().strip_prefix(&after[..1])?.strip_prefix(" = "))
        .unwrap();
    let forms: Vec<_> = rule.split(" ; ").collect();
    let chosen = forms[random.usize(..if depth == 0 { 2 } else { forms.len() })];
    [
        before.into(),
        grow(grammar, chosen, depth.saturating_sub(1), random),
        grow(grammar, &after[1..], depth, random),
    ]
    .concat()
}

/// `case` guards one statement, and `whole` holds the cases. Both have `@` for what they hold.
fn compare_generated(language: Language, grammar: &str, case: &str, whole: &str) {
    for seed in 0..rounds() {
        let mut random = Rng::with_seed(seed as u64);
        let ours = |statement: String| {
            let ran = run(
                &whole.replace('@', &case.replace('@', &statement)),
                "",
                Some(language),
                &parse,
                None,
            )
            .unwrap();
            assert!(
                ran.problem.as_ref().is_none_or(|problem| problem.stage != Stage::Compile),
                "{statement}: {:?}",
                ran.problem
            );
            ran.problem.is_none().then_some((statement, ran.stdout))
        };
        let cases: Vec<_> =
            (0..CASES).map(|_| grow(grammar, "§S", 4, &mut random)).filter_map(ours).collect();
        assert!(cases.len() > CASES / 2, "only {} were run", cases.len());
        let all: String =
            cases.iter().map(|(expression, _)| case.replace('@', expression)).collect();
        let (_, real) = really(language, "generated", &whole.replace('@', &all), "");
        assert!(real.status.success(), "{}", String::from_utf8_lossy(&real.stderr));
        let printed = String::from_utf8(real.stdout).unwrap();
        let differing: Vec<_> = cases
            .iter()
            .zip(printed.split_inclusive("~\n"))
            .filter(|((_, ours), real)| ours != real)
            .collect();
        assert!(
            differing.is_empty() && printed.matches("~\n").count() == cases.len(),
            "{differing:#?}"
        );
    }
}

#[test]
fn python_computes_and_prints_as_cpython_does() {
    let grammar = r#"
        S = print(§A) ; print(§A, §A, sep=§T) ; b = a; b += [§I]; print(a, b) ; b = a + []; b.append(§A); print(a, b) ; g = [[0] * 2] * 2; g[0][1] = §I; print(g) ; x, y = §L; print(y, x) ; print(*§L, end=§T) ; print([§A, (§A,)])
        A = None ; True ; §I ; §I ; §F ; §T ; §T ; §L ; (§A or §A) ; (§A and §A) ; (not §A) ; (§A == §A) ; (§I < §F <= §I) ; (§A + §A) ; (§A if §A else §A) ; (§I in §L)
        I = 3 ; (-7) ; 0 ; 2 ** 64 ; 20 ; (§I + §I) ; (§I * §I) ; (§I // §I) ; (§I % §I) ; (§I << 40) ; (§I >> 1) ; (§I ^ §I) ; (~§I) ; int(§F) ; round(§F) ; len(§T) ; §L[§I] ; abs(§I) ; sum(§L)
        F = 2.5 ; 1e16 ; 0.1 ; (§I / §I) ; (§F * §I) ; (§F - §I) ; (§F // §I) ; (§F % §F) ; math.pow(2, 53) ; (2 ** -2) ; float(§I)
        T = "" ; "ab c" ; str(§A) ; f"{§I:>5}|{§F:.2f}" ; f"{§I:,}" ; ("%d %s" % (§F, §A)) ; ("%5.1f|%-4d|" % (§F, §I)) ; "{1}{0}".format(§A, §I) ; (§T * 2) ; §T[1:-1] ; §T[::-1] ; §T.strip() ; "-".join(map(str, §L))
        L = a ; [] ; [§I, §I] ; (§L + §L) ; §L[§I:] ; sorted(§L) ; list(range(3, -4, -2)) ; [x * 2 for x in §L if x % 2] ; list(reversed(§L))"#;
    let grammar = grammar.replace(
        r#"f"{§I:>5}|{§F:.2f}" ; f"{§I:,}""#,
        r#"format(§I, ">5") ; format(§F, ".2f") ; format(§I, ",") ; f"{a}{a[0]:03d}""#,
    );
    compare_generated(
        Language::Python,
        &grammar,
        "a = [1, -2, 3]\ntry:\n    @\nexcept Exception:\n    print('!')\nprint('~')\n",
        "import math\n@",
    );
}

#[test]
fn javascript_computes_and_prints_as_node_does() {
    let grammar = r#"
        S = console.log(§A) ; console.log("", §A, §A) ; const b = a; b.push(§N); console.log(a) ; const b = [...a]; b[5] = §N; console.log(b.join(), a) ; console.log(§L) ; console.log({from: §N, to: [§T]}) ; let k = §A; k++; console.log(k) ; console.log(Array.from({length: 23}, (_, i) => [i, §N])) ; console.log(Array.from({length: 120}, (_, i) => i * §N))
        A = null ; undefined ; true ; §N ; §N ; §T ; §L ; §B ; (§A || §A) ; (§A && §A) ; (§A ?? §A) ; !§A ; (§A == §A) ; (§A === §A) ; (§A + §A) ; (§A < §A) ; (§A - §A)
        N = 3 ; (-7) ; 0 ; 0.1 ; (2 ** 53) ; 1e21 ; (§N + §N) ; (§N * §N) ; (§N / §N) ; (§N % §N) ; (§N << 31) ; (§N >>> §N) ; (§N | §N) ; (~§N) ; Math.floor(§N) ; Number(§T) ; parseInt(§T) ; §T.length
        B = 2n ; BigInt(64) ; (§B * §B) ; (§B - 1n) ; (1n << 70n) ; (§B / 3n)
        T = "" ; " 12 " ; String(§A) ; `${§A}|` ; (§T + §N) ; §T.trim() ; §T.slice(1, -1) ; §L.join(" ") ; JSON.stringify(§L)
        L = a ; [] ; [§N, §T] ; [§L, §L] ; §L.concat(§L) ; §L.map((x, i) => x + i) ; §L.slice(1) ; [...§L, ...§L, ...§L]"#;
    compare_generated(
        Language::JavaScript,
        grammar,
        "try { const a = [1, -2, 3]; @ } catch { console.log('!') }\nconsole.log('~');\n",
        "@",
    );
}

#[test]
fn java_computes_and_prints_as_the_jvm_does() {
    let grammar = r#"
        S = out.println(§T); ; out.println(§I); ; out.println(§L); ; out.println(§D); ; int[] b = a; b[0] += §D; out.println(a[0]); ; int[] b = a.clone(); b[1] = §I; out.println(a[1] + " " + b[1]); ; char c = 'a'; c += 2; out.println(c + 1 + "" + c); ; int k = §I; k *= §L; out.println(k++ + k); ; out.printf("%d|%5d|%.0f|%s%n", §L, §I, §D, §T);
        I = 3 ; (-7) ; 0 ; 2147483647 ; 31 ; (§I + §I) ; (§I * §I) ; (§I / §I) ; (§I % §I) ; (§I << §I) ; (§I >>> §I) ; (§I >> §I) ; (§I ^ §I) ; ((int) §L) ; ((int) §D) ; ('1' + ' ') ; a[§I] ; §T.length() ; Math.abs(§I) ; (-§I) ; (§L < §D ? §I : §I)
        L = 1L ; 4000000000L ; (§L * §L) ; (§L << §I) ; (§I - §L) ; (§L / §I) ; ((long) §D) ; ((§I << §L) * 1L)
        D = 0.1 ; 1e7 ; Math.pow(2, 20) ; Math.pow(2, 64) ; (§D - 1) ; (§D * §I) ; (§L / §D) ; ((double) §L)
        T = "" ; "ab" ; (§T + §I) ; (§I + §I + §T) ; (§T + §D) ; (§T + 'c' + §L) ; String.valueOf(§D) ; new StringBuilder().append(§I).append(' ').append(§D).toString() ; java.math.BigInteger.valueOf(§L).shiftLeft(70).toString()"#;
    let whole = "public class Main { static java.io.PrintStream out = System.out;\npublic static void main(String[] x) {\n@} }";
    compare_generated(
        Language::Java,
        grammar,
        "try { int[] a = {1, -2, 3}; @ } catch (Exception e) { out.println(\"!\"); }\nout.println(\"~\");\n",
        whole,
    );
}

#[test]
fn cpp_computes_and_prints_as_its_compiler_does() {
    let grammar = r#"
        S = cout << §N; ; cout << §D; ; cout << §T; ; printf("%d %u %lld %llu %.0f %5.2f %g", (int) §N, (unsigned) §N, (long long) §N, (unsigned long long) §N, §D, §D, §D); ; vector<int> b = a; b[0] = §N; cout << a[0] << b[0]; ; auto& b = a; b.push_back(§N); cout << a.back() << a.size(); ; int k = §N; int& r = k; int* p = &k; r /= 2; (*p)--; cout << k; ; char c = '0' + 3; cout << c << c + 1; ; unsigned k = §N; k -= 5; cout << (k < 0) << k;
        N = 3 ; (-7) ; 0 ; 5u ; 1LL ; 31 ; 4000000000 ; 1ULL ; (§N + §N) ; (§N - §N) ; (§N * §N) ; (§N / §N) ; (§N % §N) ; (§N << 20) ; (§N >> 2) ; (§N ^ §N) ; (§N < §N) ; (!§N) ; (§N && §N) ; ((int) §D) ; ((short) §N) ; a[1] ; a.size()
        D = 0.1 ; 1e5 ; pow(2, 20) ; pow(2, 70) ; (§D - 1) ; (§D * §N) ; (§N / §D)
        T = string("") ; string("ab") ; to_string(§N) ; to_string(§D) ; (§T + §T) ; (§T + 'c')"#;
    let whole = "#include <cmath>\n#include <cstdio>\n#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;\nint main() {\n@}";
    compare_generated(
        Language::Cpp,
        grammar,
        "{ vector<int> a = {1, -2, 3}; @ cout << \"~\\n\"; }\n",
        whole,
    );
}
