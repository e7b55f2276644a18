import { TURN } from '../../board/brush'
import { INK, OUTLINE, type Drawing } from '../../board/drawing'

/** The line round the things in an icon. It is finer than the board's, since several things share one cell. */
export const EDGE = 1.1

const NUMBER = /-?(?:\d*\.\d+|\d+)(?:e-?\d+)?/g
const SEGMENT = /([mlhvcsqtaz])([^mlhvcsqtaz]*)/gi
/** How many numbers each path command takes. */
const ARITY: Record<string, number> = { M: 2, L: 2, T: 2, H: 1, V: 1, Q: 4, S: 4, C: 6, A: 7 }

type Pair = [x: number, y: number]

function placedPath(path: string, [left, top]: Pair, scale: number, angle: number): string {
  const [cos, sin] = [Math.cos, Math.sin].map((side) => scale * side((angle * TURN) / 360))
  const move = ([x, y]: Pair) => [left + x * cos - y * sin, top + x * sin + y * cos]
  let [pen, start]: Pair[] = [
    [0, 0],
    [0, 0],
  ]
  let result = ''
  for (const [, letter, text] of path.matchAll(SEGMENT)) {
    let command = letter.toUpperCase()
    const isRelative = command !== letter
    if (command === 'Z') [result, pen] = [`${result}z`, start]
    const numbers = (text.match(NUMBER) ?? []).map(Number)
    while (numbers.length > 0) {
      const given = numbers.splice(0, ARITY[command])
      const [fromX, fromY] = isRelative ? pen : [0, 0]
      const arc = command === 'A' ? given.splice(0, 5) : []
      if (command === 'H') given.push(pen[1] - fromY)
      if (command === 'V') given.unshift(pen[0] - fromX)
      const written = arc.length > 0 ? [arc[0] * scale, arc[1] * scale, arc[2] + angle, arc[3], arc[4]] : []
      for (let at = 0; at < given.length; at += 2) {
        pen = [fromX + given[at], fromY + given[at + 1]]
        written.push(...move(pen))
      }
      result += ('HV'.includes(command) ? 'L' : command) + written.map((value) => Number(value.toFixed(2))).join(' ')
      if (command === 'M') [command, start] = ['L', pen]
    }
  }
  return result
}

/** A drawing scaled, turned by `angle` degrees and moved to (x, y). Its outline stays as thick as an icon's. */
export const placed = (drawing: Drawing, x: number, y: number, scale = 1, angle = 0): Drawing =>
  drawing.map(({ path, width = 1, ...paint }) => ({
    ...paint,
    path: placedPath(path, [x, y], scale, angle),
    width: paint.stroke === INK && (width === OUTLINE || width === EDGE) ? EDGE : width * scale,
  }))
