import { existsSync, readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { app, protocol } from 'electron'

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

export function servePage(): void {
  // Not `protocol.handle`: its Response makes Node load all of fetch, which takes a tenth of the whole launch.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    // URL has resolved every "..", and the path is never percent-decoded, so it cannot leave the folder.
    const file = join(PAGE_FOLDER, new URL(url).pathname)
    const mimeType = CONTENT_TYPES[extname(file)]
    if (!isOurPage(url) || !mimeType || !existsSync(file)) return respond({ statusCode: 404, data: Buffer.alloc(0) })
    respond({ data: readFileSync(file), mimeType, headers: { 'content-security-policy': POLICY } })
  })
}
