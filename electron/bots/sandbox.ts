// The app's sandbox. Only the paths of QuickJS are known here, so none of it is loaded before a bot is.
import wasmPath from '@jitl/quickjs-wasmfile-release-sync/wasm?asset'
import type { Sandbox } from '../../shared/lab/sandbox'
import startThread from './thread-entry?nodeWorker'
import { ThreadedSandbox } from './threaded-sandbox'

export const createSandbox = (): Sandbox => new ThreadedSandbox(startThread, wasmPath)
