#!/bin/sh
# Stands on PATH for node, python and its tools. A script may overwrite NODE_OPTIONS or PYTHONPATH; this puts the hook back.
name=${0##*/}
bin=${0%/*}
hooks=${bin%/*}

others=
rest=$PATH:
while [ -n "$rest" ]; do
  [ "${rest%%:*}" = "$bin" ] || others=$others${others:+:}${rest%%:*}
  rest=${rest#*:}
done
real=$(PATH=$others command -v "$name") || {
  echo "$name: not found" >&2
  exit 127
}
# A version manager that looks on PATH for the system's program would come back here for ever.
[ "$TEST_RUNNER_SHIM" = "$$" ] && PATH=$others
export TEST_RUNNER_SHIM=$$

if [ "$name" = node ]; then
  case $NODE_OPTIONS in
  *"$hooks"*) ;;
  *) export NODE_OPTIONS="${NODE_OPTIONS:+$NODE_OPTIONS }--require \"$hooks/preload.cjs\"" ;;
  esac
else
  case $PYTHONPATH in
  *"$hooks"*) ;;
  *) export PYTHONPATH="$hooks/python/unittest_site:${PYTHONPATH:+$PYTHONPATH:}$hooks/python" ;;
  esac
fi
# macOS has taken DYLD_* from this shell.
eval "${TEST_RUNNER_KEPT-}"
exec "$real" "$@"
