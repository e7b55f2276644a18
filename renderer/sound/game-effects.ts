import { noticeableEvents, type GameView } from '../../shared/contract/view'
import type { PlayEvent } from '../../shared/play/board-view'
import { columnOf } from '../../shared/rules/board'
import { delayOf, fallsBetween, isSideView } from '../../shared/play/falls'
import { hasEffect, type Effect, type EffectName } from './effects'

/** A meal is quick if it comes within the steps that it takes to go this share of the way round the board. */
const QUICK_SHARE = 0.2
/** The pan at the board's edges. A sound in one ear alone is tiring in headphones. */
const WIDEST_PAN = 0.7
/** Two of these at once would be a jumble, so only the one that is listed first is played. */
const FANFARES: EffectName[] = ['won', 'medal', 'record', 'cleared', 'exit']

function nameOf(event: PlayEvent): EffectName | undefined {
  if (event.type === 'turned') return event.direction
  if (event.type === 'sign') return hasEffect(event.of) ? event.of : undefined
  return event.type
}

/** An event happens on its cell, or else at its snake's head. One that concerns the whole game is heard in the middle. */
function panOf(event: PlayEvent, view: GameView): number {
  const player = 'player' in event ? event.player : event.type === 'bumped' ? 0 : undefined
  const cell = 'cell' in event ? event.cell : player === undefined ? undefined : view.snakes[player].cells.at(0)
  return cell === undefined ? 0 : WIDEST_PAN * ((2 * columnOf(view, cell)) / (view.width - 1) - 1)
}

/** Returns the function that gives the effects of each new view, with no effect twice. If the board glides there `from` a view, they keep time with its falls. */
export function followGame(): (view: GameView, from?: GameView) => Effect[] {
  let lastMeal = { game: undefined as string | undefined, step: 0, climb: 0 }

  function climbOfMeal({ id, steps, width, height }: GameView): number {
    const isQuick =
      lastMeal.game === id && steps > lastMeal.step && steps - lastMeal.step <= QUICK_SHARE * 2 * (width + height)
    lastMeal = { game: id, step: steps, climb: isQuick ? lastMeal.climb + 1 : 0 }
    return lastMeal.climb
  }

  return (view, from) => {
    const falls = from?.steps === view.steps - 1 && isSideView(view) ? fallsBetween(from, view) : undefined
    const events = new Map(noticeableEvents(view).map((event) => [nameOf(event), event]))
    for (const lesser of FANFARES.filter((name) => events.has(name)).slice(1)) events.delete(lesser)
    return [...events].flatMap(([name, event]) =>
      name
        ? [
            {
              name,
              pan: panOf(event, view),
              climb: name === 'ate' ? climbOfMeal(view) : 0,
              delayMs: falls && delayOf(event, falls),
            },
          ]
        : [],
    )
  }
}

/** The stars on a cleared stage's card, from left to right. None for any other view. */
export function starEffects({ outcome, trial, assist, stars = [] }: GameView): Effect[] {
  if (outcome?.type !== 'won' || !trial || assist === 'autopilot') return []
  const all: Effect[] = [{ name: 'star-1', pan: -0.3 }, { name: 'star-2' }, { name: 'star-3', pan: 0.3 }]
  return all.slice(0, 1 + stars.filter(({ isMet }) => isMet).length)
}

/** As a cleared stage's card shows its stars. After a fight, the card waits for the boss's defeat. */
const FIRST_STAR_MS = { stage: 1100, fight: 2600 }
const NEXT_STAR_MS = 160

/** The time from a win to the sound of the star at `index`. */
export const starDelayMs = ({ fight }: GameView, index: number): number =>
  FIRST_STAR_MS[fight ? 'fight' : 'stage'] + index * NEXT_STAR_MS
