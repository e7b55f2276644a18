export const PANELS = [
  'setup',
  'journey',
  'expedition',
  'puzzles',
  'calendar',
  'together',
  'workshop',
  'lab',
  'trophies',
  'players',
  'records',
  'shelf',
  'wardrobe',
  'settings',
  'keys',
  'help',
] as const
export type Panel = (typeof PANELS)[number]
