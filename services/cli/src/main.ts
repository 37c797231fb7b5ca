#!/usr/bin/env node
import { enableCompileCache } from "node:module";

// Before anything else is loaded: compiling is most of a quick command's time.
enableCompileCache();
const { runProgram } = await import("./program.ts");
await runProgram();
