import { accessSync, constants } from 'node:fs'
import { readFile, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { writeFile } from 'atomically'
import { parse, serialise, type Format } from '../../shared/formats/format'
import type { Notice } from '../../shared/notices'

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error)

/** Drops a byte order mark, too. */
export const readText = async (path: string): Promise<string> => new TextDecoder().decode(await readFile(path))

/** The old file stays whole until the new one is. One name for the draft, so that kills cannot pile drafts up. */
export const writeText = (path: string, text: string): Promise<void> =>
  writeFile(path, text, { tmpCreate: (file) => `${file}.draft`, timeout: 1000 })

/** Reads and writes every stored file. It never throws and never destroys what it cannot read; it tells the player. */
export class DataFolder {
  /** Files that hold something this version could not read, and so must not be written. */
  private readonly untouchable = new Set<string>()
  private lastWrite: Promise<unknown> = Promise.resolve()
  /** The newest content of each file whose write has not begun. */
  private readonly waiting = new Map<string, { text: string; done: Promise<boolean> }>()
  private hasFailed = false

  constructor(
    readonly path: string,
    private readonly tell: (notice: Notice) => void,
  ) {}

  /** Tells the player at once if nothing can be saved here. */
  checkWritable(): boolean {
    try {
      accessSync(this.path, constants.W_OK)
      return true
    } catch (error) {
      return this.fail(error)
    }
  }

  async read<Value>(file: string, format: Format<Value>): Promise<Value | undefined> {
    const path = join(this.path, file)
    try {
      const parsed = parse(format, await readText(path))
      if ('value' in parsed) return parsed.value
      if (parsed.flaw === 'newer') {
        this.leaveAlone({ type: 'newerFile', file })
      } else {
        const keptAs = `${path}.damaged-${Date.now()}`
        await rename(path, keptAs)
        this.tell({ type: 'setAside', file, flaw: parsed.flaw, keptAs })
      }
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') this.leaveAlone({ type: 'cannotRead', file, code: codeOf(error) })
    }
    return undefined
  }

  /** Resolves to whether it was written. Writes happen one at a time, and one still waiting takes the newer content. */
  write<Value>(file: string, format: Format<Value>, value: Value): Promise<boolean> {
    if (this.untouchable.has(file)) return Promise.resolve(false)
    const text = serialise(format, value)
    const waiting = this.waiting.get(file)
    if (waiting) {
      waiting.text = text
      return waiting.done
    }
    const done = this.lastWrite
      .then(() => {
        const { text } = this.waiting.get(file)!
        this.waiting.delete(file)
        return writeText(join(this.path, file), text)
      })
      .then(
        () => true,
        (error) => this.fail(error),
      )
    this.waiting.set(file, { text, done })
    this.lastWrite = done
    return done
  }

  async allWritten(): Promise<void> {
    await this.lastWrite
  }

  private leaveAlone(notice: Notice & { file: string }): void {
    this.untouchable.add(notice.file)
    this.tell(notice)
  }

  private fail(error: unknown): false {
    if (!this.hasFailed) this.tell({ type: 'cannotSave', folder: this.path, code: codeOf(error) })
    this.hasFailed = true
    return false
  }
}
