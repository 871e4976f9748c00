# shellcheck shell=sh
# Read by the script that starts a suite in a container. It fits the shims in $bin to what the image has.
: "${bin:?}"
node=$bin/../../node
"$node" --version >/dev/null 2>&1 || node=$(command -v node)
echo "$node" >"$bin/node-path"
for shim in "$bin"/*; do
  case ${shim##*/} in
  node-path) ;;
  *) command -v "${shim##*/}" >/dev/null && { [ -n "$node" ] || ! grep -q node-path "$shim"; } || rm "$shim" ;;
  esac
done
export PATH="$bin:$PATH"
