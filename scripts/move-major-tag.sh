#!/usr/bin/env bash
# Points v1 at the release v1.2.3, unless v1 has a later release.
set -euo pipefail

release=$1
major=${release%%.*}
latest=$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9]+\.[0-9]+\.[0-9]+$' | tail -n 1)
if [[ $release != "$latest" ]]; then
  echo "$major stays where it is, since its latest release is $latest."
  exit 0
fi
git push --force origin "$(git rev-parse "$release^{commit}"):refs/tags/$major"
