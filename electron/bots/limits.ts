// What a bot may use. docs/developer/bots.md gives the reasons.

/** For one call. QuickJS ticks once in 10,000 jumps and function calls, which is the same on every machine. */
export const MOST_TICKS = 2000

/** A bot's clock counts its work: one call's budget lasts 1000 ms by it, twice the `timeout` that the bot is told. */
export const MS_PER_TICK = 1000 / MOST_TICKS

/** For one call, in real time. No tick falls inside a built-in function, however long that takes. */
export const WATCHDOG_MS = 10_000

export const MOST_MEMORY_BYTES = 64 * 2 ** 20

/** About 6,000 plain calls deep. */
export const MOST_STACK_BYTES = 2 ** 20

/** For one call. */
export const MOST_LOG_LINES = 1000
export const MOST_LOG_CHARACTERS = 100_000

/** As JSON. There is room for several marks on each cell of the largest board. */
export const MOST_ANSWER_CHARACTERS = 500_000
/** Copying an answer between threads takes stack for each level of it. */
export const MOST_ANSWER_DEPTH = 32

export const MOST_DETAIL_CHARACTERS = 200
