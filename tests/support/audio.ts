import { expect, type Page } from '@playwright/test'

/** Listens in on the page's audio, from before its first input. It gives the context's state, its output, and the notes that it starts. */
export async function listenTo(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const heard = {
      contexts: [] as AudioContext[],
      output: undefined as AnalyserNode | undefined,
      /** The sample and the rate of each note. */
      notes: [] as string[],
      pans: [] as number[],
      /** The wave, the pitch and the time of each plain tone. */
      tones: [] as { type: string; pitch: number; at: number }[],
    }
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options)
        heard.contexts.push(this)
      }
    }
    // The limiter is the last node before the destination.
    window.WaveShaperNode = class extends WaveShaperNode {
      constructor(context, options) {
        super(context, options)
        heard.output = this.connect(new AnalyserNode(context, { fftSize: 8192 })) as AnalyserNode
      }
    }
    window.StereoPannerNode = class extends StereoPannerNode {
      constructor(context, options) {
        super(context, options)
        heard.pans.push(this.pan.value)
      }
    }
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      override start(when) {
        heard.notes.push(`${this.buffer!.length} frames at ${this.playbackRate.value}`)
        super.start(when)
      }
    }
    window.OscillatorNode = class extends OscillatorNode {
      override start(at) {
        heard.tones.push({ type: this.type, pitch: this.frequency.value, at })
        super.start(at)
      }
    }
    return heard
  })
  // The sound's code comes after the first board, and misses any input before that.
  await page.waitForFunction(() => performance.getEntriesByName('sound ready').length > 0)

  /** The peak of the last fifth of a second, from 0 to 1. */
  const level = () =>
    heard.evaluate(({ output }) => {
      const frames = new Float32Array(output?.fftSize ?? 1)
      output?.getFloatTimeDomainData(frames)
      return Math.max(...frames.map(Math.abs))
    })
  const states = () => heard.evaluate(({ contexts }) => contexts.map(({ state }) => state))
  const runs = () => expect.poll(states, { intervals: [50] }).toEqual(['running'])
  return {
    states,
    runs,
    level,
    /** Each of these gives what has come since it was last called. */
    takeNotes: () => heard.evaluate(({ notes }) => notes.splice(0)),
    takeTones: () => heard.evaluate(({ tones }) => tones.splice(0)),
    takePans: () => heard.evaluate(({ pans }) => pans.splice(0)),
    /** Waits until the context's own clock has gone on by so much. */
    async runsFor(seconds: number) {
      const clock = () => heard.evaluate(({ contexts }) => contexts[0].currentTime)
      await expect.poll(clock, { intervals: [50] }).toBeGreaterThan((await clock()) + seconds)
    },
    async sounds() {
      await runs()
      await expect.poll(level, { intervals: [50] }).toBeGreaterThan(0.02)
    },
    suspends: () => expect.poll(states, { intervals: [50] }).toEqual(['suspended']),
  }
}
