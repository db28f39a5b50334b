#!/usr/bin/env bash
# Runs clang-format and clang-tidy on the native code. Usage: native/lint.sh CMAKE_BUILD_FOLDER
set -euo pipefail

build=$(cd "$1" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")"

git ls-files -z ':/*.h' ':/*.cpp' | xargs -0 clang-format --dry-run --Werror
find . -name '*.cpp' -print0 | xargs -0 -n 1 -P 2 clang-tidy --quiet -p "$build"

# Plugins are built outside this project, so they have no recorded commands.
git ls-files -z ':/*.cpp' ':!.' | xargs -0 -I{} -P 2 clang-tidy --quiet {} -- \
  -std=c++17 -Iinclude -DHWY_COMPILE_ONLY_STATIC -DSTEP=1 # The tests build their probe with a STEP.
