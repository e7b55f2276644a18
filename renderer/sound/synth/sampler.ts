import { inBackground } from './background'
import { INSTRUMENTS, type DrumName, type InstrumentName } from './instruments'
import { frameCountOf, ONSET_SECONDS, SAMPLE_RATE, synthesisSteps } from './synthesis'

export interface Note {
  instrument: InstrumentName | DrumName
  /** A MIDI note number. */
  pitch: number
  /** In seconds, from the start of whatever it is a part of. */
  time: number
  seconds: number
  /** A factor of amplitude. */
  level: number
}

/** An instrument has a sample for each A, and a note plays the nearest, faster or slower. This counts octaves from 440 Hz. */
const octaveOf = ({ pitch }: Note): number => Math.round((pitch - 69) / 12)

const sampleNameOf = (note: Note): string => `${note.instrument} ${octaveOf(note)}`

/** A release has fallen by 52 dB after so many time constants, and the note is stopped. */
const RELEASE_CONSTANTS = 6

/** When the last of `notes` has died away. */
export const endOf = (notes: Note[]): number =>
  Math.max(...notes.map(({ time, seconds, instrument }) => time + seconds + INSTRUMENTS[instrument].release))

function makeSample(note: Note) {
  const instrument = INSTRUMENTS[note.instrument]
  const buffer = new AudioBuffer({ length: frameCountOf(instrument), sampleRate: SAMPLE_RATE })
  async function fill(): Promise<void> {
    for (const step of synthesisSteps(buffer.getChannelData(0), instrument, 440 * 2 ** octaveOf(note)))
      await inBackground(step)
  }
  return { buffer, made: fill() }
}

/** Kept for good and shared by every piece and effect. Dropping a piece's samples would cost more, as they are collected late. */
const samples = new Map<string, ReturnType<typeof makeSample>>()

/** Synthesises the samples that `notes` need, in the background. */
export async function loadSamples(notes: Note[]): Promise<void> {
  for (const note of notes) {
    const name = sampleNameOf(note)
    if (!samples.has(name)) samples.set(name, makeSample(note))
    await samples.get(name)!.made
  }
}

/** Plays notes whose samples are loaded. */
export class Sampler {
  /** The notes that have been scheduled and have not ended. */
  private readonly sources = new Set<AudioBufferSourceNode>()

  /** Plays a note into `output`. Its `time` counts from `origin`, on the context's clock. Resolves when it has ended. */
  async play(note: Note, output: AudioNode, origin: number): Promise<void> {
    const { release, seconds: struckSeconds } = INSTRUMENTS[note.instrument]
    const source = new AudioBufferSourceNode(output.context, {
      buffer: samples.get(sampleNameOf(note))!.buffer,
      playbackRate: 2 ** ((note.pitch - 69) / 12 - octaveOf(note)),
      loop: !struckSeconds,
      loopStart: ONSET_SECONDS,
      loopEnd: frameCountOf(INSTRUMENTS[note.instrument]) / SAMPLE_RATE,
    })
    const envelope = new GainNode(output.context, { gain: note.level })
    const end = origin + note.time + note.seconds
    envelope.gain.setTargetAtTime(0, end, release / RELEASE_CONSTANTS)
    source.connect(envelope).connect(output)
    source.start(origin + note.time)
    source.stop(end + release)
    this.sources.add(source)
    await new Promise((resolve) => (source.onended = resolve))
    this.sources.delete(source)
    envelope.disconnect()
  }

  /** Cuts off every note, so that none is left to sound when a suspended context is resumed. */
  silence(): void {
    for (const source of this.sources) source.stop()
  }
}
