#!/usr/bin/env bash
# Prints the peak resident memory of whole tournaments of growing length. Needs Linux and Python 3.
# RODEO names the command to measure; by default it is this checkout's.
set -euo pipefail

rodeo=${RODEO:-$(dirname "$0")/../rodeo}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Runs a command, and prints the kernel's high-water mark of its resident set, in KiB.
peak() {
  python3 -c '
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)' "$@"
}

# Takes a value of --record, then numbers of matches in ascending order.
series() {
  local record=$1 matches kibibytes smallest=
  shift
  for matches; do
    kibibytes=$(peak "$rodeo" run knuth entropy --seed memory --threads 1 \
      --matches "$matches" --record "$record" --out "$work/results" --overwrite)
    smallest=${smallest:-$kibibytes}
    LC_ALL=C awk -v record="$record" -v matches="$matches" -v peak="$kibibytes" -v base="$smallest" \
      'BEGIN { printf "| %s | %s | %.0f | %.2f |\n", record, matches, peak / 1024, peak / base }'
  done
}

# If the command has to be built, that must not be measured.
"$rodeo" --help >/dev/null
echo '| --record | Matches | Peak MiB | Ratio |'
echo '|---|---|---|---|'
series 100 1000000 10000000 100000000
series all 100000 1000000
