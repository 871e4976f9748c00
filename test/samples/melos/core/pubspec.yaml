name: core
resolution: workspace
environment:
  sdk: ^3.9.0
dev_dependencies:
  test: any
