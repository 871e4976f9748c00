source "$BATS_TEST_DIRNAME/../calc.sh"

assert_equal() {
  [ "$1" = "$2" ] && return
  printf 'expected : %s\nactual   : %s\n' "$2" "$1"
  return 1
}
