#!/usr/bin/env bash
# Makes a Wine prefix with Windows builds of Node and bash, and of Mocha, Jest and Vitest.   usage: wine-prefix.sh FOLDER
# test/helpers/wine.js runs the product in it. scripts/toolchains.sh installs Wine and calls this.
set -euo pipefail
rm -rf "$1"
mkdir -p "$1"
cd "$1"
export WINEPREFIX=$PWD/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LANG=C.UTF-8
drive=$WINEPREFIX/drive_c

from_conda() { micromamba create -y -q -p "$PWD/$1" --platform win-64 --override-channels -c conda-forge "${@:2}"; }

wine wineboot --init </dev/null
wine winecfg -v win10 </dev/null

# Node 24 does not start under Wine 8. Its folder has a name like that of many a user's.
from_conda node nodejs=22
mv node "$drive/Nöde js"

# The bash of MSYS2, which Git for Windows is built on, where a user's own Git would be. And something in place of WSL's.
from_conda msys m2-bash
git=$drive/Local/Programs/Git
mkdir -p "$git/bin" "$git/../tmp"
cp msys/Library/usr/bin/{bash.exe,msys-*.dll} "$git/bin/"
touch "$drive/windows/system32/bash.exe"

# Add-ons that are written in Rust take their random numbers from a library that Wine 8 lacks.
printf '%s\n' 'EXPORTS' 'ProcessPrng=advapi32.SystemFunction036' >forward.def
x86_64-w64-mingw32-as /dev/null -o nothing.o
x86_64-w64-mingw32-ld --dll --entry 0 nothing.o forward.def -o "$drive/windows/system32/bcryptprimitives.dll"

# Every project on this drive finds these. npm writes its batch files only on Windows, and Wine's cmd.exe cannot run them.
npm install --prefix "$drive" --os=win32 --cpu=x64 --ignore-scripts --no-bin-links --no-audit --no-fund --loglevel=error \
  mocha@12 jest@30 vitest@4
rm "$drive"/package*.json
mkdir -p "$drive/node_modules/.bin"
for entry in mocha/bin/mocha.js jest/bin/jest.js vitest/vitest.mjs; do
  printf '@node "C:/node_modules/%s" %%*\r\n' "$entry" >"$drive/node_modules/.bin/${entry%%/*}.cmd"
  # npx looks for the script for sh.
  touch "$drive/node_modules/.bin/${entry%%/*}"
done
wineserver --wait
