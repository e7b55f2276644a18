/** The first original's 200 ms, multiplied or divided by 0.75 for each level away from 4. */
const STEP_MS = [472, 354, 266, 200, 150, 112, 84, 63, 47, 35]

export const LEVELS = STEP_MS.map((_, index) => index + 1)

export const stepMsAt = (level: number): number => STEP_MS[level - 1]
export const clampLevel = (level: number): number => Math.min(Math.max(level, 1), LEVELS.length)

/** The whole seconds that so many steps take. */
export const secondsOf = (steps: number, level: number): number => Math.ceil((steps * stepMsAt(level)) / 1000)

export const stepsIn = (seconds: number, level: number): number => Math.floor((1000 * seconds) / stepMsAt(level))
