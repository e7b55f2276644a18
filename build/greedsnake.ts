#!/usr/bin/env node
// `npm start`, and the `greedsnake` command: prepares the machine and starts the built game.
import { spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { runScript, SANDBOX_ARGS } from './commands'
import { electronPath } from './electron-runtime'
import { prepareMachine } from './prepare-machine'

await runScript(() => {
  prepareMachine()
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('GreedSnake is ready, but there is no display to show it on. Start it from a desktop.')
  }
  const root = dirname(createRequire(import.meta.url).resolve('greedsnake/package.json'))
  // Editors built on Electron leave this set in their terminals, where it would turn the game into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const game = spawn(electronPath(), [root, ...SANDBOX_ARGS, ...process.argv.slice(2)], { stdio: 'inherit', env })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => game.kill(signal))
  game.on('exit', (code) => (process.exitCode = code ?? 1))
})
