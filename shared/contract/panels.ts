export const PANELS = [
  'setup',
  'journey',
  'puzzles',
  'together',
  'records',
  'shelf',
  'wardrobe',
  'settings',
  'keys',
  'help',
] as const
export type Panel = (typeof PANELS)[number]

/** The one that lists the stage with that id. */
export const panelOfStage = (id: string) => (id.startsWith('p-') ? 'puzzles' : 'journey')
