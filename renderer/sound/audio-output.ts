import type { Preferences } from '../../shared/formats/settings'
import { BEACON_MS, CuePlayer } from './cue-player'
import type { Cues } from '../../shared/controls/cues'
import { EffectPlayer } from './effect-player'
import type { Effect } from './effects'
import type { MusicChoice } from './music-choice'
import { PIECES } from './pieces'
import type { Piece } from './score/notation'
import { createMixer, glide, OUTPUT_RATE } from './synth/mixer'
import { Track } from './track'

/** A running AudioContext costs CPU even when silent, so it is suspended this long after the music or an effect was last wanted. */
const SUSPEND_AFTER_MS = 2000
/** After an effect that is long itself, the room's sound is given this long. */
const ROOM_TAIL_MS = 700
/** The audio threads wake once for each buffer. At half of this they take about a fifth more CPU. */
const BUFFER_SECONDS = 0.02
const MUTE_SECONDS = 0.08
const MUTED_SUSPEND_AFTER_MS = 200
const VOLUME_CHANGE_SECONDS = 0.1
const ROOM_CHANGE_SECONDS = 1
/** Under the guiding sounds the music is 14 dB down. */
const DUCKED = 0.2

type Volumes = Pick<Preferences, 'volume' | 'musicVolume' | 'muted'>

/** Half the slider is 9 dB down, which is heard as about half as loud. */
const gainOf = (percent: number): number => (percent / 100) ** 1.5

/** The one AudioContext, with the music and the effects in it. It runs only while there is something to hear. */
export class AudioOutput {
  private readonly context = new AudioContext({ latencyHint: BUFFER_SECONDS, sampleRate: OUTPUT_RATE })
  private readonly mixer = createMixer(this.context)
  private readonly effects = new EffectPlayer(this.mixer.effects)
  private readonly cuePlayer = new CuePlayer(this.mixer.effects)
  private cues?: Cues
  private track?: Track
  private isMusicPlaying = false
  /** What was last asked of the context, whose own `state` follows later. */
  private isRunning = true
  private suspendTimer?: number
  /** On the clock of `performance.now`. */
  private suspendAt = 0

  constructor(
    private piece: Piece,
    private volumes: Volumes,
  ) {
    this.mixer.music.gain.value = gainOf(volumes.musicVolume)
    this.mixer.effects.gain.value = gainOf(volumes.volume)
    this.mixer.room.gain.value = piece.room
    this.keepRunningFor(SUSPEND_AFTER_MS)
  }

  setVolumes(volumes: Volumes): void {
    if (volumes === this.volumes) return
    this.volumes = volumes
    this.followMusicVolume()
    glide(this.mixer.effects, gainOf(volumes.volume), VOLUME_CHANGE_SECONDS)
    glide(this.mixer.master, volumes.muted ? 0 : 1, MUTE_SECONDS)
    if (volumes.muted) this.keepRunningFor(0)
  }

  /** A change of piece is a cross-fade. */
  setMusic({ piece: name, layer, isPlaying }: MusicChoice): void {
    if (PIECES[name] !== this.piece) {
      this.piece = PIECES[name]
      this.track?.dispose()
      this.track = undefined
      glide(this.mixer.room, this.piece.room, ROOM_CHANGE_SECONDS)
    }
    if (isPlaying) (this.track ??= new Track(this.piece, this.mixer.music)).play(layer)
    else this.track?.stop()
    if (isPlaying === this.isMusicPlaying) return
    this.isMusicPlaying = isPlaying
    this.keepRunningFor(SUSPEND_AFTER_MS)
  }

  /** Undefined ends them. */
  setCues(cues: Cues | undefined): void {
    const before = this.cues
    this.cues = cues
    if (!cues !== !before) this.followMusicVolume()
    if (cues && cues.step !== before?.step) this.keepRunningFor(BEACON_MS + ROOM_TAIL_MS)
    this.cuePlayer.follow(cues)
  }

  async play(effect: Effect): Promise<void> {
    this.keepRunningFor(SUSPEND_AFTER_MS)
    const seconds = await this.effects.play(effect, this.piece.key)
    this.keepRunningFor(1000 * seconds + ROOM_TAIL_MS)
  }

  private followMusicVolume(): void {
    glide(this.mixer.music, gainOf(this.volumes.musicVolume) * (this.cues ? DUCKED : 1), VOLUME_CHANGE_SECONDS)
  }

  /** Runs the context while the music plays, and otherwise for `ms` at least. Muted, it runs only until its sound has faded. */
  private keepRunningFor(ms: number): void {
    const now = performance.now()
    const { muted } = this.volumes
    this.suspendAt = muted ? now + MUTED_SUSPEND_AFTER_MS : Math.max(this.suspendAt, now + ms)
    if (!muted) this.setRunning(true)
    clearTimeout(this.suspendTimer)
    if (!this.isMusicPlaying) this.suspendTimer = setTimeout(() => this.setRunning(false), this.suspendAt - now)
  }

  private setRunning(isRunning: boolean): void {
    if (isRunning !== this.isRunning) void (isRunning ? this.context.resume() : this.context.suspend())
    this.isRunning = isRunning
  }
}
