// One loaded bot: calls its functions, holds it to its limits, and tells what went wrong.
import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core'
import type { BotFault, Reply } from '../../shared/lab/sandbox'
import * as limits from './limits'
import { BOT_FILE, lineOfImport, lineOfLoop, lineOfPlainThrow, linesIn } from './lines'
import { PRELUDE, SERVER_FILE, SERVER_SOURCE, type Helper } from './prelude'
import { createContext } from './quickjs'

/** The stack is sampled once in so many ticks, and so many samples are kept. */
const SAMPLING = 16
/** A bot can catch a lack of memory, and a promise catches even an interrupt. After so many, QuickJS is abandoned. */
const MOST_INTERRUPTS = 10

/** Leaves a request once its fault is known. */
class Stopped extends Error {}

const isDeeperThan = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((member) => isDeeperThan(member, levels - 1)))

const shortened = (text: string): string =>
  text.length > limits.MOST_DETAIL_CHARACTERS ? `${text.slice(0, limits.MOST_DETAIL_CHARACTERS - 1)}…` : text

export class BotInstance {
  private context!: QuickJSContext
  private helpers!: QuickJSHandle
  private readonly handlers = new Map<string, { handle: QuickJSHandle; line?: number }>()
  private ticksEver = 0
  private interrupts = 0
  /** The first one counts, whatever the bot catches. */
  private fault?: BotFault

  // Of the request that is under way.
  private ticks = 0
  private logs: string[] = []
  private logCharacters = 0
  private line?: number
  /** Latest first. */
  private samples: number[][] = []

  /** @param onLine Is told now and then roughly where the bot is, in case the request never ends. */
  constructor(
    private readonly source: string,
    private readonly onLine?: (line: number | undefined) => void,
  ) {}

  async load(wasm: WebAssembly.Module, seed: number): Promise<Reply> {
    const context = (this.context = await createContext(wasm, seed, {
      now: () => this.ticksEver * limits.MS_PER_TICK,
      onTick: () => this.tick(),
      onMemoryFull: () => this.interrupt({ type: 'memory' }),
    }))
    const log = context.newFunction('log', (text) => this.log(text))
    this.helpers = context
      .callFunction(context.evalCode(PRELUDE, 'prelude.js').unwrap(), context.undefined, log)
      .unwrap()
    const server = context.evalCode(SERVER_SOURCE, SERVER_FILE, { type: 'module' }).unwrap()
    context.runtime.setModuleLoader(
      () => ({ error: new Error('No such module') }),
      (_importer, name) => {
        if (name !== SERVER_FILE) this.fault ??= { type: 'import', line: lineOfImport(this.source, name), detail: name }
        return name
      },
    )
    return this.request(undefined, () => {
      const bot =
        this.settle(context.evalCode(this.source, BOT_FILE, { type: 'module' })) ?? this.stop({ type: 'endless' })
      for (const name of ['start', 'move', 'end']) {
        const handle = this.settle(this.help('find', context.newString(name), bot, server))
        if (handle && context.typeof(handle) === 'function')
          this.handlers.set(name, { handle, line: Number(this.textFrom('lineOf', handle)) || undefined })
      }
      if (!this.handlers.has('move')) this.stop({ type: 'noMove' })
    })
  }

  call(name: string, stateJson: string): Reply {
    const handler = this.handlers.get(name)
    if (!handler) return { logs: [] }
    return this.request(handler.line, () => {
      const result = this.context.newString(stateJson).consume((state) => this.help('call', handler.handle, state))
      const value = this.settle(result)
      if (name !== 'move') return value?.dispose()
      if (!value) return this.stop({ type: 'answer', line: this.line, detail: '[Promise]' })
      return value.consume((answer) => this.copyOf(answer))
    })
  }

  private request(line: number | undefined, run: () => unknown): Reply {
    this.ticks = this.logCharacters = 0
    this.logs = []
    this.samples = []
    this.line = line
    this.onLine?.(line)
    let answer
    try {
      answer = run()
    } catch (error) {
      // A RangeError is the end of the thread's own stack. Should a bot make QuickJS itself fail, that too ends only the bot.
      this.fault ??= error instanceof RangeError ? { type: 'recursion' } : { type: 'thrown', detail: String(error) }
    }
    if (!this.fault) return { answer, line, logs: this.logs }
    const { type, detail } = this.fault
    const isOverLimit = type === 'endless' || type === 'memory' || type === 'recursion'
    const at = this.fault.line ?? (isOverLimit ? (lineOfLoop(this.source, this.samples) ?? line) : undefined)
    return {
      logs: this.logs,
      fault: { type, ...(at && { line: at }), ...(detail !== undefined && { detail: shortened(detail) }) },
    }
  }

