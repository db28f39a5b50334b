#!/usr/bin/env bash
# Cross-compiles the kernels for NEON, runs them under qemu, and compares their results with those
# of a build for this machine. It needs Debian's g++-aarch64-linux-gnu and qemu-user.
# Usage: native/test/neon.sh CMAKE_BUILD_FOLDER [CMAKE ARGS]
set -euo pipefail

build=$(cd "$1" && pwd)
shift
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
neon=$build/neon

# Highway alone, so that the cross-compiler sees none of this machine's other headers.
mkdir -p "$neon/highway"
ln -sfn "$(sed -n 's/^HIGHWAY_INCLUDE_DIR:[A-Z]*=//p' "$build/CMakeCache.txt")/hwy" "$neon/highway/hwy"

cmake -S "$root" -B "$neon" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
  -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
  -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static \
  "-DHIGHWAY_INCLUDE_DIR=$neon/highway" "$@"
cmake --build "$neon" --target bustle_bits
cmake --build "$build" --target bustle_bits

"$build/native/test/bustle_bits" >"$neon/here.txt"
qemu-aarch64 "$neon/native/test/bustle_bits" >"$neon/neon.txt"
diff "$neon/here.txt" "$neon/neon.txt"
echo "NEON gives the same bits:"
cat "$neon/neon.txt"
