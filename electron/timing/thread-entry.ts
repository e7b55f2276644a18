// The entry of the threads that `thread.ts` starts.
import { parentPort, workerData } from 'node:worker_threads'
import { THREAD_JOBS, type ThreadJob } from '../../shared/stages/thread-jobs'

const { job, input } = workerData as { job: ThreadJob; input: never }
parentPort!.postMessage(THREAD_JOBS[job](input))
