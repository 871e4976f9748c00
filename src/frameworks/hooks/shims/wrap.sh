#!/bin/sh
# Stands on PATH for a program whose hook is a wrapper, such as go. `node-path` names the Node that runs test-runner.
bin=${0%/*}
IFS= read -r node <"$bin/node-path"
export TEST_RUNNER_NODE_OPTIONS="$NODE_OPTIONS"
unset NODE_OPTIONS
# macOS has taken DYLD_* from this shell.
eval "${TEST_RUNNER_KEPT-}"
exec "$node" "$bin/../wrap.cjs" "${0##*/}" "$@"
