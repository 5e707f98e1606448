packages:
  - packages/*
  - examples

# esbuild ships its binary in a platform package and needs no install script.
ignoredBuiltDependencies:
  - esbuild

# pnpm would install this optional peer, which takes minutes to compile.
overrides:
  "@cip/core>re2": "-"
