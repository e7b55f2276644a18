// A file's text as one line of letters and digits, which chat and mail programs leave alone. docs/developer/files.md gives the format.
import { createHash } from 'node:crypto'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { MOST_CODE_LENGTH, MOST_UNPACKED_BYTES } from '../../shared/formats/limits'
import type { Refusal } from '../../shared/formats/replay'
import type { ImpossibleMove } from '../../shared/play/timeline'
import { codeOf } from './text-files'

const VERSION = 2
const HEADING_START = 'GreedSnake\\d{1,4}x'
const HEADING = /GreedSnake(\d{1,4})x(\d{1,9})x/
const CHECKSUM_LENGTH = 8
/** Base64's `+` and `/` mean something in markup, so they are written as `Z` and a digit, and so is `Z` itself. */
const ESCAPED = 'Z+/'

const checksumOf = (body: string): string => createHash('sha256').update(body).digest('hex').slice(0, CHECKSUM_LENGTH)

/** Undefined if it would be past the limits that a reader sets. */
export function toCode(text: string): string | undefined {
  if (Buffer.byteLength(text) > MOST_UNPACKED_BYTES) return undefined
  const base64 = deflateRawSync(text, { level: 9 }).toString('base64').replaceAll('=', '')
  const body = base64.replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`)
  const code = `GreedSnake${VERSION}x${body.length + CHECKSUM_LENGTH}x${body}${checksumOf(body)}`
  return code.length <= MOST_CODE_LENGTH ? code : undefined
}

/** Finds a code in whatever it was pasted with. It states its length, so line breaks, quotes and the words after it do no harm. */
export function fromCode(pasted: string): string | Refusal {
  if (pasted.length > 2 * MOST_CODE_LENGTH) return { flaw: 'longCode' }
  // A reply may quote a cut-off copy before the whole code.
  const pieces = pasted.replace(/[^A-Za-z0-9]/g, '').split(new RegExp(`(?=${HEADING_START})`))
  let refusal: Refusal = { flaw: 'noCode' }
  for (const piece of pieces) {
    const text = decode(piece)
    if (typeof text === 'string') return text
    if (text.flaw !== 'noCode') refusal = text
  }
  return refusal
}

/** `plain` is letters and digits, with at most one code, at its start. */
function decode(plain: string): string | Exclude<Refusal, ImpossibleMove> {
  const heading = HEADING.exec(plain)
  if (!heading) return { flaw: /GreedSnake\d+x\d*$/.test(plain) ? 'cutOff' : 'noCode' }
  const [version, length] = [Number(heading[1]), Number(heading[2])]
  if (version > VERSION) return { flaw: 'newer' }
  if (heading[0].length + length > MOST_CODE_LENGTH) return { flaw: 'longCode' }
  const rest = plain.slice(heading.index + heading[0].length).slice(0, length)
  if (rest.length < length) return { flaw: 'cutOff' }
  const body = rest.slice(0, -CHECKSUM_LENGTH)
  if (version < VERSION || rest.slice(-CHECKSUM_LENGTH) !== checksumOf(body)) return { flaw: 'altered' }
  const packed = Buffer.from(
    body.replace(/Z([012])/g, (_, digit: string) => ESCAPED[Number(digit)]),
    'base64',
  )
  try {
    return inflateRawSync(packed, { maxOutputLength: MOST_UNPACKED_BYTES }).toString()
  } catch (error) {
    return { flaw: codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? 'unpacksTooLarge' : 'altered' }
  }
}
