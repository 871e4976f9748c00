gtest = dependency('gtest', main: true)
test('calc', executable('calc_test', 'calc_test.cpp', dependencies: gtest))
