package sample

import org.scalatest.funsuite.AnyFunSuite

class CalcSuite extends AnyFunSuite {
  test("adds") {
    assertResult(3)(Calc.add(1, 2))
  }

  test("adds zero") {
    assertResult(1)(Calc.add(1, 0))
  }

  test("fails on purpose") {
    val sum = Calc.add(2, 2)
    assertResult(5)(sum)
  }

  ignore("is skipped") {
    fail("not today")
  }
}
