import { accessSync, constants } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Notice } from '../../shared/contract/notices'
import { parse, serialise, type Damage, type Format } from '../../shared/formats/format'
import { codeOf, readText, writeText } from './text-files'

/** Reads and writes every stored file. It never throws and never destroys what it cannot read; it tells the player. */
export class DataFolder {
  /** Files that hold something this version could not read, and so must not be written. */
  private readonly untouchable = new Set<string>()
  /** The changes still to be made, in order: each file's new text, or undefined to delete it. */
  private readonly pending = new Map<string, string | undefined>()
  /** Those that could not be made. They are tried again with the next change, since a disk may have room by then. */
  private readonly failed = new Map<string, string | undefined>()
  private flushing?: Promise<void>
  private hasFailed = false

  constructor(
    readonly path: string,
    readonly tell: (notice: Notice) => void,
  ) {}

  /** Tells the player at once if nothing can be saved here. */
  checkWritable(): boolean {
    try {
      accessSync(this.path, constants.W_OK)
      return true
    } catch (error) {
      this.fail(error)
      return false
    }
  }

  isUntouchable(file: string): boolean {
    return this.untouchable.has(file)
  }

  async read<Value>(file: string, format: Format<Value>): Promise<Value | undefined> {
    await this.allWritten()
    try {
      const parsed = parse(format, this.failed.get(file) ?? (await readText(join(this.path, file))))
      if ('value' in parsed) {
        if (parsed.resetFields) this.tell({ type: 'fieldsReset', file, fields: parsed.resetFields })
        return parsed.value
      }
      if (parsed.flaw === 'newer') this.leaveAlone({ type: 'newerFile', file })
      else await this.setAside(file, parsed)
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') this.leaveAlone({ type: 'cannotRead', file, code: codeOf(error) })
    }
    return undefined
  }

  async setAside(file: string, damage: Damage): Promise<void> {
    const keptAs = join(this.path, `${file}.damaged-${Date.now()}`)
    try {
      await rename(join(this.path, file), keptAs)
      this.tell({ type: 'setAside', file, damage, keptAs })
    } catch (error) {
      this.leaveAlone({ type: 'cannotRead', file, code: codeOf(error) })
    }
  }

  /** Files reach the disk in the order of their latest change, so what is written later can rely on what came before. */
  write<Value>(file: string, format: Format<Value>, value: Value): void {
    this.change(file, serialise(format, value))
  }

  delete(file: string): void {
    this.change(file, undefined)
  }

  async allWritten(): Promise<void> {
    await this.flushing
  }

  retryFailed(): void {
    for (const [file, text] of this.failed) if (!this.pending.has(file)) this.pending.set(file, text)
    this.failed.clear()
    if (this.pending.size > 0) this.flushing ??= this.flush()
  }

  private change(file: string, text: string | undefined): void {
    if (this.untouchable.has(file)) return
    this.failed.delete(file)
    this.retryFailed()
    this.pending.delete(file)
    this.pending.set(file, text)
    this.flushing ??= this.flush()
  }

  private async flush(): Promise<void> {
    for (const [file, text] of this.pending) {
      this.pending.delete(file)
      if (!(await this.apply(file, text)) && !this.pending.has(file)) this.failed.set(file, text)
    }
    this.flushing = undefined
  }

  private async apply(file: string, text: string | undefined): Promise<boolean> {
    // An old file that could not be replaced may still refer to the one that is to be deleted.
    if (text === undefined && this.failed.size > 0) return false
    const path = join(this.path, file)
    try {
      await (text === undefined ? rm(path, { force: true }) : writeText(path, text))
      return true
    } catch (error) {
      this.fail(error)
      return false
    }
  }

  private leaveAlone(notice: Notice & { file: string }): void {
    this.untouchable.add(notice.file)
    this.tell(notice)
  }

  private fail(error: unknown): void {
    if (!this.hasFailed) this.tell({ type: 'cannotSave', folder: this.path, code: codeOf(error) })
    this.hasFailed = true
  }
}
