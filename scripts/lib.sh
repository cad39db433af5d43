# shellcheck shell=bash
# Shared by the scripts here. Everything it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf '%s\n' "$*" >&2; }

# as_root WHAT COMMAND...: says what it is about to do, unless that is empty.
as_root() {
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    say "Packages are missing and there is no sudo. As root: $1"
    exit 2
  fi
  [[ -z $1 ]] || say "Installing missing packages${sudo:+ with sudo}: $1"
  "${sudo[@]}" "${@:2}" </dev/null >&2
}

# A library may be there for ARM too, which does not count unless its name asks for that.
is_installed() {
  dpkg-query -W -f='${db:Status-Status} ${Architecture}\n' "$1" 2>/dev/null |
    grep -Ex "installed (all|$architecture|${1#*:})" >/dev/null
}

# Installs the missing packages of the given groups of packages.txt.
install_packages() {
  command -v dpkg-query >/dev/null || return 0 # Not Debian: CMake will name what is missing.
  local group names name missing=() architecture
  architecture=$(dpkg --print-architecture)
  while read -r group names; do
    [[ " $* " == *" $group "* ]] || continue
    [[ $group != node ]] || ! command -v npm >/dev/null || continue # Any Node.js will do.
    for name in $names; do
      is_installed "$name" || missing+=("$name")
    done
  done <"$root/scripts/packages.txt"
  ((${#missing[@]} > 0)) || return 0

  as_root "apt-get install ${missing[*]}" apt-get update -qq
  as_root "" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# What the page's tests and lint need. Building it needs none of these.
install_web_tools() {
  [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
    npm --prefix "$root/web" ci --ignore-scripts --loglevel=error </dev/null >&2
}

build_dir() {
  if [[ $1 == release ]]; then echo "$root/build"; else echo "$root/build-$1"; fi
}

# configure PRESET [tests]: sets up the build folder if it is new, or lacks the tests asked for.
configure() {
  local preset=$1 wanted=${2:-} dir options=()
  dir=$(build_dir "$preset")
  if [[ -f $dir/build.ninja || -f $dir/Makefile ]]; then
    [[ $wanted == tests && ! -f $dir/tests/CTestTestfile.cmake ]] || return 0
  else
    say "Setting up the $preset build. The first one takes a few minutes."
    options=(--preset "$preset" --fresh)
  fi
  [[ $wanted != tests ]] || options+=(-DWORDHALL_TESTS=ON)
  cmake -S "$root" -B "$dir" "${options[@]}" --log-level=WARNING </dev/null >&2
}

# build PRESET TARGET [tests]: silent if nothing is stale. Scripts that run at once take turns.
build() {
  local dir
  dir=$(build_dir "$1")
  mkdir -p "$dir"
  (
    flock 9
    configure "$1" "${3:-}"
    cmake --build "$dir" --target "$2" --parallel "$(nproc)" </dev/null |
      sed -u '/^ninja: no work to do/d; /Re-checking globbed/d' >&2
  ) 9>"$dir/.lock"
}
