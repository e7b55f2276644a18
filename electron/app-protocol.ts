import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { app, protocol } from 'electron'

const SCHEME = 'app'
const PAGE_FOLDER = join(import.meta.dirname, '../renderer')

/** `npm run dev` serves the page itself, to reload it on change. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
export const PAGE_URL = DEV_SERVER ?? `${SCHEME}://greedsnake/index.html`

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
const CONTENT_TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }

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
  protocol.handle(SCHEME, async ({ url }) => {
    // URL has resolved every "..", and the path is never percent-decoded, so it cannot leave the folder.
    const file = join(PAGE_FOLDER, new URL(url).pathname)
    const body = isOurPage(url) && (await readFile(file).catch(() => undefined))
    if (!body) return new Response(null, { status: 404 })
    return new Response(body, {
      headers: { 'content-type': CONTENT_TYPES[extname(file)], 'content-security-policy': POLICY },
    })
  })
}
