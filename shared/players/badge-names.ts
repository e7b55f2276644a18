/** The trophy room's shelves, each with its badges from the easiest to the hardest. The names are stored, so they never change. */
export const SHELVES = {
  journey: ['firstStar', 'flawless', 'perfectWorld', 'ending', 'night'],
  puzzles: ['firstPuzzle', 'chapter', 'hardNut', 'perfectChapter', 'allPuzzles'],
  setup: ['longSnake', 'cocktail', 'quicksilver', 'goldMaze', 'fullBoard'],
  calendar: ['dayMedal', 'dayPuzzle', 'timeTraveller', 'doubleDay', 'dayGold'],
  expedition: ['firstLair', 'pair', 'greed', 'homecoming', 'topRank'],
  together: ['round', 'feast', 'team', 'ghost', 'giantSlayer'],
  workshop: ['architect', 'penPal', 'firstLesson', 'ladder', 'graduate'],
  oddities: ['ouroboros', 'southpaw', 'fasting', 'scenicRoute', 'doubleTrouble'],
} as const

export type BadgeName = (typeof SHELVES)[keyof typeof SHELVES][number]

export const BADGE_NAMES: BadgeName[] = Object.values(SHELVES).flat()
