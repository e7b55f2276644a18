import * as v from 'valibot'
import { CountSchema, DateSchema, IdSchema, LevelSchema, NameSchema, RankSchema, SetupShape } from '../formats/fields'
import { MOST_DRAFT_LENGTH } from '../formats/limits'
import { PreferencesShape } from '../formats/settings'
import { DraftSchema } from '../formats/stage'
import { LAB_BOARD_NAMES } from '../lab/boards'
import { REPLAY_SPEEDS } from '../play/replay-player'
import { DIRECTIONS } from '../rules/board'
import { MAZE_NAMES } from '../rules/mazes'
import { CUTSCENES } from '../stages/cutscenes'
import { GRADES } from '../stages/endless/grades'
import { PANELS } from './panels'

const command = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.strictObject({ type: v.literal(type), ...fields })

/** Some of an object's fields. One given as `undefined` counts as left out. */
const someOf = <Fields extends v.ObjectEntries>(shape: v.StrictObjectSchema<Fields, undefined>) =>
  v.pipe(
    v.unknown(),
    v.check((fields) => !Array.isArray(fields)),
    v.partial(shape),
    v.transform(
      (fields) =>
        Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as typeof fields,
    ),
  )

/** In a puzzle, a slide over ice or arrows is made, or taken back, as a whole. */
const isWhole = v.optional(v.boolean())

const PLAY_COMMANDS = [
  /** With `toward`, the snake turns once more by itself, when it is in line with that cell. */
  command('steer', {
    direction: v.picklist(DIRECTIONS),
    player: CountSchema,
    toward: v.optional(CountSchema),
    isWhole,
  }),
  /** To the snake's own left or right, or straight on, which starts or resumes. */
  command('turn', { by: v.picklist([-1, 0, 1]), player: CountSchema, isWhole }),
  /** Where one press is one step, for a direction's key that is held: one more step, unless there is a choice to make first. */
  command('walkOn', { direction: v.picklist(DIRECTIONS) }),
  command('goHome', {}),
  command('togglePause', {}),
  command('pause', {}),
  command('changeSpeed', { by: v.picklist([-1, 1]) }),
  command('setLevel', { level: LevelSchema }),
  command('newGame', { setup: v.optional(someOf(SetupShape)) }),
  command('playAgain', {}),
  /** As `newGame` with no changes, except in the daily game, where it is that game's next attempt. */
  command('nextGame', {}),
  /** Today's, unless it is given an earlier date. */
  command('playDaily', { date: v.optional(DateSchema) }),
  /** At the first rank and on a fresh seed, unless it is given others. */
  command('playExpedition', { seed: v.optional(v.pipe(v.number(), v.safeInteger())), rank: v.optional(RankSchema) }),
  /** Takes that member of an expedition's offer. */
  command('choose', { index: CountSchema }),
  command('clearRecords', {}),
  command('restoreRecords', {}),
  /** From the page, once the trophy room has shown the new badges. */
  command('seeBadges', {}),
  command('toggleAutopilot', {}),
  command('toggleFastForward', {}),
  command('showPanel', { panel: v.optional(v.picklist(PANELS)) }),
  command('seek', { to: v.union([CountSchema, v.literal('ending')]) }),
  command('setReplaySpeed', { speed: v.picklist(REPLAY_SPEEDS) }),
  command('closeReplay', {}),
  /** With `isHeld`, for a key that repeats, it stops at a puzzle's start and does not undo a restart. */
  command('rewind', { isHeld: v.optional(v.boolean()), isWhole }),
]

/** The commands that load something stored. Where `id` is left out, they mean the game or replay on show, or the game left last. */
const LOADER_COMMANDS = [
  /** With `player`, the game of that id is another player's. */
  command('watch', { id: v.optional(IdSchema), player: v.optional(IdSchema), ending: v.optional(v.boolean()) }),
  command('race', { id: v.optional(IdSchema), player: v.optional(IdSchema) }),
  command('continueGame', { id: v.optional(IdSchema) }),
  /** Takes a game off the shelf for good. */
  command('discardGame', { id: IdSchema }),
  command('cancelLoading', {}),
]

const STAGE_COMMANDS = [
  /** Whether or not the map has opened it. It takes up the stage's kept try, if there is one. */
  command('playStage', { id: IdSchema }),
  /** An endless puzzle. Without a seed, the unfinished one of that grade, or else a new one. */
  command('playPuzzle', { grade: v.picklist(GRADES), seed: v.optional(v.pipe(v.number(), v.safeInteger())) }),
  /** Today's, unless it is given an earlier date. */
  command('playDailyPuzzle', { date: v.optional(DateSchema) }),
  /** The stage that the open list shows. `race` and `copyCode` then mean that one. */
  command('chooseStage', { id: v.optional(IdSchema) }),
  /** From a world's last stage it leads to the map, if a cutscene is due there. */
  command('nextStage', {}),
  /** From the page, once a cutscene has been watched or skipped. */
  command('finishCutscene', { cutscene: v.picklist(CUTSCENES) }),
  command('hint', {}),
]

const WORKSHOP_COMMANDS = [
  /** From nothing, unless it is given a maze or a stage's id. */
  command('newStage', { maze: v.optional(v.picklist(MAZE_NAMES)), copyOf: v.optional(IdSchema) }),
  /** Without an id, it goes back to the list. */
  command('editStage', { id: v.optional(IdSchema) }),
  command('changeStage', { id: IdSchema, stage: DraftSchema }),
  command('renameStage', { id: IdSchema, name: NameSchema }),
  /** Puts it in the bin. */
  command('deleteStage', { id: IdSchema }),
  /** Without an id, the stage that was deleted last. */
  command('restoreStage', { id: v.optional(IdSchema) }),
  command('emptyBin', {}),
  command('toggleEditing', {}),
  command('toggleSolving', {}),
]

