import { WASM_PATH } from '../../build/source-sandbox'
import { Engine } from '../../electron/bots/engine'
import type { Sandbox } from '../../shared/lab/sandbox'

/** The real engine on the test's own thread. It has no watchdog, and less room for recursion. */
export function testSandbox(): Sandbox {
  const engine = new Engine(WASM_PATH)
  return {
    load: (source, seed) => engine.answer({ source, seed }),
    call: (name, state) => engine.answer({ name, stateJson: JSON.stringify(state) }),
    stop() {},
  }
}
