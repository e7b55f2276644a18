import type { Language } from '../messages'
import type { Messages } from '../messages/en'
import { measureOf } from '../play/measure'
import type { OfAKind } from '../records/tables'
import { hasComebacks } from '../rules/contests'
import { presetOf } from '../rules/presets'
import { hasHelpingHand, hasSeveralSnakes, type Setup, type Sprint } from '../rules/setup'
import { twistNamesOf } from '../rules/twists'
import type { Look } from '../themes/wardrobe'

export const sizeLabel = ({ width, height }: { width: number; height: number }): string => `${width}×${height}`

const MOST_NAMED = 4

const nameSome = (names: string[]): string =>
  names.length > MOST_NAMED
    ? `${names.slice(0, MOST_NAMED - 1).join(', ')} +${names.length - MOST_NAMED + 1}`
    : names.join(', ')

/** The rule set first, and then the board and whatever else is chosen. The speed is left out. */
function partsOfSetup(setup: Setup, t: Messages): string[] {
  const twists = twistNamesOf(setup).map((twist) => t.twists[twist].name)
  return [
    t.rules[setup.rules],
    setup.maze ? t.mazes[setup.maze] : sizeLabel(setup),
    ...(hasSeveralSnakes(setup) ? [t.match.snakes(setup.players.length)] : []),
    ...goalWords(setup, t).labels,
    ...(hasComebacks(setup) ? [t.contests[setup.contest].name] : []),
    ...(setup.foodCount > 1 ? [t.setup.foodCount(setup.foodCount)] : []),
    ...(hasHelpingHand(setup) && !hasSeveralSnakes(setup) ? [t.joining.hand] : []),
    ...(twists.length > 0 ? [nameSome(twists)] : []),
  ]
}

/** A short name for a title: a contest's, a quick pick's, or that of what is most striking about the setup. */
export function nameOfSetup(setup: Setup, t: Messages): string {
  if (setup.expedition) return t.occasions.expedition
  if (hasSeveralSnakes(setup)) return t.contests[setup.contest].name
  const preset = presetOf(setup)
  if (preset) return t.presets[preset]
  const [twist, ...otherTwists] = twistNamesOf(setup).map((name) => t.twists[name].name)
  const twists = otherTwists.length > 0 ? t.setup.mixedTwists : twist
  return (
    goalWords(setup, t).labels.at(0) ??
    (setup.maze ? t.mazes[setup.maze] : setup.twists.length > 0 ? twists : t.rules[setup.rules])
  )
}

export function describeKind({ setup, slowestLevel, waits }: OfAKind, t: Messages): string {
  const parts = setup.expedition
    ? [t.occasions.expedition, t.expedition.rank(setup.expedition)]
    : partsOfSetup(setup, t).toSpliced(2, 0, t.bar.levelNumber(slowestLevel))
  return [...parts, ...(waits ? [t.stage.helps.waiting] : [])].join(' · ')
}

export function nameOfPlayer({ players, seats }: Setup, player: number, t: Messages): string {
  if (players[player] === 'human') return seats.at(player)?.person?.name || t.match.person(player + 1)
  return seats.at(player)?.bot?.name || t.match.bot(player + 1)
}

export const nameOfLook = (look: Look, t: Messages): string =>
  ({ ...t.snakeLooks, ...t.hatLooks, ...t.foodLooks })[look]

/** A date given as YYYY-MM-DD, without its year. */
export const dayLabel = (date: string, language: Language): string =>
  new Date(date)
    .toLocaleDateString(language, { day: 'numeric', month: 'short', timeZone: 'UTC' })
    .replaceAll(' ', '\u00a0')

export const describeResult = (setup: Setup, result: number): string => measureOf(setup).format(result)

export const describeSprint = (sprint: Sprint, t: Messages): string =>
  sprint === 'minute' ? t.sprint.minute : t.sprint.foods(sprint)

/** The words for a lone snake's goal: `labels` go in the setup's name, and the others announce that it was reached. */
export function goalWords({ sprint, expedition }: Setup, t: Messages) {
  if (expedition)
    return { labels: [], headline: t.expedition.won, message: t.expedition.won, detail: t.expedition.rank(expedition) }
  if (!sprint) return { labels: [], headline: t.prompts.won, message: t.dialog.won, detail: t.dialog.filled }
  const labels = [sprint === 'minute' ? t.sprint.shortMinute : t.sprint.shortFoods(sprint)]
  return { labels, headline: t.sprint.finished, message: t.sprint.finished, detail: describeSprint(sprint, t) }
}

/** How a game of several snakes stands: in rounds won, or in foods where points decide nothing. Undefined for a lone snake. */
export function describeTally({
  setup,
  wins,
  meals,
}: {
  setup: Setup
  wins?: number[]
  meals?: number[]
}): string | undefined {
  if (!hasSeveralSnakes(setup)) return undefined
  // Format 2 did not note the foods of a game on the shelf.
  return (wins ?? meals)?.join(setup.contest === 'team' ? '+' : '–') ?? '–'
}
