// Finds the line of a bot's source that a fault belongs to. Lines count from 1.

export const BOT_FILE = 'bot.js'

/** The bot's own lines in a stack trace, innermost first. */
export const linesIn = (stack = ''): number[] =>
  [...stack.matchAll(/[ (]bot\.js:(\d+)/g)].map(([, line]) => Number(line))

const linesWhere = (source: string, isWanted: (text: string) => boolean): number[] =>
  source.split('\n').flatMap((text, index) => (isWanted(text) && !isComment(text) ? [index + 1] : []))

const isComment = (text: string): boolean => /^\s*(\/\/|\/?\*)/.test(text)

/** QuickJS does not tell where a module is asked for. */
export const lineOfImport = (source: string, name: string): number | undefined =>
  linesWhere(source, (text) => [...`'"\``].some((quote) => text.includes(quote + name + quote))).at(0)

/** What is thrown has no stack trace unless it is an `Error`, so its line is known only if there is one such `throw`. */
export function lineOfPlainThrow(source: string): number | undefined {
  const lines = linesWhere(source, (text) => /\bthrow\b(?!\s+(new\s+)?\w*Error\b)/.test(text))
  return lines.length === 1 ? lines[0] : undefined
}

/**
 * The line of an endless loop, from samples of the stack, latest first. The shallowest is taken, since the deeper ones are in
 * functions that the loop calls.
 */
export function lineOfLoop(source: string, stacks: number[][]): number | undefined {
  const [shallowest] = stacks.filter(({ length }) => length > 0).sort((one, other) => one.length - other.length)
  if (!shallowest) return undefined
  const [line] = shallowest
  const loops = linesWhere(source, (text) => /\b(while|for)\s*\(|\bdo\s*\{/.test(text))
  if (loops.includes(line)) return line

  // On the jump back to the top of a loop, QuickJS names the last line before the loop that could have thrown.
  const functions = linesWhere(source, (text) => /\bfunction\b/.test(text))
  const from = functions.findLast((other) => other <= line) ?? 0
  const to = functions.find((other) => other > line) ?? Infinity
  const nextLoop = loops.find((other) => other > line && other < to)
  const nextLine = linesWhere(source, (text) => /\S/.test(text)).find((other) => other > line)
  const isBeforeLoop = nextLoop === nextLine || !loops.some((other) => other >= from && other < line)
  return isBeforeLoop ? (nextLoop ?? line) : line
}
