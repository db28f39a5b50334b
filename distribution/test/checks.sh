# shellcheck shell=bash
# What the tests in this folder share. They work in a scratch folder with a space in its name.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export root
scratch=$(mktemp -d "${TMPDIR:-/tmp}/bustle test.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect STATUS TEXT COMMAND...: the command exits with that status, and prints that text.
# It leaves what was printed in $output.
expect() {
  local wanted=$1 text=$2 status=0
  shift 2
  output=$("$@" 2>&1 </dev/null) || status=$?
  [[ $status == "$wanted" && $output == *"$text"* ]] ||
    fail "$* should exit with $wanted and print '$text'. It exited with $status after: $output"
  echo "ok: $text"
}
