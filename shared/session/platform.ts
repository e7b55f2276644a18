import type { Notice } from '../contract/notice'
import type { Refusal } from '../formats/replay'
import type { Sandbox } from '../lab/sandbox'
import type { Messages } from '../messages/en'
import type { Recording } from '../play/recording'
import type { Trophies } from '../players/trophies'
import type { Entry, Records } from '../records/records'
import type { Job } from '../rules/job'
import type { InputOf, OutputOf, ThreadJob } from '../stages/thread-jobs'

/** A job that is under way on another thread. One that is stopped, or that runs out of time or memory, gives undefined. */
export interface Task<Result> {
  result: Promise<Result | undefined>
  stop(): void
}

/** All that the model needs from beyond itself: chance, the calendar, the disk and the player's attention. */
export interface Platform {
  freshSeed: () => number
  freshId: () => string
  /** The time of day, in ms since 1970. */
  time: () => number
  /** As YYYY-MM-DD. */
  today: () => string
  /** The steady clock that commands and ticks are timed on, in ms. */
  now(): number
  /** Runs a job without holding anything up. `onPause` is told how far it is, each time that it has to wait. */
  work<Result>(job: Job<Result>, onPause: (share: number) => void): Promise<Result>
  /** Runs one of `THREAD_JOBS` on another thread, within a limit of memory, and of time if one is given. */
  onThread<Name extends ThreadJob>(job: Name, input: InputOf<Name>, mostMs?: number): Task<OutputOf<Name>>
  createSandbox: () => Sandbox
  /** Reads a bot's file, and again whenever it changes. Returns the function that ends this. */
  followFile(path: string, onRead: (content: string | Refusal) => void): () => void
  keepReplay(entry: Entry, recording: Recording): void
  readReplay(id: string): Promise<Recording | Refusal>
  /** The records that were last cleared. */
  readCleared(): Records | undefined
  /** The best try at a stage, under that try's id. */
  keepTry(stage: string, id: string, recording: Recording): void
  readTry(id: string): Promise<Recording | Refusal>
  /** The player has asked for a snake that takes one step for each press. */
  wantsWaiting: () => boolean
  /** What seats know this player by. */
  ownTag(): string | undefined
  /** Does nothing if no other player in the house has that tag. */
  changeTrophiesOf(tag: string, change: (trophies: Trophies) => Trophies): void
  /** A game in another player's records, or a best try of theirs. */
  readGameOf(player: string, id: string): Promise<Recording | Refusal>
  /** Undefined for whoever is playing. */
  nameOfOther(player: string): string | undefined
  openBackup(file: string, text: string): void
  messages(): Messages
  /** Undefined if the text is too long for a share code. */
  toCode(text: string): string | undefined
  fromCode(pasted: string): string | Refusal
  readClipboard(): Promise<string>
  writeClipboard(text: string): Promise<void>
  tell(notice: Notice): void
  /** Work that took a while has changed the view. */
  onChange(): void
  /** A game or a round has been played to its end. */
  onOver(): void
}
