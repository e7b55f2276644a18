import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'
import { inScratchFolder } from './scratch'

/** On Linux, a private X display with a window manager, so that real keys reach no one's desktop. Elsewhere, the desktop. */
export async function openDisplay(size = process.env.SCREEN ?? '1280x800') {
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

  const run = async (program, ...args) =>
    (await promisify(execFile)(program, args, { env: { ...env, LC_ALL: 'C.UTF-8' } })).stdout.trim()
  const xdotool = (...args) => run('xdotool', ...args)
  const focusedTitle = () => xdotool('getactivewindow', 'getwindowname').catch(() => '')
  return {
    env,
    xdotool,
    run,
    focusedTitle,
    waitForFocus: (title) => expect.poll(focusedTitle, { intervals: [50], timeout: 15_000 }).toBe(title),
    close: () => processes.forEach((child) => child.kill()),
  }
}

/** Runs `work` on a display that no other test shares, for one that changes its size or its keyboard. */
export async function onOwnDisplay(size, work) {
  const display = await openDisplay(size)
  try {
    return await work(display)
  } finally {
    display.close()
  }
}

/** The active window with its frame, in the screen's pixels. */
export async function frameOf(display) {
  const window = await display.xdotool('getactivewindow')
  const facts = await display.run('xwininfo', '-id', window)
  const [x, y, width, height] = ['Absolute upper-left X', 'Absolute upper-left Y', 'Width', 'Height'].map((name) =>
    Number(new RegExp(`${name}: +(-?\\d+)`).exec(facts)![1]),
  )
  const [left, right, top, bottom] = (await display.run('xprop', '-id', window, '_NET_FRAME_EXTENTS'))
    .match(/\d+/g)
    .map(Number)
  return { left: x - left, top: y - top, right: x + width + right, bottom: y + height + bottom }
}
