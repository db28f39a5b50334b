#!/usr/bin/env bash
# Installs Bustle into a scratch repository, and uses it from a project outside the checkout.
# Usage: distribution/test/install.sh [GIT_URL]
# Without a URL it reuses what this checkout has built. Gradle is tried if it is on the PATH.
set -euo pipefail
# shellcheck source=distribution/test/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"

sources=$root
if (($#)); then
  sources=$scratch/clone
  git clone --quiet "$1" "$sources"
fi

# The user's repository lends its downloads, and never sees the group dev.bustle.
repository=$scratch/repository
mkdir -p "$repository/dev"
for folder in "$HOME"/.m2/repository/* "$HOME"/.m2/repository/dev/*; do
  name=${folder#"$HOME"/.m2/repository/}
  if [[ -d $folder && $name != dev && $name != dev/bustle ]]; then
    ln -s "$folder" "$repository/$name"
  fi
done

maven() { mvn --batch-mode --quiet -Djansi.noreset=true "-Dmaven.repo.local=$repository" "$@"; }
from_guide() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$sources/docs/installing.md" | sed '/^```/d'; }

(cd "$sources" && maven --threads 1C -Dmaven.test.skip install)

cd "$repository/dev/bustle"
sed -n 's#.*<artifactId>\(bustle-.*\)</artifactId>#\1#p' bustle-bom/*/*.pom |
  grep -v bustle-spark | cat - <(echo bustle-parent) | sort -u | diff - <(printf '%s\n' * | sort) ||
  fail "the BOM should list exactly what is installed"
for artifact in *; do
  [[ $artifact == bustle-bom || $artifact == bustle-parent ]] && continue
  for kind in sources javadoc; do
    compgen -G "$artifact/*/*-$kind.jar" >/dev/null || fail "$artifact has no $kind jar"
  done
done
expect 0 dev/bustle/navigation/Crowd.html jar --list --file bustle-navigation/*/*-javadoc.jar
[[ $output != *navigation/mesh/* ]] || fail "the Javadoc shows a package that is not exported"

cp -R "$root/distribution/test/consumer" "$scratch"
cd "$scratch/consumer"
from_guide xml >lines.xml
sed '/docs\/installing.md/r lines.xml' "$root/distribution/test/consumer/pom.xml" >pom.xml
maven compile dependency:copy-dependencies -DoutputDirectory=lib

on_class_path=(java -cp "target/classes:lib/*" example.Walk)
expect 0 "native on the class path, 0 still walking" "${on_class_path[@]}"
hash=${output##*hash }
expect 0 "native on the module path, 0 still walking, hash $hash" \
  java --module-path target/classes:lib --module example/example.Walk

rm lib/bustle-bindings-*-*64.jar
expect 0 "java on the class path, 0 still walking, hash $hash" "${on_class_path[@]}"
[[ $output == *"add bustle-bindings with the classifier"* ]] || fail "no remedy is given: $output"

if command -v gradle >/dev/null; then
  echo 'rootProject.name = "walk"' >settings.gradle.kts
  {
    echo 'plugins { application }'
    echo 'application { mainModule = "example"; mainClass = "example.Walk" }'
    from_guide kotlin
  } >build.gradle.kts
  expect 0 "native on the module path, 0 still walking, hash $hash" \
    gradle --quiet --no-daemon "-Dmaven.repo.local=$repository" run
fi
