package sample

object Calc {
  def add(a: Int, b: Int): Int = a + b
}
