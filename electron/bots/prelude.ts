// The JavaScript that runs inside QuickJS before a bot does.

export const SERVER_FILE = './server.js'

/** Stands in for the web server of Battlesnake's starter, and keeps what it is handed. */
export const SERVER_SOURCE = `
export let handlers
export default function runServer(given) { handlers = given }
`

export type Helper = 'find' | 'lineOf' | 'call' | 'stringify' | 'show' | 'stackOf' | 'stackNow'

/**
 * A function that is given the host's `log`, sets up the globals, and returns the `Helper`s, which a bot cannot reach. A bot that
 * changes the built-ins can spoil its own logs, so the host trusts nothing of what they return.
 */
export const PRELUDE = String.raw`(log) => {
  'use strict'
  const { parse, stringify } = JSON
  const { Error, Date } = globalThis
  const MOST_MEMBERS = 100
  const MOST_LEVELS = 4

  function inspect(value, parents) {
    if (typeof value === 'string') return stringify(value)
    if (typeof value === 'bigint') return value + 'n'
    if (typeof value === 'function') return '[Function ' + (value.name || 'without a name') + ']'
    if (typeof value !== 'object' || value === null) return String(value)
    if (value instanceof Error || value instanceof RegExp || value instanceof Date) return String(value)
    if (value instanceof Promise) return '[Promise]'
    if (parents.includes(value)) return '[Circular]'
    if (parents.length > MOST_LEVELS) return '…'
    const path = [...parents, value]
    const inner = (member) => inspect(member, path)
    const list = (members, count, write) => {
      const texts = []
      for (const member of members) if (texts.push(write(member)) === MOST_MEMBERS) break
      if (count > texts.length) texts.push('… ' + (count - texts.length) + ' more')
      return texts.join(', ')
    }
    if (value instanceof Map) return 'Map {' + list(value, value.size, (pair) => pair.map(inner).join(' => ')) + '}'
    if (value instanceof Set) return 'Set {' + list(value, value.size, inner) + '}'
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && value.length)) return '[' + list(value, value.length, inner) + ']'
    const keys = Object.keys(value)
    const entry = (key) => (/^[\w$]+$/.test(key) ? key : stringify(key)) + ': ' + inner(value[key])
    return keys.length ? '{ ' + list(keys, keys.length, entry) + ' }' : '{}'
  }

  const show = (value) => (typeof value === 'string' ? value : inspect(value, []))

  function print(...values) {
    if (typeof values[0] === 'string' && values.length > 1) {
      const format = values.shift()
      values.unshift(format.replace(/%[sdifoOj]/g, (slot) => (values.length ? show(values.shift()) : slot)))
    }
    // As JSON, since a string on its way to the host would end at its first NUL.
    log(stringify('' + values.map(show).join(' ')))
  }

  // This build of QuickJS collects cycles by the count of allocations, whatever their size. Without these, a few large arrays
  // that a recursive function holds at each move would fill the memory first.
  function hastenCollection() {
    for (let count = 0; count < 100; count++) {
      const cycle = { next: null }
      cycle.next = cycle
    }
  }

  globalThis.console = {}
  for (const name of ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir']) console[name] = print
  for (const name of ['time', 'timeEnd', 'group', 'groupEnd', 'clear']) console[name] = () => {}
  globalThis.performance = { now: Date.now }

  return {
    find: (name, bot, server) => [bot[name], server.handlers?.[name]].find((handler) => typeof handler === 'function'),
    lineOf: (handler) => String(handler.lineNumber),
    call(handler, state) {
      hastenCollection()
      return handler(parse(state))
    },
    stringify: (value) => stringify(value),
    show,
    stackOf: (error) => error.stack,
    stackNow: () => new Error().stack,
  }
}`
