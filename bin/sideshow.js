#!/usr/bin/env node
import { register } from "tsx/esm/api"

// A tsconfig.json in the user's own folder must not change how this is compiled.
register({ tsconfig: false })
await import("../cli/main.ts")
