import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import * as v from 'valibot'
import type { Notice } from '../../shared/contract/notice'
import { IdSchema } from '../../shared/formats/fields'
import { parse, type Damage, type Format, type Parsed } from '../../shared/formats/format'
import type { Refusal } from '../../shared/formats/replay'
import { codeOf, readText, writeStored } from './text-files'

/** Something to be done to one file. */
interface Change {
  make(path: string): Promise<void>
  /** What a write puts there. A change without it takes something away. */
  value?: object
}

const isMissing = (error: unknown): boolean => codeOf(error) === 'ENOENT'

/** Reads and writes every stored file. It never throws and never destroys what it cannot read; it tells the player. */
export class DataFolder {
  /** Files that hold something this version could not read, and so must not be written. */
  private readonly untouchable = new Set<string>()
  /** The changes still to be made, in order. */
  private readonly pending = new Map<string, Change>()
  /** Those that could not be made. They are tried again with the next change, since a disk may have room by then. */
  private readonly failed = new Map<string, Change>()
  private flushing?: Promise<void>
  private hasFailed = false

  constructor(
    readonly path: string,
    readonly tell: (notice: Notice) => void,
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
      this.fail(error)
      return false
    }
  }

  isUntouchable(file: string): boolean {
    return this.untouchable.has(file)
  }

  /** The ids of the files with that ending in a subfolder. */
  async idsIn(subfolder: string, ending: string): Promise<string[]> {
    const names = await readdir(join(this.path, subfolder)).catch(() => [])
    return names
      .filter((name) => extname(name) === ending)
      .map((name) => basename(name, ending))
      .filter((id) => v.is(IdSchema, id))
  }

  /** Whether two files can be read, and hold the same bytes. */
  async areAlike(...files: [string, string]): Promise<boolean> {
    const [a, b] = await Promise.all(files.map((file) => readFile(join(this.path, file)).catch(() => undefined)))
    return a !== undefined && b !== undefined && a.equals(b)
  }

  /** Reads a file, and neither touches it nor tells anyone if that fails. */
  async peek<Value extends object>(file: string, format: Format<Value>): Promise<Value | Refusal> {
    const parsed = await this.parse(file, format).catch(() => ({ flaw: 'unreadable' }) as const)
    return 'value' in parsed ? parsed.value : parsed
  }

  async read<Value extends object>(file: string, format: Format<Value>, tell = this.tell): Promise<Value | undefined> {
    try {
      const parsed = await this.parse(file, format)
      if ('value' in parsed) {
        if (parsed.resetFields) tell({ type: 'fieldsReset', file, fields: parsed.resetFields })
        return parsed.value
      }
      if (parsed.flaw === 'newer') this.leaveAlone({ type: 'newerFile', file }, tell)
      else await this.setAside(file, parsed)
    } catch (error) {
      if (!isMissing(error)) this.leaveAlone({ type: 'cannotRead', file, code: codeOf(error) }, tell)
    }
    return undefined
  }

  async setAside(file: string, damage: Damage): Promise<void> {
    const keptAs = join(this.path, `${file}.damaged-${Date.now()}`)
    try {
      await rename(join(this.path, file), keptAs)
      this.tell({ type: 'setAside', file, damage, keptAs })
    } catch (error) {
      this.leaveAlone({ type: 'cannotRead', file, code: codeOf(error) }, this.tell)
    }
  }

  /**
   * Files reach the disk in the order of their latest change, so what is written later can rely on what came before.
   * `value` is turned into text only then, and must not be changed.
   */
  write<Value extends object>(file: string, format: Format<Value>, value: Value): void {
    this.change(file, { value, make: (path) => writeStored(path, format, value) })
  }

  /** A file, or a subfolder with all that is in it. */
  delete(file: string): void {
    this.change(file, { make: (path) => rm(path, { force: true, recursive: true }) })
  }

  /** Does nothing if there is no such file. */
  move(from: string, to: string): void {
    this.change(to, {
      make: async (path) => {
        await mkdir(dirname(path), { recursive: true })
        await rename(join(this.path, from), path).catch((error) =>
          isMissing(error) ? undefined : Promise.reject(error as Error),
        )
      },
    })
  }

  async allWritten(): Promise<void> {
    await this.flushing
  }

  retryFailed(): void {
    for (const [file, change] of this.failed) if (!this.pending.has(file)) this.pending.set(file, change)
    this.failed.clear()
    if (this.pending.size > 0) this.flushing ??= this.flush()
  }

  private async parse<Value>(file: string, format: Format<Value>): Promise<Parsed<Value>> {
    await this.allWritten()
    const unsaved = this.failed.get(file)?.value
    return unsaved ? { value: unsaved as Value } : parse(format, await readText(join(this.path, file)))
  }

  private change(file: string, change: Change): void {
    if (this.untouchable.has(file)) return
    this.failed.delete(file)
    this.retryFailed()
    this.pending.delete(file)
    this.pending.set(file, change)
    this.flushing ??= this.flush()
  }

  private async flush(): Promise<void> {
    // The step that asked for the change goes to the page first.
    await Promise.resolve()
    for (const [file, change] of this.pending) {
      this.pending.delete(file)
      if (!(await this.apply(file, change)) && !this.pending.has(file)) this.failed.set(file, change)
    }
    this.flushing = undefined
  }

  private async apply(file: string, change: Change): Promise<boolean> {
    // An old file that could not be replaced may still refer to the one that is to be taken away.
    if (!change.value && this.failed.size > 0) return false
    try {
      await change.make(join(this.path, file))
      return true
    } catch (error) {
      this.fail(error)
      return false
    }
  }

  private leaveAlone(notice: Notice & { file: string }, tell: (notice: Notice) => void): void {
    this.untouchable.add(notice.file)
    tell(notice)
  }

  private fail(error: unknown): void {
    if (!this.hasFailed) this.tell({ type: 'cannotSave', folder: this.path, code: codeOf(error) })
    this.hasFailed = true
  }
}
