# shellcheck shell=bash
# Shared by the scripts that time the program.

install_packages build node bench
build release default_dictionary
# shellcheck disable=SC2034 # For those scripts.
wordhall=$(build_dir release)/wordhall
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
input=/dev/null

# Prints the wall seconds and the peak kilobytes of a command that reads $input.
measure() {
  local start=$EPOCHREALTIME
  /usr/bin/time -o "$scratch/memory" -f %M "$@" <"$input" >"$scratch/output" 2>&1 ||
    { tail "$scratch/output" >&2 && exit 1; }
  awk -v start="$start" -v end="$EPOCHREALTIME" '{ print end - start, $1 }' "$scratch/memory"
}
