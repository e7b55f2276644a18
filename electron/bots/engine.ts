// Answers a sandbox's requests, on whichever thread it is made.
import { readFileSync } from 'node:fs'
import { MOST_SOURCE_BYTES, type Reply } from '../../shared/lab/sandbox'
import { BotInstance } from './bot-instance'
import type { Request } from './threaded-sandbox'

export class Engine {
  private readonly wasm: WebAssembly.Module
  private bot?: BotInstance

  constructor(
    wasmPath: string,
    private readonly onLine?: (line: number | undefined) => void,
  ) {
    this.wasm = new WebAssembly.Module(readFileSync(wasmPath))
  }

  async answer(request: Request): Promise<Reply> {
    const reply =
      'source' in request ? await this.load(request.source, request.seed) : this.call(request.name, request.stateJson)
    if (reply.fault) this.bot = undefined
    return reply
  }

  private async load(source: string, seed: number): Promise<Reply> {
    const bytes = Buffer.from(source)
    if (bytes.length > MOST_SOURCE_BYTES) return { logs: [], fault: { type: 'tooLarge' } }
    // Decoding drops a byte order mark and mends lone surrogates. QuickJS counts only line feeds as lines.
    this.bot = new BotInstance(new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n'), this.onLine)
    return this.bot.load(this.wasm, seed)
  }

  private call(name: string, stateJson: string): Reply {
    if (!this.bot) throw new Error('No bot is loaded')
    return this.bot.call(name, stateJson)
  }
}
