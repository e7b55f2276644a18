import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import type { LabView } from '../../../../shared/contract/lab-view'
import type { PlayedGame } from '../../../../shared/lab/play'
import type { Turn } from '../../../../shared/lab/script-pilot'
import { lengthOf } from '../../../../shared/play/recording'
import type { Run } from '../../../../shared/play/run'
import { playThrough, Timeline } from '../../../../shared/play/timeline'
import type { Game } from '../../../../shared/rules/game'
import { finish } from '../../../../shared/rules/job'
import { clamp } from '../../../board/brush'
import { useApp } from '../../../state/use-app'

const STEP_MS = 120
/** Multiples of the usual pace. */
const PACES = [1, 4, 16]
/** No quicker than this is the board painted. A faster pace takes several steps at a time. */
const SHORTEST_FRAME_MS = 30

export interface Playback {
  /** The position on show. The same object is moved on from step to step, so only `step` tells that it has changed. */
  game: Game
  step: number
  length: number
  /** What the bot did in this position. There is none before a run. */
  turn?: Turn
  /** This is the step at which the run went wrong. */
  isMistake: boolean
  isPlaying: boolean
  pace: number
  /** Pauses too. */
  seek: (step: number) => void
  togglePlaying: () => void
  nextPace: () => void
}

/** The step of a fault, or else of the last answer in a game that was lost. */
function mistakeIn({ ending, recording, turns }: PlayedGame): number | undefined {
  if (ending.type === 'fault') return turns.length - 1
  return ending.type === 'crashed' || ending.type === 'failed' ? lengthOf(recording) - 1 : undefined
}

/** A failed check or a fault opens where it went wrong. Any other game plays from its start. */
function openingOf(result: LabView['result']): { step: number; isPlaying: boolean } {
  if (!result) return { step: 0, isPlaying: false }
  const { game, check } = result
  const hasFailed = game.ending.type === 'fault' || check?.hasPassed === false
  return { step: hasFailed ? (mistakeIn(game) ?? lengthOf(game.recording)) : 0, isPlaying: !hasFailed }
}

/** Steps through a result's game. Without a result it stays on the first position of `start`. */
export function usePlayback(result: LabView['result'], start: Run): Playback {
  const played = result?.game
  const timeline = useMemo(
    () => new Timeline(played ? (finish(playThrough(played.recording)) as Run) : start),
    [result?.number, start],
  )
  const { length } = timeline
  const [moved, setMoved] = useState<{ timeline: Timeline; step: number; isPlaying: boolean }>()
  const { step, isPlaying } = moved?.timeline === timeline ? moved : openingOf(result)
  const [pace, setPace] = useState(PACES[0])
  const isOnShow = useApp(({ view }) => view.panel === 'lab')
  const moveTo = (step: number, plays: boolean) =>
    setMoved({ timeline, step: clamp(step, 0, length), isPlaying: plays && step < length })

  useLayoutEffect(() => {
    if (!isPlaying || !isOnShow) return undefined
    const stride = Math.ceil((SHORTEST_FRAME_MS * pace) / STEP_MS)
    const timer = setTimeout(() => moveTo(step + stride, true), (STEP_MS * stride) / pace)
    return () => clearTimeout(timer)
  }, [timeline, step, isPlaying, isOnShow, pace])

  timeline.seek(step)
  return {
    game: timeline.game,
    step,
    length,
    turn: played?.turns[step],
    isMistake: played !== undefined && step === mistakeIn(played),
    isPlaying,
    pace,
    seek: (step) => moveTo(step, false),
    togglePlaying: () => moveTo(step === length ? 0 : step, !isPlaying),
    nextPace: () => setPace(PACES[(PACES.indexOf(pace) + 1) % PACES.length]),
  }
}
