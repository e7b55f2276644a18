/**
 * The board is drawn on a thread of its own: its frames then skip the page's layout and compositing, and never keep a key
 * waiting. The built page runs this file before all else, so that the thread is ready for the first view.
 */
export const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
