# shellcheck shell=bash
# System packages, for the launcher and CI.

fail() {
  echo "bustle: $*" >&2
  exit 2
}

has() { command -v "$1" >/dev/null; }

has_header() {
  "${CXX:-c++}" -std=c++17 -x c++ -E - <<<"#include <$1>" >/dev/null 2>&1 ||
    [[ -f ${HOMEBREW_PREFIX:-/usr}/include/$1 ]]
}

has_jdk() {
  local version
  version=$("${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1) || return 1
  [[ $version =~ javac\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 17))
}

# Newer releases of Debian have no JDK 17, and older ones default to 11.
jdk_package() {
  if apt-cache show openjdk-17-jdk-headless >/dev/null 2>&1; then
    echo openjdk-17-jdk-headless
  else
    echo default-jdk-headless
  fi
}

# install_packages NAME...: shows the command, then runs it as root or after a yes on a terminal.
install_packages() {
  (($#)) || return 0
  has apt-get || fail "install what Debian calls $* with your system's package manager"
  local sudo='' answer=''
  [[ $(id -u) == 0 ]] || sudo='sudo '
  local command="${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends $*"
  if [[ -z $sudo ]]; then
    echo "bustle: installing what is missing: $command" >&2
  elif [[ -t 0 && -t 2 ]]; then
    read -r -p "bustle: packages are missing. Run '$command'? [y/N] " answer || true
    [[ $answer == [yY]* ]] || fail "nothing was installed. Run: $command"
  else
    fail "packages are missing. Run: $command"
  fi
  DEBIAN_FRONTEND=noninteractive sh -c "$command" >&2 </dev/null || fail "this failed: $command"
}

# install_build_tools [--with-node | --with-tests]
install_build_tools() {
  local missing=()
  local old_jdk="Bustle needs JDK 17 or later. Point JAVA_HOME at one"
  if ! has_jdk; then
    [[ -z ${JAVA_HOME:-} ]] || fail "$old_jdk, or unset it. It is now $JAVA_HOME"
    missing+=("$(jdk_package)")
  fi
  has mvn || missing+=(maven)
  has cmake || missing+=(cmake)
  has make || missing+=(make)
  has "${CXX:-c++}" || missing+=(g++)
  has_header hwy/base.h || missing+=(libhwy-dev)
  # Only the editor's page is built with Node.
  if [[ ${1:-} == --with-* ]]; then
    has node || missing+=(nodejs)
    has npm || missing+=(npm)
  fi
  if [[ ${1:-} == --with-tests ]]; then
    has_header gtest/gtest.h || missing+=(libgtest-dev)
    if has dpkg-query; then
      has chromium || missing+=(chromium)
      local package
      # An X server, its input and OpenGL in software, then the peers that tests ask.
      for package in xvfb xdotool libgl1 libegl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri \
        golly graphviz; do
        [[ $(dpkg-query -W -f '${Status}' $package 2>&1) == *'ok installed'* ]] || missing+=("$package")
      done
    fi
  fi
  install_packages ${missing[@]+"${missing[@]}"}
  has_jdk || fail "$old_jdk."
}
