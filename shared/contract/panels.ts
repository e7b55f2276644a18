import { BUILT_IN } from '../stages/built-in'

export const PANELS = [
  'setup',
  'journey',
  'puzzles',
  'calendar',
  'together',
  'workshop',
  'records',
  'shelf',
  'wardrobe',
  'settings',
  'keys',
  'help',
] as const
export type Panel = (typeof PANELS)[number]

/** The one that lists the stage with that id. */
export const panelOfStage = (id: string) =>
  !BUILT_IN.has(id) ? 'workshop' : id.startsWith('p-') ? 'puzzles' : 'journey'
