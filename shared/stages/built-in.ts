import { en, type Messages } from '../messages/en'
import type { Scenery, Stage } from '../rules/stage-format/stage'
import { CHAPTER_NAMES, CHAPTERS, type ChapterName } from './chapters'
import type { Design } from './design'
import { orderOf } from './endless/grades'
import { cavern } from './worlds/cavern'
import { farm } from './worlds/farm'
import { glacier } from './worlds/glacier'
import { marsh } from './worlds/marsh'
import { orchard } from './worlds/orchard'
import { shore } from './worlds/shore'
import { sky } from './worlds/sky'

/** The worlds up to the Journey's ending. */
export const MAIN_WORLDS = [orchard, shore, farm, glacier, cavern, sky]
export const WORLDS = [...MAIN_WORLDS, marsh]

export type BuiltInId = keyof Messages['stageNames']

function named(key: string, design: Design, scenery: Scenery): [BuiltInId, Stage] {
  const id = key as BuiltInId
  return [id, { ...design, name: en.stageNames[id], scenery }]
}

const journey = WORLDS.flatMap(({ designs, scenery }, world) =>
  designs.map((design, index) => named(`${world + 1}-${index + 1}`, design, scenery)),
)
const puzzles = Object.values(CHAPTERS).flatMap(({ designs, scenery }) =>
  Object.entries(designs).map(([id, design]) => named(id, design, scenery)),
)

export const JOURNEY_IDS = journey.map(([id]) => id)
/** The stage whose clear ends the story, and opens the seventh world. */
export const ENDING_ID: BuiltInId = '6-8'
export const PUZZLE_IDS = puzzles.map(([id]) => id)
export const BUILT_IN: ReadonlyMap<string, Stage> = new Map([...journey, ...puzzles])

export const puzzlesOf = (chapter: ChapterName) => Object.keys(CHAPTERS[chapter].designs) as BuiltInId[]

export const chapterOf = (id: string): ChapterName | undefined =>
  CHAPTER_NAMES.find((chapter) => id in CHAPTERS[chapter].designs)

/** The panel that lists the stage with that id. */
export function listOfStage(id: string): 'journey' | 'puzzles' | 'calendar' | 'workshop' {
  if (BUILT_IN.has(id)) return chapterOf(id) ? 'puzzles' : 'journey'
  const order = orderOf(id)
  return order ? (order.date ? 'calendar' : 'puzzles') : 'workshop'
}

/** The index of a stage's world, from 0. */
export const worldOf = (id: BuiltInId): number => parseInt(id) - 1

const IDS_BY_NAME = new Map([...journey, ...puzzles].map(([id, { name }]) => [name, id]))

/** A stage carries its English name, so that it means the same in every file. */
export function nameOfStage({ name, rows }: Stage, t: Messages): string {
  const id = IDS_BY_NAME.get(name)
  return id && BUILT_IN.get(id)!.rows.join() === rows.join() ? t.stageNames[id] : name.trim() || t.workshop.untitled
}
