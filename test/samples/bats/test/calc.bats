load test_helper

@test "adds" {
  assert_equal "$(add 1 2)" 3
}

@test "adds zero" {
  assert_equal "$(add 1 0)" 1
}

@test "fails on purpose" {
  assert_equal "$(add 2 2)" 5
}

@test "is skipped" {
  skip "not yet"
}