/** The source's limit is checked where it is run, so that a draft that is too large is still kept. */
const SourceSchema = v.pipe(v.string(), v.maxLength(MOST_DRAFT_LENGTH))

/** `id` is a bot's. A lesson's bot, `lesson-<name>`, is made by its first `changeBot`. */
const LAB_COMMANDS = [
  /** Opens it too. */
  command('newBot', { source: SourceSchema, name: v.optional(NameSchema) }),
  /** Without an id, it goes back to the lists. */
  command('openBot', { id: v.optional(IdSchema) }),
  /** With `player`, the bot is theirs, even if another has taken their place since the key was pressed. */
  command('changeBot', { id: IdSchema, source: SourceSchema, player: v.optional(IdSchema) }),
  /** Puts a copy of a lesson's bot in the bin, under that name. */
  command('binLessonCode', { id: IdSchema, name: NameSchema }),
  command('renameBot', { id: IdSchema, name: NameSchema }),
  /** Puts it in the bin. */
  command('deleteBot', { id: IdSchema }),
  command('restoreBot', { id: IdSchema }),
  command('emptyBotBin', {}),
  /** A lesson's bot is checked. Any other plays one game: on Classic 20×20 and a fresh seed, unless it is given others. */
  command('runBot', { id: IdSchema, board: v.optional(v.picklist(LAB_BOARD_NAMES)), seed: v.optional(CountSchema) }),
  command('runLadder', { id: IdSchema }),
  command('stopBot', {}),
  /** Shows the latest run as a replay, from where it can be saved. */
  command('watchBotGame', {}),
  /** The bot no longer follows its file, and can be changed in the Lab. */
  command('unlinkBot', { id: IdSchema }),
]

const SHARING_COMMANDS = [
  /** `id` is a stage's or a bot's. Without one, it copies whatever is on show. */
  command('copyCode', { id: v.optional(IdSchema) }),
  command('openCode', { text: v.string() }),
  command('pasteCode', {}),
  /** Of that date's daily game, or of its puzzle. */
  command('copyResult', { date: DateSchema, ofPuzzle: v.optional(v.boolean()) }),
  command('openDropped', {
    name: v.string(),
    content: v.union([v.string(), v.strictObject({ flaw: v.picklist(['tooLarge', 'largeBackup', 'unreadable']) })]),
  }),
  command('meetAuthor', { id: IdSchema }),
]

const PROFILE_COMMANDS = [
  command('changeSettings', { settings: someOf(PreferencesShape) }),
  command('toggleMute', {}),
  command('toggleRoute', {}),
  command('dismissNotices', {}),
]

/** `id` is a player's. */
const PLAYER_COMMANDS = [
  /** Switches to the new player too. */
  command('addPlayer', { name: NameSchema }),
  command('switchPlayer', { id: IdSchema }),
  command('nextPlayer', {}),
  command('renamePlayer', { id: IdSchema, name: NameSchema }),
  /** Puts the player in the bin, unless nobody would be left. */
  command('removePlayer', { id: IdSchema }),
  command('restorePlayer', { id: IdSchema }),
  command('emptyPlayerBin', {}),
  /** Puts one of My Stages, with its winning run, among those of every other player. */
  command('giveStage', { stage: IdSchema }),
  /** Asks for a file. Without an id, of whoever is playing. */
  command('saveBackup', { id: v.optional(IdSchema) }),
]

/** All that keys, gamepads, buttons, the menu and `window.snake` can ask for. */
export const CommandSchema = v.variant('type', [
  ...PLAY_COMMANDS,
  ...LOADER_COMMANDS,
  ...STAGE_COMMANDS,
  ...WORKSHOP_COMMANDS,
  ...LAB_COMMANDS,
  ...SHARING_COMMANDS,
  ...PROFILE_COMMANDS,
  ...PLAYER_COMMANDS,
  command('saveStage', { id: IdSchema }),
  command('saveBotFile', { id: IdSchema }),
  /** Asks for a file, and opens a bot that follows it. */
  command('openBotFile', {}),
  command('saveReplay', {}),
  command('openReplay', {}),
  command('closeDialog', {}),
  /** From the page, once its first board is on the screen. */
  command('finishLoading', {}),
])

export type Command = v.InferOutput<typeof CommandSchema>
export type PlayCommand = v.InferOutput<(typeof PLAY_COMMANDS)[number]>
export type LoaderCommand = v.InferOutput<(typeof LOADER_COMMANDS)[number]>
export type StageCommand = v.InferOutput<(typeof STAGE_COMMANDS)[number]>
export type WorkshopCommand = v.InferOutput<(typeof WORKSHOP_COMMANDS)[number]>
export type LabCommand = v.InferOutput<(typeof LAB_COMMANDS)[number]>
export type SharingCommand = v.InferOutput<(typeof SHARING_COMMANDS)[number]>
export type PlayerCommand = v.InferOutput<(typeof PLAYER_COMMANDS)[number]>
export type ProfileCommand = v.InferOutput<(typeof PROFILE_COMMANDS)[number]>

/** A function for each of some commands, so that the compiler sees that none is left without. */
export type Handlers<Some extends Command> = {
  [Type in Some['type']]: (command: Extract<Some, { type: Type }>, now: number) => void
}

export function dispatch<Some extends Command>(handlers: Handlers<Some>, command: Some, now: number): void {
  const handle = handlers[command.type as Some['type']] as (command: Some, now: number) => void
  handle(command, now)
}
