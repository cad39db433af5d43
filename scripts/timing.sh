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

# Likewise for a command so short that starting `time` would blur it: the median of many runs.
measure_often() {
  local memory
  memory=$(measure "$@" | cut -d' ' -f2)
  python3 - "$input" "$memory" "$@" <<'END'
import os, statistics, sys, time
source, memory, *command = sys.argv[1:]
files = [(os.POSIX_SPAWN_OPEN, 0, source, os.O_RDONLY, 0), (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
times = []
for _ in range(31):
    start = time.perf_counter()
    os.waitpid(os.posix_spawn(command[0], command, os.environ, file_actions=files), 0)
    times.append(time.perf_counter() - start)
print(statistics.median(times), memory)
END
}
