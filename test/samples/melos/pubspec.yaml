name: shop
publish_to: none
environment:
  sdk: ^3.9.0
workspace: [core, feature_cart]
dev_dependencies:
  melos: ^7.0.0
melos:
  scripts:
    build: dart analyze
