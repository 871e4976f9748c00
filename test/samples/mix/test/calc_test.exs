defmodule CalcTest do
  use ExUnit.Case

  test "adds" do
    assert Calc.add(1, 2) == 3
  end

  test "adds zero" do
    assert Calc.add(1, 0) == 1
  end

  test "fails on purpose" do
    sum = Calc.add(2, 2)
    assert sum == 5
  end

  @tag :skip
  test "is skipped" do
    flunk("not today")
  end
end
