# Sourced by the other scripts. Each `need_` function installs what is missing and puts it on PATH.
# Downloaded tools live in the user's cache, so that a second clone does not build them again.

cd "$(dirname "${BASH_SOURCE[0]}")/.."
TOOLS=${HANOI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/hanoi-in-order/tools}
export PATH="$TOOLS/bin:$PATH"
WASM=wasm32-unknown-unknown

has() { command -v "$1" >/dev/null; }

give_up() {
  echo "error: $*" >&2
  exit 1
}

from_conda() {
  has micromamba || return 1
  local verb=create
  [ -d "$TOOLS/conda-meta" ] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$TOOLS" --override-channels --channel conda-forge "$@" && hash -r
}

from_apt() {
  has apt-get || return 1
  local sudo=
  [ "$(id -u)" = 0 ] || sudo="sudo -n"
  $sudo apt-get update -qq && DEBIAN_FRONTEND=noninteractive $sudo apt-get install -y -qq "$@" >/dev/null
}

# micromamba refuses a folder that it did not make, so cargo gets one of its own.
from_cargo() { cargo install --root "$TOOLS-cargo" "$@" && hash -r; }
export PATH="$TOOLS-cargo/bin:$PATH"

has_wasm_target() { has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; }

need_wasm_tools() {
  has_wasm_target ||
    { has rustup && timeout 120 rustup target add $WASM 2>/dev/null && has_wasm_target; } ||
    from_conda rust=1.96.0 rust-std-$WASM=1.96.0 ||
    give_up "Rust with the $WASM target is missing. Install rustup or micromamba, and run this again."
  has trunk || from_conda trunk=0.21.14 || from_cargo trunk --version 0.21.14 --locked ||
    give_up "Trunk is missing. Install it with: cargo install trunk"
  # The command must have exactly the version of the library.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_cargo wasm-bindgen-cli --version "$version" --force ||
    give_up "Install wasm-bindgen with: cargo install wasm-bindgen-cli --version $version"
}

need_release_tools() {
  has wasm-dis || from_conda binaryen=121 || from_apt binaryen ||
    give_up "Binaryen is missing. Install it, for wasm-opt and wasm-dis."
  has npm || from_conda nodejs=22 || give_up "Node.js 20 or later is missing. Install it, with npm."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts
}

find_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; }

need_browser() {
  { [ -n "${CHROMIUM:-}" ] || find_chromium >/dev/null; } && has chromedriver ||
    from_apt chromium chromium-driver fonts-nanum ||
    give_up "Install Chromium and chromedriver. Set CHROMIUM if the browser is not on PATH."
  export CHROMIUM=${CHROMIUM:-$(find_chromium)}
}

need_linters() {
  has actionlint || from_conda actionlint || give_up "Install actionlint."
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    give_up "Install rustfmt and clippy."
}

# The tests run each listing.
need_compilers() {
  { has python3 && has c++ && has javac; } || from_apt python3 g++ default-jdk-headless ||
    give_up "Install Python 3, a C++ compiler and a JDK."
}

find_firefox() { command -v firefox-esr || command -v firefox; }

need_firefox() {
  [ -n "${FIREFOX:-}" ] || find_firefox >/dev/null || from_apt firefox-esr ||
    give_up "Install Firefox. Set FIREFOX if it is not on PATH."
  export FIREFOX=${FIREFOX:-$(find_firefox)}
}
