#!/usr/bin/env bash
# After mvn -DcheckJni test: fails if a test's JVM warned of a misuse of JNI. It deletes the logs.
set -euo pipefail
shopt -s nullglob

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
logs=(*/target/check-jni-*.log java-api/*/target/check-jni-*.log)
if ((${#logs[@]} == 0)); then
  echo "No test has run with -DcheckJni." >&2
  exit 1
fi
trap 'rm "${logs[@]}"' EXIT

# A warning "in native method" is followed by its stack. The JDK's own font code gives many.
warnings=$(awk '
  /in native method/ { waiting = FILENAME ": " $0; next }
  waiting != "" && /^\tat / {
    if (!/\(java\.desktop@/) print waiting $0
    waiting = ""
  }
  /WARNING|Warning:/ { print FILENAME ": " $0 }
  END { if (waiting != "") print waiting }
' "${logs[@]}" | sort | uniq -c)
if [[ -n $warnings ]]; then
  echo "$warnings" >&2
  exit 1
fi
echo "No warning from -Xcheck:jni in ${#logs[@]} JVMs."
