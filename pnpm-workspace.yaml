packages:
  - packages/*
  - examples

# esbuild ships its binary in a platform package and needs no install script.
ignoredBuiltDependencies:
  - esbuild
