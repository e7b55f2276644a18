import { readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import type { DataFolder } from '../storage/data-folder'

/** What a second instance hands to the first. Its `argv` may arrive reordered, and its folder is its own. */
export interface Handover {
  replay?: string
}

/** Returns whether another instance has taken over. The lock is also refused on an error, and then there is no other. */
export function handOver(handover: Handover, folder: DataFolder): boolean {
  const hasLock = app.requestSingleInstanceLock(handover)
  // A folder that cannot be written cannot hold the lock, but neither can a second instance harm it.
  return folder.checkWritable() && !hasLock && isLockedByAnother(folder.path)
}

/** On Linux and macOS the lock is a link that ends in its owner's process id. */
function isLockedByAnother(path: string): boolean {
  if (process.platform === 'win32') return true
  try {
    return !readlinkSync(join(path, 'SingletonLock')).endsWith(`-${process.pid}`)
  } catch {
    return false
  }
}
