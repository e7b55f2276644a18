import { readdir } from 'node:fs/promises'

/** Linux lists a gamepad here as soon as it is attached, whereas a page learns of it only once it is touched. */
export async function mayHavePad(): Promise<boolean> {
  if (process.platform !== 'linux') return true
  const devices = await readdir('/dev/input').catch(() => [])
  return devices.some((name) => name.startsWith('js'))
}
