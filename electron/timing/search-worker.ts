// The entry of the thread that `search-thread.ts` starts.
import { parentPort, workerData } from 'node:worker_threads'
import type { Recording } from '../../shared/play/recording'
import { finish } from '../../shared/rules/job'
import { findSolution } from '../../shared/stages/hint'

parentPort!.postMessage(finish(findSolution(workerData as Recording)))
