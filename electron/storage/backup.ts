// A player as one file. docs/developer/files.md gives the format.
import { createHash } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import { BACKUP_FORMAT, type Backup } from '../../shared/formats/backup'
import { BOT_FORMAT } from '../../shared/formats/bot'
import { parse, serialise, serialiseInPieces } from '../../shared/formats/format'
import { MOST_BACKUP_BYTES } from '../../shared/formats/limits'
import { IDENTITY_FORMAT } from '../../shared/formats/players'
import type { Refusal } from '../../shared/formats/replay'
import { SETTINGS_FORMAT, settingsOf, type Settings } from '../../shared/formats/settings'
import { PLAYER_FILES, PLAYER_SUBFOLDERS } from './household'
import { IDENTITY_FILE, SETTINGS_FILE, type Member } from './member'

const ENDINGS = new Map(Object.entries(PLAYER_SUBFOLDERS))
/** So many files are written at once, since each waits for the disk. */
const WRITES_AT_ONCE = 32

const sha256 = (parts: string[]): string =>
  parts.reduce((hash, part) => hash.update(`${part.length}:`).update(part), createHash('sha256')).digest('hex')

const checksumOf = ({ backup, tag = '', files }: Omit<Backup, 'checksum'>): string =>
  sha256([backup, tag, ...files.flat()])

/** The same for every copy of one backup, so that it becomes a player only once. */
export const playerIdOf = ({ checksum }: Backup): string => checksum.slice(0, 32)

/** True for the paths that a backup may hold. None of them can lead out of a player's folder. */
function isAllowed(path: string): boolean {
  const [, subfolder, ending] = /^([a-z.]+)\/[\w-]{1,64}(?: \(2\))?(\.[a-z]+)$/.exec(path) ?? []
  return subfolder ? ENDINGS.get(subfolder) === ending : [SETTINGS_FILE, ...PLAYER_FILES].includes(path)
}

/** Undefined for a file that the game does not read. One that was copied in under an odd name gets one that every system takes. */
function pathInBackup(file: string): string | undefined {
  const [subfolder, name] = [dirname(file), basename(file)]
  const path = subfolder === '.' ? name : `${subfolder}/${name}`
  if (isAllowed(path)) return path
  const isRead = extname(name) === '.json' && ENDINGS.get(subfolder) === '.json' && name[0] !== '.'
  // Like the name that it replaces, this is no id, so the id in the file still counts.
  return isRead ? `${subfolder}/${sha256([name]).slice(0, 32)} (2).json` : undefined
}

/** The text of a player's backup, in pieces. It throws if a file cannot be read, or if no game would open the result. */
export async function packBackup(
  { folder, identity, settings }: Member,
  mostBytes = MOST_BACKUP_BYTES,
): Promise<string[]> {
  const texts = await folder.readAll(PLAYER_FILES, [...ENDINGS.keys()])
  texts.set(SETTINGS_FILE, serialise<Partial<Settings>>(SETTINGS_FORMAT, settingsOf('player', settings)))
  const files = [...texts.keys()].sort().flatMap((file): Backup['files'] => {
    const path = pathInBackup(file)
    return path ? [[path, texts.get(file)!]] : []
  })
  const { name: backup, tag } = identity
  const pieces = [
    ...serialiseInPieces(BACKUP_FORMAT, { backup, tag, checksum: checksumOf({ backup, tag, files }), files }),
  ]
  if (pieces.reduce((bytes, piece) => bytes + Buffer.byteLength(piece), 0) <= mostBytes) return pieces
  throw Object.assign(new Error('The backup would be past its limit.'), { code: 'largeBackup' })
}

export function readBackup(text: string): Backup | Refusal {
  if (text.length > MOST_BACKUP_BYTES) return { flaw: 'largeBackup' }
  const parsed = parse(BACKUP_FORMAT, text)
  if ('flaw' in parsed) return parsed
  const { value } = parsed
  if (value.checksum !== checksumOf(value)) return { flaw: 'altered' }
  const paths = value.files.map(([path]) => path)
  return paths.every(isAllowed) && new Set(paths).size === paths.length ? value : { flaw: 'invalid', field: 'files' }
}

/** A bot that followed a file keeps its source. Here that path would name no file, or somebody else's. */
function unlinked(text: string): string {
  const parsed = parse(BOT_FORMAT, text)
  return 'value' in parsed && parsed.value.file ? serialise(BOT_FORMAT, { ...parsed.value, file: undefined }) : text
}

/** Makes `folder` the folder of the player in a backup that `readBackup` has passed. */
export async function unpackBackup({ backup: name, tag, files }: Backup, folder: string): Promise<void> {
  const identity = serialise(IDENTITY_FORMAT, { name, tag, addedAt: Date.now(), isFromBackup: true })
  const waiting: Backup['files'] = [[IDENTITY_FILE, identity], ...files]
  for (const subfolder of new Set(waiting.map(([path]) => dirname(path))))
    await mkdir(join(folder, subfolder), { recursive: true })
  async function write(): Promise<void> {
    for (let next; (next = waiting.pop());) {
      const [path, text] = next
      await writeFile(join(folder, path), dirname(path) === 'bots' ? unlinked(text) : text, { flag: 'wx', flush: true })
    }
  }
  // All have ended before a failure is passed on, so that none writes into a folder that is being removed.
  for (const result of await Promise.allSettled(Array.from({ length: WRITES_AT_ONCE }, write)))
    if (result.status === 'rejected') throw result.reason
}
