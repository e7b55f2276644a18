// The app's sandbox. Only the paths of QuickJS are known here, so none of it is loaded before a bot is.
import { Worker } from 'node:worker_threads'
import wasmPath from '@jitl/quickjs-wasmfile-release-sync/wasm?asset'
import type { Sandbox } from '../../shared/lab/sandbox'
import entryPath from './thread-entry?modulePath'
import { ThreadedSandbox } from './threaded-sandbox'

export const createSandbox = (): Sandbox => new ThreadedSandbox((options) => new Worker(entryPath, options), wasmPath)
