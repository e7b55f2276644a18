import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  type Dirent,
  type Stats,
} from 'node:fs'
import { copyFile, mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import type { Notice } from '../../shared/contract/notice'
import { parse, serialise, type Contents, type Damage, type Format } from '../../shared/formats/format'
import type { Refusal } from '../../shared/formats/replay'
import { codeOf, readText, textOf, whenReleased, writeStored } from './text-files'
import { WriteQueue, type Change } from './write-queue'

/** Where the folder's news goes. */
export interface Notices {
  tell(notice: Notice): void
  withdraw(isStale: (notice: Notice) => boolean): void
}

type Condition = Change['when']

const isMissing = (error: unknown): boolean => codeOf(error) === 'ENOENT'

/** Differs once anything has written to the file or put another in its place. */
const stampOf = ({ size, mtimeMs }: Stats): string => `${size} ${mtimeMs}`

/** Reads and writes every stored file. It never throws and never destroys what it has not read; it tells the player. */
export class DataFolder {
  /** Files that hold something this version could not read, and so must not be written. */
  private readonly untouchable = new Set<string>()
  /** Each file's stamp when it was last read or written here. */
  private readonly stamps = new Map<string, string>()
  private readonly queue = new WriteQueue({
    onFailure: (error) => this.tellCannotSave(error),
    onRecovery: () => this.notices.withdraw((notice) => notice.type === 'cannotSave' && notice.folder === this.path),
  })

  constructor(
    readonly path: string,
    readonly notices: Notices,
  ) {}

  /** Tells the player at once if nothing can be saved here. Only writing shows that: permissions say nothing of ACLs or a full disk. */
  checkWritable(): boolean {
    const probe = join(this.path, `probe-${process.pid}`)
    try {
      mkdirSync(this.path, { recursive: true })
      writeFileSync(probe, '')
      rmSync(probe)
      return true
    } catch (error) {
      this.tellCannotSave(error)
      return false
    }
  }

  isUntouchable(file: string): boolean {
    return this.untouchable.has(file)
  }

  /** True if all that was asked for these files is on disk. */
  areSaved(...files: string[]): boolean {
    return files.every((file) => !this.untouchable.has(file) && !this.queue.unsavedChangeTo(file))
  }

  /** True if the file has been given contents that are not on disk. */
  isUnwritten(file: string): boolean {
    return this.queue.unsavedChangeTo(file)?.value !== undefined
  }

  get unwrittenFiles(): string[] {
    return this.queue.unsavedFiles.filter((file) => this.isUnwritten(file))
  }

  /** The names, without that ending, of the files in a subfolder that have it. Hidden files are the system's own. */
  async namesIn(subfolder: string, ending: string): Promise<string[]> {
    const files = (await this.list(subfolder)).map(({ name }) => name)
    return files.filter((file) => extname(file) === ending && file[0] !== '.').map((file) => basename(file, ending))
  }

  async subfoldersOf(subfolder: string): Promise<string[]> {
    return (await this.list(subfolder)).filter((entry) => !entry.isFile()).map(({ name }) => name)
  }

  /**
   * The text of those files, and of the files in those subfolders, as each will be once it is saved. All are read at one moment.
   * Unlike the other methods it throws, since a part of them would be of no use.
   */
  async readAll(files: string[], subfolders: string[]): Promise<Map<string, string>> {
    await this.allWritten()
    const texts = new Map<string, string>()
    const isThere = (name: string) => statSync(join(this.path, name), { throwIfNoEntry: false })
    const listed = subfolders
      .filter(isThere)
      .flatMap((subfolder) => readdirSync(join(this.path, subfolder)).map((name) => join(subfolder, name)))
    for (const file of [...files, ...listed])
      if (isThere(file)?.isFile()) texts.set(file, textOf(readFileSync(join(this.path, file))))
    for (const file of this.unwrittenFiles) {
      if (files.includes(file) || subfolders.includes(dirname(file)))
        texts.set(file, this.queue.unsavedChangeTo(file)!.text!())
    }
    return texts
  }

  /** True if `copy` holds the same bytes as `file`, and so needs no reading of its own. */
  async isCopyOf(copy: string, file: string): Promise<boolean> {
    const [a, b] = await Promise.all([copy, file].map((name) => readFile(join(this.path, name)).catch(() => undefined)))
    if (!a || !b?.equals(a)) return false
    this.stamps.set(copy, stampOf(await stat(join(this.path, copy))))
    return true
  }

  /** Reads a file as it will be once it is saved. It neither touches the file nor tells anyone if that fails. */
  async peek<Value extends object>(file: string, format: Format<Value>): Promise<Value | Refusal> {
    await this.allWritten()
    const unsaved = this.queue.unsavedChangeTo(file)?.value
    if (unsaved) return unsaved as Value
    const text = await readText(join(this.path, file)).catch(() => undefined)
    const parsed = text === undefined ? ({ flaw: 'unreadable' } as const) : parse(format, text)
    return 'value' in parsed ? parsed.value : parsed
  }

  /**
   * For a launch. A damaged file is set aside, and one that cannot be opened is left alone from then on; `isQuiet` keeps from
   * saying so. The read itself is synchronous, which for thousands of small files is several times quicker.
   */
  async load<Value extends object>(
    file: string,
    format: Format<Value>,
    isQuiet = false,
  ): Promise<Contents<Value> | undefined> {
    const path = join(this.path, file)
    try {
      this.stamps.set(file, stampOf(statSync(path)))
      const parsed = parse(format, textOf(await whenReleased(() => readFileSync(path))))
      if ('value' in parsed) {
        if (parsed.badParts.length > 0) await this.mend(file, format, parsed)
        return parsed
      }
      if (parsed.flaw === 'newer') this.leaveAlone({ type: 'newerFile', file }, isQuiet)
      else await this.setAside(file, parsed)
    } catch (error) {
      if (!isMissing(error)) this.leaveAlone({ type: 'cannotRead', file, code: codeOf(error) }, isQuiet)
    }
    return undefined
  }

  async read<Value extends object>(file: string, format: Format<Value>, isQuiet = false): Promise<Value | undefined> {
    return (await this.load(file, format, isQuiet))?.value
  }

  async setAside(file: string, damage: Damage): Promise<void> {
    const keptAs = this.damagedPathFor(file)
    try {
      await whenReleased(() => rename(join(this.path, file), keptAs))
      this.notices.tell({ type: 'setAside', file, damage, keptAs })
    } catch (error) {
      this.leaveAlone({ type: 'cannotRead', file, code: codeOf(error) })
    }
  }

  /** `value` is turned into text only when its turn comes, and must not be changed. */
  write<Value extends object>(file: string, format: Format<Value>, value: Value, when?: Condition): void {
    this.change(file, { value, when, text: () => serialise(format, value) }, async (path) => {
      // `atomically` would make it too, but hides why that failed.
      await mkdir(dirname(path), { recursive: true })
      await writeStored(path, format, value)
      this.stamps.set(file, stampOf(await stat(path)))
    })
  }

  delete(file: string, when?: Condition): void {
    this.change(file, { when }, (path) => whenReleased(() => rm(path, { force: true })))
  }

  /** Does nothing if there is no such file. A move that would bring `from` into being, and still waits, is called off. */
  move(from: string, to: string, when?: Condition): void {
    if (!this.isUnwritten(from)) this.queue.cancel(from)
    // It never got as far as `from`.
    if (this.isUnwritten(to)) return
    this.change(to, { when: () => !this.isUnwritten(from) && when?.() !== false }, async (path) => {
      if (!existsSync(join(this.path, from))) return
      await mkdir(dirname(path), { recursive: true })
      await whenReleased(() => rename(join(this.path, from), path))
    })
  }

  /** Resolves when all that can be written has been. */
  allWritten(): Promise<void> {
    return this.queue.idle()
  }

  retryFailed(): void {
    this.queue.retry()
  }

  /** For a folder whose files are about to be deleted, but for those that are `kept`. */
  abandonWrites(kept: string[] = []): Promise<void> {
    for (const file of this.queue.unsavedFiles) if (!kept.includes(file)) this.queue.cancel(file)
    return this.allWritten()
  }

  private async list(subfolder: string): Promise<Dirent[]> {
    try {
      return await readdir(join(this.path, subfolder), { withFileTypes: true })
    } catch (error) {
      if (!isMissing(error)) this.notices.tell({ type: 'cannotList', folder: subfolder, code: codeOf(error) })
      return []
    }
  }

  private change(file: string, change: Omit<Change, 'make'>, make: (path: string) => Promise<void>): void {
    if (this.untouchable.has(file)) return
    this.queue.add(file, { ...change, make: () => this.keepIfUnread(file).then(() => make(join(this.path, file))) })
  }

  /**
   * A JSON file that was put there since the launch gets another name before it would be overwritten or deleted. Replays need no
   * such care: each is named for one game, and is touched only for that game's sake.
   */
  private async keepIfUnread(file: string): Promise<void> {
    if (extname(file) !== '.json') return
    const path = join(this.path, file)
    const found = await stat(path).catch(() => undefined)
    if (!found?.isFile() || stampOf(found) === this.stamps.get(file)) return
    const numbered = (number: number) => path.replace(/\.json$/, ` (${number}).json`)
    let number = 2
    while (existsSync(numbered(number))) number++
    await whenReleased(() => rename(path, numbered(number)))
    this.notices.tell({ type: 'keptUnread', file, keptAs: numbered(number) })
  }

  /** Settings with a bad field are left as they are. Any other file is copied aside whole, and saved without its bad parts. */
  private async mend<Value extends object>(
    file: string,
    format: Format<Value>,
    contents: Contents<Value>,
  ): Promise<void> {
    const fields = contents.badParts.map(({ path }) => path)
    if (format.hasDefaults) return this.notices.tell({ type: 'fieldsReset', file, fields })
    const keptAs = this.damagedPathFor(file)
    try {
      await whenReleased(() => copyFile(join(this.path, file), keptAs))
      this.notices.tell({ type: 'partsLeftOut', file, count: fields.length, keptAs })
      this.write(file, format, contents.value)
    } catch (error) {
      this.leaveAlone({ type: 'cannotRead', file, code: codeOf(error) })
    }
  }

  private damagedPathFor(file: string): string {
    return join(this.path, `${file}.damaged-${Date.now()}`)
  }

  private leaveAlone(notice: Notice & { file: string }, isQuiet = false): void {
    this.untouchable.add(notice.file)
    if (!isQuiet) this.notices.tell(notice)
  }

  private tellCannotSave(error: unknown): void {
    this.notices.tell({ type: 'cannotSave', folder: this.path, code: codeOf(error) })
  }
}
