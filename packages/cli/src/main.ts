#!/usr/bin/env node
import { loadProgram } from './load-program.ts'

const { run } = loadProgram(new URL('.', import.meta.url))
process.exitCode = await run(process.argv.slice(2))
