#include <gtest/gtest.h>

#include "../src/calc.h"

TEST(Calc, Adds) { EXPECT_EQ(add(1, 2), 3); }

TEST(Calc, AddsZero) { EXPECT_EQ(add(1, 0), 1); }

TEST(Calc, FailsOnPurpose) {
  EXPECT_EQ(add(2, 2), 5);
}

TEST(Calc, IsSkipped) { GTEST_SKIP() << "not yet"; }
