/** electron-vite makes the file an entry that shares the main bundle's chunks, and gives a function that starts it as a thread. */
declare module '*?nodeWorker' {
  import type { Worker, WorkerOptions } from 'node:worker_threads'
  export default function (options: WorkerOptions): Worker
}
