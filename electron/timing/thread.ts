import type { Platform } from '../../shared/session/platform'
import startThread from './thread-entry?nodeWorker'

/** A search's own limit stops it well below these heap sizes, which keep the whole thread within 256 MB. */
const resourceLimits = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 8 }

/** Each job has a thread of its own, so that all of its memory goes back to the system when it ends. */
export const onThread: Platform['onThread'] = (job, input, mostMs) => {
  const worker = startThread({ workerData: { job, input }, resourceLimits })
  worker.unref()
  const stop = () => void worker.terminate()
  const timer = mostMs === undefined ? undefined : setTimeout(stop, mostMs).unref()
  const result = new Promise<undefined>((resolve, reject) => {
    worker.on('message', resolve)
    worker.on('error', (error: NodeJS.ErrnoException) => error.code !== 'ERR_WORKER_OUT_OF_MEMORY' && reject(error))
    worker.on('exit', () => resolve(undefined))
  })
  return { result: result.finally(() => clearTimeout(timer)), stop }
}
