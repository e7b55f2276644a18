import { Worker } from 'node:worker_threads'
import type { Recording } from '../../shared/play/recording'
import type { Search } from '../../shared/session/platform'
import type { SearchResult } from '../../shared/stages/hint'
import workerPath from './search-worker?modulePath'

const MOST_MS = 8000
/** The search's own limit stops it well below these heap sizes, which keep the whole thread within 256 MB. */
const resourceLimits = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 8 }

/** Each search has a thread of its own, so that all of its memory goes back to the system when it ends. */
export function searchOnThread(recording: Recording): Search {
  const worker = new Worker(workerPath, { workerData: recording, resourceLimits })
  worker.unref()
  const stop = () => void worker.terminate()
  const timer = setTimeout(stop, MOST_MS).unref()
  const result = new Promise<SearchResult>((resolve, reject) => {
    worker.on('message', resolve)
    worker.on('error', (error: NodeJS.ErrnoException) => error.code !== 'ERR_WORKER_OUT_OF_MEMORY' && reject(error))
    worker.on('exit', () => resolve({ gaveUp: true }))
  })
  return { result: result.finally(() => clearTimeout(timer)), stop }
}
