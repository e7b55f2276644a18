// Makes one instance of QuickJS that shares nothing with any other, and knows nothing of the machine.
import variant from '@jitl/quickjs-wasmfile-release-sync'
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from 'quickjs-emscripten-core'
import { MOST_MEMORY_BYTES, MOST_STACK_BYTES } from './limits'

const PAGE_BYTES = 65_536
/** The end of the memory, kept back so that QuickJS can still make the error that tells the line. */
const RESERVE_BYTES = 4 * 2 ** 20
/** Of `tm_gmtoff`, in C's `struct tm`. */
const UTC_OFFSET_AT = 36

/** An error that a hook throws unwinds all of QuickJS, and leaves it unusable. */
export interface Hooks {
  /** The time that `Date` gives, in ms. */
  now(): number
  /** True interrupts the running code. */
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
  let isSeeded = false

  // The package has no options for these imports. Their names are its minifier's, so its version is pinned.
  const replacementsFor = (imports: WebAssembly.ModuleImports) => ({
    // `emscripten_date_now`. A new context seeds `Math.random` from it.
    p: () => (isSeeded ? hooks.now() : seed),
    // `_localtime_js`, of which QuickJS reads only the time zone.
    m: (_time: bigint, tm: number) => new DataView(wasmMemory.buffer).setInt32(tm + UTC_OFFSET_AT, 0),
    // `qts_host_interrupt_handler`. The package's own would catch what `onTick` throws.
    i: () => Number(hooks.onTick()),
    // `emscripten_resize_heap`
    k(bytes: number) {
      hooks.onMemoryFull()
      return (imports.k as (bytes: number) => boolean)(bytes)
    },
  })
  const quickjs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, {
      wasmMemory,
      emscriptenModule: {
        instantiateWasm(imports, onSuccess) {
          const instance = new WebAssembly.Instance(wasm, { a: { ...imports.a, ...replacementsFor(imports.a) } })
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
