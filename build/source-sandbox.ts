// The app's sandbox, run from its source: it needs neither a build nor Electron.
import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'
import { ThreadedSandbox } from '../electron/bots/threaded-sandbox'
import type { Sandbox } from '../shared/lab/sandbox'

const require = createRequire(import.meta.url)

export const WASM_PATH = require.resolve('@jitl/quickjs-wasmfile-release-sync/wasm')

/** A thread does not inherit tsx's loader. */
const ENTRY = `require(${JSON.stringify(require.resolve('tsx/cjs/api'))}).require('../electron/bots/thread-entry.ts', ${JSON.stringify(import.meta.url)})`

export const sourceSandbox = (): Sandbox =>
  new ThreadedSandbox((options) => new Worker(ENTRY, { ...options, eval: true, execArgv: [] }), WASM_PATH)
