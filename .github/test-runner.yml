# Projects that the tests run the product on. Some fail on purpose.
exclude: [test/samples]
