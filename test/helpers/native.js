// Sources for the tests of CTest and Meson.

const BODIES = {
  pass: '',
  fail: 'EXPECT_EQ(4, 5);',
  hang: 'sleep(100);',
  exit: 'exit(0);',
  mark: 'std::ofstream(ROOT "/out.txt", std::ios::app) << "NAME";',
};

/** A file of GoogleTest's for `frameworkContract`. The build defines ROOT as the project's folder. */
export const googleTestSource = (tests, file) =>
  `#include <gtest/gtest.h>\n#include <fstream>\n#include <unistd.h>\n${tests
    .map(({ name, does }) => `TEST(${file}, ${name}) { ${BODIES[does].replace('NAME', name)} }\n`)
    .join('')}`;

export const PASSING_C = 'int main(void) { return 0; }\n';
export const ASSERTING_C = '#include <assert.h>\nint main(void) {\n  assert(2 + 2 == 5);\n}\n';
