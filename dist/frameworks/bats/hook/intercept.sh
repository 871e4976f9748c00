# shellcheck shell=bash
# Read by every bash of a suite, through BASH_ENV. It hands a call of Bats to its hook, whatever path it was made by.
test_runner_intercept() {
  local hooks=${BASH_SOURCE[0]%/*/*} node
  # A runner takes our folder off PATH, so that a Bats which one of its tests starts is not recorded.
  [[ ${0##*/} == bats && :$PATH: == *":$hooks/bin:"* ]] || return 0
  IFS= read -r node <"$hooks/bin/node-path"
  [[ -n $node ]] || return 0
  export TEST_RUNNER_BATS=$0 TEST_RUNNER_NODE_OPTIONS=${NODE_OPTIONS-}
  unset NODE_OPTIONS
  exec "$node" "$hooks/wrap.cjs" bats "$@"
}
# An old bash sets a script's name and arguments only after it has read this file.
trap 'trap - DEBUG; test_runner_intercept "$@"; unset -f test_runner_intercept' DEBUG
