#!/usr/bin/env bash
# Installs the toolchains that `npm test` does without, then runs its arguments with them on PATH.
# For Debian or Ubuntu, with micromamba. A toolchain that cannot be installed is an error, never a skipped test.
set -euo pipefail

export TOOLCHAINS=${TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/test-runner-toolchains}

# Runs a command unless it has succeeded before with the same words.
once() {
  local stamp
  stamp=$TOOLCHAINS/done-$(printf '%s\n' "$@" | cksum | cut -d' ' -f1)
  [ -e "$stamp" ] || { "$@" >&2 && touch "$stamp"; }
}

from_debian() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

from_conda() {
  command -v micromamba >/dev/null || {
    echo "micromamba is needed: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
    exit 1
  }
  once micromamba create -y -q -p "$TOOLCHAINS/$1" --override-channels -c conda-forge "${@:2}"
}

# Debian 13's PHPUnit beside the system's, with apt lists of its own. Its files name their folder, so they are rewritten.
unpack_phpunit11() (
  mkdir -p "$TOOLCHAINS/phpunit11/"{lists,archives}/partial && cd "$TOOLCHAINS/phpunit11" || exit
  # shellcheck disable=SC2016 # apt fills it in
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror:?PHPUnit 11 comes from a mirror of Debian, and apt has none} trixie main" >sources.list
  cat >apt.conf <<EOF
Dir::Etc::SourceList "$PWD/sources.list"; Dir::Etc::SourceParts "-"; Dir::Cache "$PWD";
Dir::State::Lists "$PWD/lists"; Dir::State::status "/dev/null";
EOF
  apt-get -c apt.conf -qq update &&
    apt-cache -c apt.conf depends --recurse --important phpunit | grep -E '^php(unit|-)' | xargs apt-get -c apt.conf -qq download &&
    printf '%s\n' ./*_all.deb | xargs -I{} dpkg-deb -x {} . &&
    find usr -type f -name '*.php' -exec sed -i "s|\([\"']\)/usr/share/php|\1$PWD/usr/share/php|g" {} + &&
    sed -i "0,/<?php.*/s||& set_include_path('$PWD/usr/share/php');|" usr/bin/phpunit &&
    rm -rf ./*.deb ./*.bin lists && usr/bin/phpunit --atleast-version 11
)

make_wine_prefix() { bash "$(dirname "$0")/wine-prefix.sh" "$TOOLCHAINS/wine"; }

from_npm() {
  mkdir -p "$TOOLCHAINS/npm/$1"
  once npm install --prefix "$TOOLCHAINS/npm/$1" --no-audit --no-fund --loglevel=error "${@:2}"
}

mkdir -p "$TOOLCHAINS"
from_debian build-essential iproute2 util-linux chromium
from_debian ruby ruby-bundler ruby-minitest ruby-rspec rake php-cli php-pcov php-xml phpunit
[ -z "${TEST_EVERYTHING:-}" ] || { from_debian debian-archive-keyring && once unpack_phpunit11; }
from_debian ruby-test-unit elixir
from_debian default-jdk-headless junit4 gradle maven libmaven-compiler-plugin-java libmaven-resources-plugin-java libsurefire-java
from_debian bats cmake meson ninja-build pkg-config libgtest-dev catch2
from_conda main act actionlint shellcheck ruff nodejs=24 bun go-nocgo rust cargo-llvm-cov pytest pytest-cov pytest-xdist
from_conda node22 nodejs=22
from_conda old nodejs=18 python=3.9 pytest=6
from_conda more deno uv poetry
from_conda nextest cargo-nextest
from_conda tasks just
from_conda editable python=3.13 pip setuptools pytest
from_conda python python=3.13 django coverage pytest pytest-playwright
if ! dotnet --list-sdks 2>/dev/null | grep -q '^10\.'; then
  from_conda dotnet dotnet-sdk=10
  export DOTNET_ROOT=$TOOLCHAINS/dotnet/lib/dotnet PATH=$TOOLCHAINS/dotnet/lib/dotnet:$PATH
fi
export PATH=$TOOLCHAINS/main/bin:$PATH:$TOOLCHAINS/more/bin
from_npm vitest2 vitest@2
from_npm vitest3 vitest@3
from_npm vitest5 vitest@5
from_npm jest29 jest@29
from_npm mocha10 mocha@10
from_npm ava ava@8
from_npm tap tap@21
from_npm tape tape@5
from_npm uvu uvu@0.5
from_npm jasmine jasmine@7
if [ -n "${TEST_EVERYTHING:-}" ]; then
  from_npm ava6 ava@6
  from_npm tap16 tap@16
  from_npm tape4 tape@4
  from_npm jasmine5 jasmine@5
fi
from_npm nyc nyc@17
from_npm yarn4 @yarnpkg/cli-dist@4
from_npm playwright @playwright/test@1
from_npm angular @angular/{cli,build,core,common,compiler,compiler-cli,platform-browser}@21 vitest@4 jsdom rxjs tslib typescript@5.9 \
  karma@6 karma-chrome-launcher karma-coverage karma-jasmine karma-jasmine-html-reporter jasmine-core@5 @types/jasmine@5 istanbul-lib-instrument nx
# npm 11.6 crashes on one of Nuxt's dependencies.
mkdir -p "$TOOLCHAINS/npm/nuxt"
once "$(dirname "$0")/../node_modules/.bin/pnpm" add --dir "$TOOLCHAINS/npm/nuxt" --node-linker=hoisted --silent \
  nuxt@4 @nuxt/test-utils@4 @vue/test-utils happy-dom vitest@4
# npm 11.6 crashes on Cypress too. Only its launcher is installed: the tests stand in for its binary.
mkdir -p "$TOOLCHAINS/npm/cypress"
once "$(dirname "$0")/../node_modules/.bin/pnpm" add --dir "$TOOLCHAINS/npm/cypress" --node-linker=hoisted --silent \
  --ignore-scripts cypress@16
from_conda pwsh powershell
from_debian wine wine64 binutils-mingw-w64-x86-64
# The sum is there so that a change to the script makes the prefix anew.
once make_wine_prefix "$(cksum <"$(dirname "$0")/wine-prefix.sh")"
from_npm openapi @octokit/openapi@24
[ -z "${TEST_EVERYTHING:-}" ] || from_conda native bats-core meson catch2 cmake ninja
[ -z "${TEST_EVERYTHING:-}" ] || from_npm task-runners turbo@2 nx
[ -z "${TEST_EVERYTHING:-}" ] || from_conda elixir elixir=1.19
[ -z "${TEST_EVERYTHING:-}" ] || from_conda gradle9 gradle=9

exec "$@"
