#!/usr/bin/env bash
# Unpacks the command's archive, and runs it with nothing but a JDK on the PATH.
# Usage: distribution/test/archive.sh [JDK_FOLDER], after mvn -Parchive,editor package.
set -euo pipefail
# shellcheck source=distribution/test/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"

jdk=${1:-$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p')}
cd "$scratch"
unzip -q "$root"/distribution/archive/target/bustle-*.zip
mv bustle-* "the command"
samples="the command/examples"

bare=(env -i "PATH=$jdk/bin" "JAVA_TOOL_OPTIONS=-Duser.home='$scratch'")
bustle=("${bare[@]}" "the command/bustle")
hash_in() { sed -n 's/.*\("hash":"[0-9a-f]*"\).*/\1/p' <<<"$1"; }

crowd=(crowd "$samples/scenarios/hall.toml" --ticks 30 --json --png "the hall.png")
expect 0 '"backend":"native"' "${bustle[@]}" "${crowd[@]}"
test -s "the hall.png"
native_hash=$(hash_in "$output")
expect 0 "${native_hash:?}" "${bare[@]}" \
  JDK_JAVA_OPTIONS=-Dorg.bytedeco.javacpp.platform=linux-riscv64 "the command/bustle" "${crowd[@]}"
[[ $output == *'"backend":"java"'* ]] || fail "the twin should run where the core is absent"

expect 0 '"ticks":5,' "${bustle[@]}" sand --mod "$samples/mods/plant.lua" --size 64x64 --ticks 5 --json
expect 0 "arrived in" "${bustle[@]}" run "$samples/programs/Evacuate.java" "$samples/scenarios/hall.toml"
expect 0 "my plugin" "${bustle[@]}" plugin new "my plugin"
test -s "my plugin/bustle/include/bustle/plugin_kit.h"
expect 2 "needs Bustle's sources" "${bustle[@]}" bench
expect 2 "needs JDK 17" env -i PATH=/absent "the command/bustle" doctor

mkfifo printed
"${bustle[@]}" editor --port 0 --folder "my work" >printed &
editor=$!
trap 'kill "$editor"; wait; rm -rf "$scratch"' EXIT
exec 3<printed
read -r -t 120 line <&3 || fail "the editor printed no address"
expect 0 "<title>" "${bustle[@]}" run "$root/distribution/test/Fetch.java" "${line##* }"
