packages:
  - packages/*
  - services/*
  - test
  - bench

catalog:
  bullmq: ^6.9.0
  execa: ^10.2.1
  ioredis: ^6.2.0
  zod: ^4.6.7

allowBuilds:
  cpu-features: false
  msgpackr-extract: false
  protobufjs: false
  ssh2: false
