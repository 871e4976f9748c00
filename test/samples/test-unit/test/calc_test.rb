require "test/unit"
require "calc"

class CalcTest < Test::Unit::TestCase
  def test_adds
    assert_equal 3, Calc.add(1, 2)
  end

  def test_adds_zero
    assert_equal 1, Calc.add(1, 0)
  end

  def test_fails_on_purpose
    sum = Calc.add(2, 2)
    assert_equal 5, sum
  end

  def test_is_skipped
    omit "not today"
  end
end
