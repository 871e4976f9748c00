# shellcheck shell=sh
# Read by the script that starts a suite in a container. It fits the shims in $bin to what the image has.
: "${bin:?}"
node=$bin/../../node
"$node" --version >/dev/null 2>&1 || node=$(command -v node)
echo "$node" >"$bin/node-path"
for shim in "$bin"/*; do
  [ "$shim" = "$bin/node-path" ] && continue
  if ! command -v "${shim##*/}" >/dev/null || { [ -z "$node" ] && grep -q node-path "$shim"; }; then
    rm "$shim"
  elif bash=$(command -v bash); then
    # dash would drop the variables with names such as `db.host`.
    sed -i "1s|.*|#!$bash -p|" "$shim"
  fi
done
export PATH="$bin:$PATH"
