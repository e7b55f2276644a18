// Makes one instance of QuickJS that shares nothing with any other, and knows nothing of the machine.
import variant from '@jitl/quickjs-wasmfile-release-sync'
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from 'quickjs-emscripten-core'
import { MOST_MEMORY_BYTES, MOST_STACK_BYTES } from './limits'

const PAGE_BYTES = 65_536
/** The end of the memory, kept back so that QuickJS can still make the error that tells the line. */
const RESERVE_BYTES = 4 * 2 ** 20
/** A real refusal first collects the thread's garbage, and a bot that catches it can ask for thousands before its next tick. */
const NO_ROOM = new RangeError('The memory is full')
/** Of `tm_gmtoff`, in C's `struct tm`. */
const UTC_OFFSET_AT = 36

export interface Hooks {
  /** The time that `Date` gives, in ms. */
  now(): number
  /** True interrupts the running code. An error that is thrown here unwinds all of QuickJS, and leaves it unusable. */
  onTick(): boolean
  onMemoryFull(): void
}

/** Nothing of the instance needs freeing: drop the context, and its memory is collected with it. */
export async function createContext(wasm: WebAssembly.Module, seed: number, hooks: Hooks): Promise<QuickJSContext> {
  // Pages cost nothing until they are written, so all but the reserve are there from the start.
  const wasmMemory = new WebAssembly.Memory({
    initial: (MOST_MEMORY_BYTES - RESERVE_BYTES) / PAGE_BYTES,
    maximum: MOST_MEMORY_BYTES / PAGE_BYTES,
  })
  wasmMemory.grow = (pages) => {
    hooks.onMemoryFull()
    if (wasmMemory.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY_BYTES) throw NO_ROOM
    return WebAssembly.Memory.prototype.grow.call(wasmMemory, pages)
  }
  let isSeeded = false

  // The package has no options for these imports. Their names are its minifier's, so its version is pinned.
  const replacedImports = {
    // `emscripten_date_now`. A new context seeds `Math.random` from it.
    p: () => (isSeeded ? hooks.now() : seed),
    // `_localtime_js`, of which QuickJS reads only the time zone.
    m: (_time: bigint, tm: number) => new DataView(wasmMemory.buffer).setInt32(tm + UTC_OFFSET_AT, 0),
    // `qts_host_interrupt_handler`. The package's own would catch what `onTick` throws.
    i: () => Number(hooks.onTick()),
  }
  const quickjs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, {
      wasmMemory,
      emscriptenModule: {
        instantiateWasm(imports, onSuccess) {
          const instance = new WebAssembly.Instance(wasm, { a: { ...imports.a, ...replacedImports } })
          onSuccess(instance)
          return instance.exports
        },
      },
    }),
  )
  // Without a handler QuickJS would not tick at all.
  const context = quickjs
    .newRuntime({ maxStackSizeBytes: MOST_STACK_BYTES, interruptHandler: () => false })
    .newContext()
  isSeeded = true
  return context
}
