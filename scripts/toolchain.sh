# Sourced by the other scripts. Each `need_` function installs what is missing and puts it on PATH.
# Downloaded tools live in the user's cache, so that a second clone does not build them again.
# It keeps to what macOS has too: Bash 3.2, and no GNU tools.

cd "$(dirname "${BASH_SOURCE[0]}")/.."
TOOLS=${HANOI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/hanoi-in-order/tools}
# micromamba refuses a folder that it did not make, so other tools get one of their own.
export PATH="$TOOLS-cargo/bin:$TOOLS/bin:$TOOLS-npm/node_modules/.bin:$PATH"
WASM=wasm32-unknown-unknown
RUST=$(sed -n 's/^channel = "\(.*\)"/\1/p' rust-toolchain.toml)
OLDEST_BINARYEN=121

has() { command -v "$1" >/dev/null; }

give_up() {
  echo "error: $*" >&2
  exit 1
}

from_conda() {
  has micromamba || return 1
  local verb=create
  [ -d "$TOOLS/conda-meta" ] && verb=install
  echo "Installing into $TOOLS: $*"
  micromamba "$verb" --yes --quiet --prefix "$TOOLS" --override-channels --channel conda-forge "$@" && hash -r
}

from_apt() {
  has apt-get || return 1
  local sudo=
  [ "$(id -u)" = 0 ] || sudo="sudo -n"
  echo "Installing system packages with apt-get: $*"
  $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

from_npm() {
  echo "Installing into $TOOLS-npm: $*"
  npm install --prefix "$TOOLS-npm" --ignore-scripts --silent "$@" && hash -r
}

# Little optimisation halves the time to build a tool, and these tools run for seconds.
from_cargo() {
  echo "Building into $TOOLS-cargo: $*"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --root "$TOOLS-cargo" "$@" && hash -r
}

# The makers' own build of wasm-bindgen, where there is one and it can be reached.
prebuilt_wasm_bindgen() {
  local platform
  case "$(uname -sm)" in
    "Linux x86_64") platform=x86_64-unknown-linux-musl ;;
    "Linux aarch64") platform=aarch64-unknown-linux-musl ;;
    "Darwin x86_64") platform=x86_64-apple-darwin ;;
    "Darwin arm64") platform=aarch64-apple-darwin ;;
    *) return 1 ;;
  esac
  local url="https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$1/wasm-bindgen-$1-$platform.tar.gz"
  mkdir -p "$TOOLS-cargo/bin"
  { curl --fail --silent --location --connect-timeout 10 "$url" |
    tar -xzf - -C "$TOOLS-cargo/bin" --strip-components 1; } 2>/dev/null && hash -r
}

# rustup reads rust-toolchain.toml, and installs what that names when rustc first runs.
has_rust() {
  [[ "$(rustc --version 2>/dev/null)" == "rustc $RUST "* ]] && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]
}

has_wasm_bindgen() { [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $1" ]; }

need_rust() {
  has_rust || { has rustup && rustup toolchain install 2>/dev/null && has_rust; } ||
    from_conda rust="$RUST" rust-std-$WASM="$RUST" ||
    give_up "Rust $RUST with the $WASM target is missing. Install rustup or micromamba, and run this again."
}

need_wasm_tools() {
  need_rust
  # The command must have exactly the version of the library.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  has_wasm_bindgen "$version" || { prebuilt_wasm_bindgen "$version" && has_wasm_bindgen "$version"; } ||
    from_cargo wasm-bindgen-cli --version "$version" --force ||
    give_up "Install wasm-bindgen with: cargo install wasm-bindgen-cli --version $version"
}

need_trunk() {
  has trunk || from_conda trunk=0.21.14 || from_cargo trunk --version 0.21.14 --locked ||
    give_up "Trunk is missing. Install it with: cargo install trunk"
}

has_binaryen() {
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p')
  [ "${version:-0}" -ge $OLDEST_BINARYEN ]
}

need_release_tools() {
  need_packages
  # npm's Binaryen is the same program compiled to wasm, and is slower.
  has_binaryen || { from_conda binaryen=$OLDEST_BINARYEN && has_binaryen; } ||
    { from_npm binaryen@$OLDEST_BINARYEN && has_binaryen; } ||
    give_up "Binaryen $OLDEST_BINARYEN or later is needed for wasm-opt. Debian's and Ubuntu's are too old."
  has wasm-split-cli || from_cargo wasm_split_cli_support --version 0.2.4 --features build-binary ||
    give_up "Install the splitter with: cargo install wasm_split_cli_support --features build-binary"
  has cargo-about || from_cargo cargo-about --version 0.9.3 --locked --features cli ||
    give_up "Install cargo-about with: cargo install cargo-about --features cli"
}

need_packages() {
  has npm || from_conda nodejs=22 || give_up "Node.js 20 or later is missing. Install it, with npm."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts
}

find_program() {
  local name
  for name in "$@"; do command -v "$name" && return; done
}

find_chromium() {
  find_program chromium google-chrome chromium-browser "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

need_browser() {
  { [ -n "${CHROMIUM:-}" ] || find_chromium >/dev/null; } && has chromedriver ||
    from_apt chromium chromium-driver ||
    give_up "Install Chromium and chromedriver. Set CHROMIUM if the browser is not on PATH."
  # A machine that came with a browser may have no Korean font, and pictures would then show boxes.
  ! has fc-list || [ -n "$(fc-list :lang=ko)" ] || from_apt fonts-nanum || give_up "Install a Korean font."
  export CHROMIUM=${CHROMIUM:-$(find_chromium)}
}

find_firefox() { find_program firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; }

need_firefox() {
  [ -n "${FIREFOX:-}" ] || find_firefox >/dev/null || from_apt firefox-esr ||
    give_up "Install Firefox. Set FIREFOX if it is not on PATH."
  export FIREFOX=${FIREFOX:-$(find_firefox)}
}

# macOS has Safari's own driver, which `safaridriver --enable` turns on once.
# The package of WebKitGTK's has another name from Ubuntu 26.04 on.
need_webkit() {
  has safaridriver || { has WebKitWebDriver && has xvfb-run; } ||
    from_apt webkit2gtk-driver xvfb xauth || from_apt webkitgtk-webdriver xvfb xauth ||
    give_up "Install WebKitGTK's WebDriver, and xvfb."
}

need_linters() {
  has actionlint || from_conda actionlint || give_up "Install actionlint."
}

# The tests put a figure in a real Hugo site.
need_hugo() {
  has hugo || from_conda hugo || from_apt hugo || give_up "Install Hugo."
}

# The tests put a figure in a real MkDocs site. Its environment stays off PATH, where it would replace python3.
need_mkdocs() {
  local venv="$TOOLS-mkdocs" pins="mkdocs==1.6.1 mkdocs-material==9.8.3 pygments==2.21.1"
  export MKDOCS="$venv/bin/mkdocs"
  [ "$(cat "$venv/pins" 2>/dev/null)" = "$pins" ] && "$MKDOCS" --version >/dev/null 2>&1 && return
  echo "Installing into $venv: $pins"
  { python3 -m venv --clear "$venv" || { from_apt python3-venv && python3 -m venv --clear "$venv"; }; } &&
    "$venv/bin/pip" install --quiet --disable-pip-version-check $pins && echo "$pins" >"$venv/pins" ||
    give_up "MkDocs could not be installed. It needs Python 3 with venv and pip."
}

# The tests run each listing.
need_compilers() {
  { has python3 && has c++ && has javac; } || from_apt python3 g++ default-jdk-headless ||
    give_up "Install Python 3, a C++ compiler and a JDK."
}
