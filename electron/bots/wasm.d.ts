/** electron-vite copies the file beside the bundle, and gives the copy's path. */
declare module '*?asset' {
  const path: string
  export default path
}

/** What is used here of WebAssembly, which TypeScript declares only along with the DOM. */
declare namespace WebAssembly {
  type ModuleImports = Record<string, unknown>
  type Imports = Record<string, ModuleImports>
  type Exports = Record<string, unknown>
  class Module {
    constructor(bytes: Uint8Array)
  }
  class Instance {
    constructor(module: Module, imports: Imports)
    readonly exports: Exports
  }
  class Memory {
    constructor(pages: { initial: number; maximum: number })
    readonly buffer: ArrayBuffer
  }
}
