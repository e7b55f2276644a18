// A canvas that paints nothing, and notes where it would have. Curves are noted as points along them.

const SAMPLES = 12
const SHARES = Array.from({ length: SAMPLES }, (_, sample) => (sample + 1) / SAMPLES)
/** The numbers that each command of an SVG path takes. */
const ARITY = { m: 2, l: 2, h: 1, v: 1, q: 4, t: 2, c: 6, s: 4, a: 7, z: 0 }

/** Stands in for `Path2D`. */
export class RecordedPath {
  contours: number[][][] = []

  constructor(from?: string | RecordedPath) {
    if (typeof from === 'string') this.parse(from)
    else if (from) this.contours = [...from.contours]
  }

  get points() {
    return this.contours.flat()
  }

  private get last() {
    return this.contours.at(-1)?.at(-1) ?? [0, 0]
  }

  moveTo(x, y) {
    this.contours.push([[x, y]])
  }

  lineTo(x, y) {
    if (this.contours.length === 0) this.moveTo(x, y)
    else this.curve(x, y)
  }

  quadraticCurveTo = (...numbers: number[]) => this.curve(...numbers)
  bezierCurveTo = (...numbers: number[]) => this.curve(...numbers)

  arc(x, y, radius, from, to, isAnticlockwise = false) {
    this.ellipse(x, y, radius, radius, 0, from, to, isAnticlockwise)
  }

  ellipse(x, y, radiusX, radiusY, angle, from, to, isAnticlockwise = false) {
    const end = isAnticlockwise === to < from ? to : to + (isAnticlockwise ? -2 : 2) * Math.PI
    for (const share of [0, ...SHARES]) {
      const at = from + share * (end - from)
      const [u, v] = [radiusX * Math.cos(at), radiusY * Math.sin(at)]
      if (this.contours.length === 0) this.contours.push([])
      this.contours
        .at(-1)!
        .push([x + u * Math.cos(angle) - v * Math.sin(angle), y + u * Math.sin(angle) + v * Math.cos(angle)])
    }
  }

  /** A Bézier curve of any degree, from the last point. */
  private curve(...numbers: number[]) {
    const controls = [this.last, ...numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]))]
    for (const share of SHARES) {
      let points = controls
      while (points.length > 1)
        points = points
          .slice(1)
          .map((to, index) => to.map((end, axis) => end * share + points[index][axis] * (1 - share)))
      this.contours.at(-1)!.push(points[0])
    }
  }

  /** An SVG arc of a circle. */
  private arcTo(radius, isLarge, isClockwise, x, y) {
    const [fromX, fromY] = this.last
    const chord = Math.hypot(x - fromX, y - fromY)
    const rise = (Math.sqrt(Math.max(0, radius ** 2 - chord ** 2 / 4)) / chord) * (isLarge === isClockwise ? -1 : 1)
    const [centreX, centreY] = [(fromX + x) / 2 - rise * (y - fromY), (fromY + y) / 2 + rise * (x - fromX)]
    const [from, to] = [Math.atan2(fromY - centreY, fromX - centreX), Math.atan2(y - centreY, x - centreX)]
    this.arc(centreX, centreY, Math.max(radius, chord / 2), from, to, !isClockwise)
  }

  private parse(path: string) {
    let control = this.last
    for (const [, letter, text] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
      const numbers = (text.match(/-?(\d+\.?\d*|\.\d+)(e-?\d+)?/g) ?? []).map(Number)
      let command = letter.toLowerCase()
      if (command === 'z') this.curve(...this.contours.at(-1)![0])
      while (numbers.length > 0) {
        const given = numbers.splice(0, ARITY[command])
        const [x, y] = this.last
        const origin = letter === letter.toLowerCase() ? [x, y] : [0, 0]
        const placed = (command === 'a' ? given.slice(5) : given).map((value, index) => value + origin[index % 2])
        if (command === 'm') this.moveTo(placed[0], placed[1])
        else if (command === 'h') this.curve(placed[0], y)
        else if (command === 'v') this.curve(x, given[0] + origin[1])
        else if (command === 'a') this.arcTo(given[0], given[3], given[4], placed[0], placed[1])
        else {
          if ('st'.includes(command)) placed.unshift(2 * x - control[0], 2 * y - control[1])
          this.curve(...placed)
        }
        control = placed.length > 2 ? placed.slice(-4, -2) : this.last
        if (command === 'm') command = 'l'
      }
    }
  }
}

/** The bounds of all that `paint` fills or strokes on the context that it is given. `Path2D` must be `RecordedPath`. */
export function paintedBounds(paint) {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  let path = new RecordedPath()
  let frame = { x: 0, y: 0, angle: 0, scale: 1 }
  const saved: (typeof frame)[] = []
  const placed = (x, y) => ({
    x: frame.x + frame.scale * (x * Math.cos(frame.angle) - y * Math.sin(frame.angle)),
    y: frame.y + frame.scale * (x * Math.sin(frame.angle) + y * Math.cos(frame.angle)),
  })
  function note({ points }: RecordedPath, margin) {
    for (const { x, y } of points.map(([x, y]) => placed(x, y))) {
      bounds.left = Math.min(bounds.left, x - margin)
      bounds.top = Math.min(bounds.top, y - margin)
      bounds.right = Math.max(bounds.right, x + margin)
      bounds.bottom = Math.max(bounds.bottom, y + margin)
    }
  }
  const gradient = () => ({
    addColorStop(offset) {
      if (!(offset >= 0 && offset <= 1)) throw new RangeError(`A canvas refuses a colour stop at ${offset}`)
    },
  })
  const tracers = ['moveTo', 'lineTo', 'quadraticCurveTo', 'bezierCurveTo', 'arc', 'ellipse']
  const ctx = {
    ...Object.fromEntries(tracers.map((name) => [name, (...numbers) => path[name](...numbers)])),
    lineWidth: 1,
    globalAlpha: 1,
    beginPath: () => (path = new RecordedPath()),
    fill: (given?: RecordedPath | string) => note(given instanceof RecordedPath ? given : path, 0),
    stroke: (given = path) => note(given, (frame.scale * ctx.lineWidth) / 2),
    save: () => saved.push(frame),
    restore: () => (frame = saved.pop()!),
    translate: (x, y) => (frame = { ...frame, ...placed(x, y) }),
    rotate: (angle) => (frame = { ...frame, angle: frame.angle + angle }),
    scale: (by) => (frame = { ...frame, scale: frame.scale * by }),
    setLineDash() {},
    createLinearGradient: gradient,
    createRadialGradient: gradient,
    createConicGradient: gradient,
  }
  paint(ctx)
  return bounds
}
