// A player's bot, as it is stored.

export const LESSON_IDS = ['border', 'food', 'alive', 'maze', 'room', 'fill', 'medium', 'strong'] as const
export type LessonId = (typeof LESSON_IDS)[number]

/** The id of the bot that holds a player's work on a lesson. */
export const botIdOf = (lesson: LessonId): string => `lesson-${lesson}`
export const lessonOf = (botId: string): LessonId | undefined => LESSON_IDS.find((lesson) => botIdOf(lesson) === botId)

/** How one bot fared against one rival. */
export interface LadderRow {
  /** `weak`, `medium`, `strong`, or the id of another of the player's bots. */
  rival: string
  /** That bot's name at the time. */
  name?: string
  wins: number
  draws: number
  losses: number
  /** The seed of the first game that it lost, which can be played again and stepped through. */
  lostSeed?: number
}

export interface Bot {
  id: string
  /** Empty for a lesson's, which goes by the lesson's name. */
  name: string
  source: string
  /** In ms since 1970. */
  changedAt: number
  /** It is in the bin, and can be restored. */
  isDeleted?: boolean
  /** It came from someone else, and the player has yet to ask for it to be run. */
  isUntried?: boolean
  /** The path of the file that it follows. Its source is then what that file held last, and cannot be changed in the Lab. */
  file?: string
  /** A lesson's: its check has been passed, at some time. */
  hasPassed?: boolean
  /** Its latest ladder. `isOld`: its source has changed since. */
  ladder?: { rows: LadderRow[]; isOld?: boolean }
}

/** The bots that may take a seat, in Together or against another on its ladder. A received one must first have been run by itself. */
export const rivalsAmong = (bots: readonly Bot[]): Bot[] =>
  bots.filter(({ id, isDeleted, isUntried }) => !isDeleted && !isUntried && !lessonOf(id))
