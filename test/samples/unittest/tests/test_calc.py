import unittest

from calc import add


class CalcTests(unittest.TestCase):
    def test_adds(self):
        self.assertEqual(add(1, 2), 3)

    def test_adds_zero(self):
        self.assertEqual(add(1, 0), 1)

    def test_fails_on_purpose(self):
        self.assertEqual(add(2, 2), 5)

    @unittest.skip("not today")
    def test_is_skipped(self):
        self.assertEqual(add(0, 0), 0)
