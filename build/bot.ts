// `npm run -s bot -- FILE`: plays a bot's games with the Lab's own code, and no window. See docs/developer/bots.md.
import { createReadStream } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { join, parse } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { getSystemErrorMap } from 'node:util'
import { sourceIn } from '../shared/formats/bot'
import { serialise } from '../shared/formats/format'
import { REPLAY_FORMAT } from '../shared/formats/replay'
import { LAB_BOARDS } from '../shared/lab/boards'
import { playGame, type Ending, type PlayedGame } from '../shared/lab/play'
import { MOST_SOURCE_BYTES } from '../shared/lab/sandbox'
import { startRun } from '../shared/play/run'
import { endingSentence, faultSentence } from '../shared/wording/bots'
import { optionsIn, USAGE, UsageError, type BotOptions } from './bot-options'
import { sourceSandbox } from './source-sandbox'

interface Result {
  seed: number
  foods: number
  steps: number
  ending: Ending['type']
  sentence: string
}

/** Escapes all that a terminal would act on, but for line feeds and tabs. */
const printable = (text: string): string =>
  text.replace(
    /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

const failing = (what: string) => (error: NodeJS.ErrnoException) => {
  throw new UsageError(`${what}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}.`)
}

/** Undefined if it is too large. */
async function readSource(file: string): Promise<string | undefined> {
  // Enough to tell a file that is too large, even after a byte order mark.
  const bytes = await buffer(createReadStream(file, { end: MOST_SOURCE_BYTES + 3 })).catch(
    failing(`${file} cannot be read`),
  )
  const source = sourceIn(new TextDecoder().decode(bytes))
  if (typeof source === 'string') return source
  if ('flaw' in source && source.flaw === 'largeBot') return undefined
  throw new UsageError(`${file} is not text in UTF-8, so it cannot be a bot.`)
}

function printLogs(seed: number, { turns, detailsFrom }: PlayedGame): void {
  if (detailsFrom > 0) console.error(`Seed ${seed}: the logs before turn ${detailsFrom} were too many to keep.`)
  turns.forEach(({ logs }, turn) =>
    logs.forEach((text) => console.error(`Seed ${seed}, turn ${turn}: ${printable(text)}`)),
  )
}

async function* playGames(source: string, options: BotOptions): AsyncGenerator<Result> {
  const { file, board, replays } = options
  const cannotWrite = failing(`Replays cannot be written to ${replays}`)
  if (replays) await mkdir(replays, { recursive: true }).catch(cannotWrite)
  const sandbox = sourceSandbox()
  for (let seed = options.seed; seed < options.seed + options.games; seed++) {
    const run = startRun({ ...LAB_BOARDS[board], seed })
    const played = await playGame(run, [{ sandbox, source }])
    const { ending, foods, recording } = played
    if (options.logs) printLogs(seed, played)
    if (replays) {
      const path = join(replays, `${parse(file).name}-${board}-${seed}.snake`)
      await writeFile(path, serialise(REPLAY_FORMAT, recording)).catch(cannotWrite)
    }
    // Only a lesson's referee fails a game.
    const sentence = endingSentence('en', ending as Exclude<Ending, { type: 'failed' }>)
    yield { seed, foods, steps: run.game.steps, ending: ending.type, sentence }
  }
}

const summaryOf = (results: Result[]) => ({
  games: results.length,
  wins: results.filter(({ ending }) => ending === 'won').length,
  meanFoods: results.reduce((sum, { foods }) => sum + foods, 0) / Math.max(results.length, 1),
  errors: [...new Set(results.filter(({ ending }) => ending === 'fault').map(({ sentence }) => sentence))],
  results,
})

const printRow = (figures: (number | string)[], words: string): void =>
  console.log(`${figures.map((figure) => String(figure).padStart(10)).join('')}  ${words}`)

async function main(): Promise<void> {
  // npm runs a script in the package's folder, and names the one where the command was typed.
  const options = optionsIn(process.argv.slice(2), process.env.INIT_CWD ?? '.')
  if (!options) return console.log(USAGE)
  const source = await readSource(options.file)
  if (source === undefined) {
    const sentence = faultSentence('en', { type: 'tooLarge' })
    if (options.json) console.log(JSON.stringify({ ...summaryOf([]), errors: [sentence] }))
    throw new UsageError(sentence)
  }
  const results: Result[] = []
  for await (const result of playGames(source, options)) {
    results.push(result)
    if (options.json) continue
    if (results.length === 1) printRow(['Seed', 'Foods', 'Steps'], 'Ending')
    printRow([result.seed, result.foods, result.steps], result.sentence)
  }
  const summary = summaryOf(results)
  const { games, wins, meanFoods } = summary
  console.log(
    options.json ? JSON.stringify(summary) : `\nWon ${wins} of ${games}. Mean foods: ${meanFoods.toFixed(1)}.`,
  )
}

await main().catch((error: unknown) => {
  if (!(error instanceof UsageError)) throw error
  console.error(printable(error.message))
  process.exitCode = 1
})