  private stop(fault: BotFault): never {
    this.fault ??= fault
    throw new Stopped()
  }

  private interrupt(fault: BotFault): void {
    this.fault ??= fault
    if (++this.interrupts > MOST_INTERRUPTS) throw new Stopped()
  }

  private tick(): boolean {
    this.ticksEver++
    if (++this.ticks > limits.MOST_TICKS) this.fault ??= { type: 'endless' }
    if (this.fault) this.interrupt(this.fault)
    else if (this.ticks % SAMPLING === 2) {
      this.samples = [linesIn(this.textFrom('stackNow')), ...this.samples.slice(0, SAMPLING - 1)]
      this.onLine?.(this.samples[0].at(0) ?? this.line)
    }
    return this.fault !== undefined
  }

  private log(json: QuickJSHandle): void {
    if (this.fault) return
    const text = JSON.parse(this.context.getString(json)) as string
    this.logCharacters += text.length
    if (this.logs.length < limits.MOST_LOG_LINES && this.logCharacters <= limits.MOST_LOG_CHARACTERS)
      this.logs.push(text)
    else this.fault = { type: 'flood', line: linesIn(this.textFrom('stackNow')).at(0) }
  }

  private help(helper: Helper, ...args: QuickJSHandle[]): VmCallResult<QuickJSHandle> {
    const { context } = this
    return context
      .getProp(this.helpers, helper)
      .consume((handle) => context.callFunction(handle, context.undefined, args))
  }

  /** Undefined if the helper throws, or returns no string. */
  private textFrom(helper: Helper, ...args: QuickJSHandle[]): string | undefined {
    const result = this.help(helper, ...args)
    if (result.error) return void result.error.dispose()
    return result.value.consume((text) =>
      this.context.typeof(text) === 'string' ? this.context.getString(text) : undefined,
    )
  }

  /** Runs the promises' jobs, and gives the result's value. Undefined for a promise that nothing is left to settle. */
  private settle(result: VmCallResult<QuickJSHandle>): QuickJSHandle | undefined {
    if (result.error) this.stopAt(result.error)
    const { context } = this
    while (!this.fault && context.runtime.hasPendingJob()) {
      const { error } = context.runtime.executePendingJobs(1)
      if (error) this.stopAt(error)
    }
    const state = context.getPromiseState(result.value)
    if (state.type === 'rejected') this.stopAt(state.error)
    if (this.fault) this.stop(this.fault)
    if (state.type === 'fulfilled' && state.notAPromise) return result.value
    result.value.dispose()
    return state.type === 'fulfilled' ? state.value : undefined
  }

  private stopAt(error: QuickJSHandle): never {
    const stack = this.textFrom('stackOf', error)
    const lines = linesIn(stack)
    const line = lines.at(0)
    const detail = this.textFrom('show', error) ?? ''
    if (this.fault) {
      if (detail === 'InternalError: interrupted') this.samples.unshift(lines)
      else this.fault.line ??= line
      this.stop(this.fault)
    }
    if (/^\w+Error: stack overflow$/.test(detail)) this.stop({ type: 'recursion', line })
    if (/^InternalError: (out of memory|string too long)$/.test(detail)) this.stop({ type: 'memory', line })
    // `JSON.parse` throws a SyntaxError too, but from within a function of the bot's.
    const syntax = stack?.includes(`(${BOT_FILE}:`) ? undefined : /^SyntaxError: (.*)/s.exec(detail)
    if (syntax) this.stop({ type: 'syntax', line: line ?? lineOfImport(this.source, SERVER_FILE), detail: syntax[1] })
    this.stop({ type: 'thrown', line: line ?? lineOfPlainThrow(this.source), detail })
  }

  /** The answer as JSON would carry it. */
  private copyOf(answer: QuickJSHandle): unknown {
    if (this.context.typeof(answer) === 'undefined') return undefined
    const json = this.textFrom('stringify', answer)
    const copy: unknown = json && json.length <= limits.MOST_ANSWER_CHARACTERS ? JSON.parse(json) : undefined
    if (copy !== undefined && !isDeeperThan(copy, limits.MOST_ANSWER_DEPTH)) return copy
    return this.stop({ type: 'answer', line: this.line, detail: this.textFrom('show', answer) ?? '' })
  }
}
