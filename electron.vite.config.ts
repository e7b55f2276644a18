import { resolve } from 'node:path'
import { defineConfig } from 'electron-vite'
import { normalizePath, type Plugin } from 'vite'
import { isRoot } from './build/commands'

// `electron-vite dev` reads this in place of its --noSandbox flag.
if (isRoot) process.env.NO_SANDBOX = '1'

/** Importing a module of `shared/` does nothing by itself, so a bundle leaves out those of which it uses nothing. */
const treeshake = { moduleSideEffects: (id: string) => !id.startsWith(normalizePath(resolve('shared'))) }

const BOARD_THREAD = 'board-thread'

/** Starts the board's thread without waiting for the page's script and style sheet. */
const startBoardFirst: Plugin = {
  name: 'start-board-first',
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.values(bundle)
      .filter(({ name }) => name === BOARD_THREAD)
      .map(({ fileName }) => ({ tag: 'script', attrs: { type: 'module', async: true, src: `./${fileName}` } })),
}

export default defineConfig({
  main: {
    build: {
      // CommonJS starts sooner than an ES module does.
      rollupOptions: { input: 'electron/main.ts', output: { format: 'cjs' }, treeshake },
      externalizeDeps: false,
      minify: true,
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: { lib: { entry: 'electron/preload.ts', formats: ['cjs'] }, externalizeDeps: false, minify: true },
  },
  renderer: {
    root: 'renderer',
    plugins: [startBoardFirst],
    // So that the board's thread can load the bosses' art when it needs it.
    worker: { format: 'es', rollupOptions: { treeshake } },
    build: {
      minify: true,
      modulePreload: false,
      rollupOptions: {
        input: resolve('renderer/index.html'),
        treeshake,
        // The board is one file and the rest of the page another, since each request is a round trip to the main process.
        output: {
          codeSplitting: {
            groups: [
              { name: BOARD_THREAD, test: /board[\\/]thread/ },
              { name: 'page', tags: ['$initial'] },
              { name: 'overlays', test: /screens[\\/]overlays/ },
              { name: 'codemirror', test: /node_modules[\\/]@(codemirror|lezer)/ },
            ],
          },
        },
      },
    },
  },
})
