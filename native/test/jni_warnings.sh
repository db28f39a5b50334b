#!/usr/bin/env bash
# After mvn -Pcheck-jni test: fails if a test's JVM warned of a misuse of JNI. It deletes the logs.
set -euo pipefail
shopt -s nullglob

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
logs=(*/target/check-jni-*.log java-api/*/target/check-jni-*.log)
if ((${#logs[@]} == 0)); then
  echo "No test has run with -Pcheck-jni." >&2
  exit 1
fi
trap 'rm "${logs[@]}"' EXIT

# The line after a warning is the native method. Let pass what is not ours to mend: the JDK's and
# Dear ImGui's font code skip a check for exceptions, and Dear ImGui's widgets call JNI while they
# pin an array. That warning names no method, so it is let pass only in the module that has widgets.
warnings=$(awk '
  warning != "" && !/\(java\.desktop@|at imgui\.ImFontAtlas\./ { print FILENAME ": " warning $0 }
  { warning = /WARNING|Warning:|FATAL ERROR/ ? $0 : "" }
  FILENAME ~ /^examples/ && /^Warning: Calling other JNI functions in the scope/ { warning = "" }
' "${logs[@]}" | sort | uniq -c)
if [[ -n $warnings ]]; then
  echo "$warnings" >&2
  exit 1
fi
echo "No warning from -Xcheck:jni in ${#logs[@]} JVMs."
