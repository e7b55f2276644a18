// The entry of a `ThreadedSandbox`'s thread.
import { parentPort, workerData } from 'node:worker_threads'
import { Engine } from './engine'
import type { Request, ThreadData } from './threaded-sandbox'

const { wasmPath, lastLine } = workerData as ThreadData
const engine = new Engine(wasmPath, (line) => Atomics.store(lastLine, 0, line ?? 0))
parentPort!.on(
  'message',
  (request: Request) => void engine.answer(request).then((reply) => parentPort!.postMessage(reply)),
)
