import { useEffect, useState } from 'preact/hooks'

const loaded = new Map<() => Promise<unknown>, unknown>()

/**
 * A part of the page that is loaded when it is first wanted, and is undefined until then. `load` must be the same function at every
 * render, so that a part that has been loaded is there at once.
 */
export function useModule<Module>(load: () => Promise<Module>, isWanted = true): Module | undefined {
  const [, setModule] = useState<Module>()
  useEffect(() => {
    if (isWanted && !loaded.has(load)) void load().then((module) => (loaded.set(load, module), setModule(module)))
  }, [isWanted])
  return loaded.get(load) as Module | undefined
}
