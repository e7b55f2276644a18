import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'
import { inScratchFolder } from './scratch'

/** On Linux, a private X display with a window manager, so that real keys reach no one's desktop. Elsewhere, the desktop. */
export async function openDisplay(size = '1280x800') {
  const env = { ...process.env } as Record<string, string>
  delete env.ELECTRON_RUN_AS_NODE
  const processes: ReturnType<typeof spawn>[] = []

  if (process.platform === 'linux') {
    const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    })
    const [number] = await once(server.stdout, 'data')
    Object.assign(env, { DISPLAY: `:${String(number).trim()}`, XDG_SESSION_TYPE: 'x11', LANGUAGE: 'en' })
    delete env.WAYLAND_DISPLAY
    await inScratchFolder(async (folder) => {
      processes.push(spawn('openbox', ['--startup', `touch "${folder}/up"`], { env, stdio: 'ignore' }), server)
      await expect.poll(() => existsSync(join(folder, 'up')), { timeout: 15_000 }).toBe(true)
    })
  }

  const xdotool = async (...args) =>
    (await promisify(execFile)('xdotool', args, { env: { ...env, LC_ALL: 'C.UTF-8' } })).stdout.trim()
  const focusedTitle = () => xdotool('getactivewindow', 'getwindowname').catch(() => '')
  return {
    env,
    xdotool,
    focusedTitle,
    waitForFocus: (title) => expect.poll(focusedTitle, { intervals: [50], timeout: 15_000 }).toBe(title),
    close: () => processes.forEach((child) => child.kill()),
  }
}
