// On a file system that really is small. /dev/full refuses a write whole, but a real disk takes a part of it.
import { existsSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isRoot } from '../../build/commands'
import { electronPath } from '../../build/electron-runtime'
import { serialise } from '../../shared/formats/format'
import { SAVED_GAME_FORMAT } from '../../shared/modes/saved-game'
import { expect, test } from '../support/fixtures'
import { spiralRun } from '../support/recordings'
import { inScratchFolder } from '../support/scratch'

/** Starts the app with a tmpfs of 8 MB as its data folder, in a mount namespace of its own, with the files of `seed` in it. */
async function onSmallDisk(spawn, dataFolder, seed) {
  const script = `mount -t tmpfs -o size=8m tmpfs "${dataFolder}" && cp -r "${seed}/." "${dataFolder}" && exec "$@"`
  const unshare = ['unshare', '--mount', ...(isRoot ? [] : ['--map-root-user'])]
  // In its namespace the app is root, for whom Chromium has no sandbox.
  const game = await spawn({ command: [...unshare, 'sh', '-c', script, 'sh', electronPath(), '.', '--no-sandbox'] })
  const at = (name) => join(`/proc/${game.pid}/root`, dataFolder, name)
  function fill(leaving = 0) {
    expect(() => writeFileSync(at('filler'), Buffer.alloc(9 * 2 ** 20))).toThrow('ENOSPC')
    truncateSync(at('filler'), statSync(at('filler')).size - leaving)
  }
  return { game, at, fill, free: () => rmSync(at('filler')) }
}

test('with 4 KiB free a save is reported, and the old game stays whole', ({ spawn, dataFolder }) =>
  inScratchFolder(async (seed) => {
    const { recording } = spiralRun(60, ({ steps }) => steps === 30_000)
    const saved = { id: 'long', recording, occasion: { type: 'free' as const }, countedSteps: 0, stops: 0 }
    writeFileSync(join(seed, 'game.json'), serialise(SAVED_GAME_FORMAT, { game: saved }))
    const { game, at, fill } = await onSmallDisk(spawn, dataFolder, seed)
    await game.sees({ steps: 30_000 })
    await expect.poll(() => readFileSync(at('game.json'), 'utf8')).toContain('"stops":0')
    fill(4096)
    await game.press('ArrowRight', 'Space')
    await expect(game.page.getByRole('alert')).toContainText('the disk is full')
    expect(JSON.parse(readFileSync(at('game.json'), 'utf8')).game.recording.moves).toEqual(recording.moves)
  }))

test('each time that the disk fills is told, and a quit with unsaved work asks first', ({
  spawn,
  display,
  dataFolder,
}) =>
  inScratchFolder(async (seed) => {
    const { game, at, fill, free } = await onSmallDisk(spawn, dataFolder, seed)
    const alert = game.page.getByRole('alert')
    async function drawOnFullDisk() {
      fill()
      await game.send({ type: 'newStage' })
      await expect(alert).toContainText('the disk is full')
      return at(`stages/${(await game.collection())[0].id}.json`)
    }
    const first = await drawOnFullDisk()
    free()
    await expect(alert).toBeHidden()
    expect(existsSync(first)).toBe(true)

    const second = await drawOnFullDisk()
    await display.waitForFocus('GreedSnake')
    await display.xdotool('key', 'ctrl+q')
    await display.waitForFocus('Not Saved')
    await display.xdotool('key', 'Escape')
    await display.waitForFocus('GreedSnake')
    free()
    await expect.poll(() => existsSync(second)).toBe(true)
  }))
