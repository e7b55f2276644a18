import { existsSync, readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { app, protocol, type ProtocolResponse } from 'electron'

const SCHEME = 'app'
const PAGE_FOLDER = join(import.meta.dirname, '../renderer')

/** `npm run dev` serves the page itself, to reload it on change. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
export const PAGE_URL = DEV_SERVER ?? `${SCHEME}://greedsnake/index.html`

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}

/** By protocol and host, because Node gives every custom scheme the origin "null". */
export function isOurPage(address: string): boolean {
  if (!URL.canParse(address)) return false
  const [theirs, ours] = [new URL(address), new URL(PAGE_URL)]
  return theirs.protocol === ours.protocol && theirs.host === ours.host
}

/** Must be called before the app is ready. */
export function declareAppProtocol(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
}

/** Resolves once the style sheet has been sent, which is the last file that the page's HTML asks for. */
export function servePage(): Promise<void> {
  return new Promise((resolve) => {
    // Not `protocol.handle`: its Response makes Node load all of fetch, which takes a tenth of the whole launch.
    protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
      const response = pageFile(url)
      respond(response)
      if (response.mimeType === 'text/css') setImmediate(resolve)
    })
  })
}

function pageFile(url: string): ProtocolResponse {
  // URL has resolved every "..", and the path is never percent-decoded, so it cannot leave the folder.
  const file = join(PAGE_FOLDER, new URL(url).pathname)
  const mimeType = CONTENT_TYPES[extname(file)]
  if (!isOurPage(url) || !mimeType || !existsSync(file)) return { statusCode: 404, data: Buffer.alloc(0) }
  return { data: readFileSync(file), mimeType, headers: { 'content-security-policy': POLICY } }
}
