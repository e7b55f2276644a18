import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Runs `work` with a new, empty folder, and removes that afterwards. */
export async function inScratchFolder(work, prefix = 'greedsnake-') {
  const folder = mkdtempSync(join(tmpdir(), prefix))
  try {
    return await work(folder)
  } finally {
    // An app that has just ended may still be letting go of its files.
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
  }
}
