// Runs in an Electron page: renders the game's sounds with its own code, at full volume, and measures them.
import { EffectPlayer } from '../../renderer/sound/effect-player'
import { EFFECT_NAMES, type EffectName } from '../../renderer/sound/effects'
import { PIECES, type PieceName } from '../../renderer/sound/pieces'
import { Player } from '../../renderer/sound/player'
import { secondsOf } from '../../renderer/sound/score/arrange'
import type { Piece } from '../../renderer/sound/score/notation'
import { createMixer, OUTPUT_RATE } from '../../renderer/sound/synth/mixer'
import { loudnessOf, peakOf, seamOf, wrapped } from './measure'
import { wavOf } from './wav'

/** Longer than any note and the room's answer to it. */
const TAIL_SECONDS = 4
const SCHEDULE_EVERY_SECONDS = 0.5

/** More than a step is likely to bring: a turn, a meal, a gem, a key and the win, all at the same edge. */
const PILE_UP: EffectName[] = ['up', 'ate', 'gem', 'keys', 'won']
const PILE_UP_SECONDS = 14

function studio(seconds: number, { room }: Piece) {
  const context = new OfflineAudioContext(2, Math.round(seconds * OUTPUT_RATE), OUTPUT_RATE)
  const mixer = createMixer(context)
  mixer.room.gain.value = room
  async function render() {
    const buffer = await context.startRendering()
    return [buffer.getChannelData(0), buffer.getChannelData(1)]
  }
  /** Stops the rendering at `time` for `work`. */
  const at = (time: number, work: () => unknown) =>
    void context
      .suspend(time)
      .then(work)
      .then(() => context.resume())
  return { mixer, render, at }
}

/** Plays the first `seconds` of a piece with all its layers, and `effects` together every two seconds. */
async function renderMusic(piece: Piece, seconds: number, effects: EffectName[] = []) {
  const { mixer, render, at } = studio(seconds + TAIL_SECONDS, piece)
  const [player, effectPlayer] = [new Player(piece, mixer.music), new EffectPlayer(mixer.effects)]
  await player.load()
  for (let time = 0; time < seconds; time += SCHEDULE_EVERY_SECONDS) {
    at(time, async () => {
      // A little short of the end, so that rounding cannot let in the next round's first notes.
      player.scheduleUntil(Math.min(time + 2 * SCHEDULE_EVERY_SECONDS, seconds - 0.001))
      if (time % 2 === 0) await Promise.all(effects.map((name) => effectPlayer.play({ name, pan: 0.7 }, piece.key)))
    })
  }
  return render()
}

async function renderLoop(piece: Piece) {
  const seconds = secondsOf(piece)
  return (await renderMusic(piece, seconds)).map((frames) => wrapped(frames, Math.round(seconds * OUTPUT_RATE)))
}

/** −80 dBFS. */
const SILENCE = 1e-4

async function renderEffect(name: EffectName) {
  const { mixer, render } = studio(TAIL_SECONDS, PIECES.home)
  await new EffectPlayer(mixer.effects).play({ name }, PIECES.home.key)
  const channels = await render()
  const end = Math.max(...channels.map((frames) => frames.findLastIndex((value) => Math.abs(value) > SILENCE)))
  return channels.map((frames) => frames.subarray(0, end + 1))
}

const pieceNames = Object.keys(PIECES) as PieceName[]

const RENDERERS = new Map([
  ...pieceNames.map((name) => [`music-${name}`, () => renderLoop(PIECES[name])] as const),
  ...EFFECT_NAMES.map((name) => [`effect-${name}`, () => renderEffect(name)] as const),
  ['pile-up', () => renderMusic(PIECES.boss, PILE_UP_SECONDS, PILE_UP)],
])

export const names = [...RENDERERS.keys()]

const base64Of = (bytes: ArrayBuffer) =>
  new Promise<string>((resolve) => {
    const reader = new FileReader()
    reader.onload = () => resolve((reader.result as string).split(',')[1])
    reader.readAsDataURL(new Blob([bytes]))
  })

/** The measures of one of `names`, and its WAV file in base64 if `withFile`. */
export async function render(name: string, withFile: boolean) {
  const channels = await RENDERERS.get(name)!()
  return {
    name,
    seconds: channels[0].length / OUTPUT_RATE,
    peak: peakOf(channels),
    loudness: loudnessOf(channels),
    seam: name.startsWith('music-') ? seamOf(channels) : undefined,
    file: withFile ? await base64Of(wavOf(channels)) : undefined,
  }
}

export type Rendered = Awaited<ReturnType<typeof render>>
