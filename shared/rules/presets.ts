import { chance } from './chance'
import { MAZE_NAMES } from './mazes'
import { RULE_SET_NAMES } from './rule-sets'
import { changeSetup, DEFAULT_SETUP, FOOD_COUNTS, isSameSetup, OFFERED_BOARDS, type Setup } from './setup'
import { CLOCK_TWISTS } from './twists'
import { isValidSetup } from './valid-setup'

const preset = (changes: Partial<Setup>): Setup => changeSetup(DEFAULT_SETUP, changes)

/** Whole setups for those who just want to play. */
export const PRESETS = {
  original: preset({}),
  brisk: preset({ width: 17, height: 15, level: 5 }),
  stroll: preset({ rules: 'wrap', width: 20, height: 20, level: 2, foodCount: 3, twists: ['peaceful'] }),
  explorer: preset({ rules: 'wrap', maze: 'courtyard', twists: ['bonus', 'portals'] }),
  frenzy: preset({ width: 20, height: 20, foodCount: 5, twists: ['bonus', 'growing-walls', 'rush'] }),
}

/** The preset that a setup is, at any speed. */
export const presetOf = (setup: Setup) =>
  (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).find((name) =>
    isSameSetup(PRESETS[name], { ...setup, seed: 0, level: PRESETS[name].level }),
  )

/** What a first match is played on. */
export const DUEL = preset({ width: 20, height: 20, foodCount: 3, players: ['human', 'human'] })

/** Another board, rule set, number of foods and twists, for the same players at the same speed. */
export function shuffled(setup: Setup, seed: number): Setup {
  let draws = 0
  const pick = <Choice>(choices: readonly Choice[]) =>
    choices[Math.floor(chance(seed, 'shuffle', draws++) * choices.length)]
  for (;;) {
    const places = [
      OFFERED_BOARDS.slice(0, -1).map((size) => ({ ...size, maze: null })),
      MAZE_NAMES.map((maze) => ({ maze })),
    ]
    const twists = [pick(CLOCK_TWISTS), pick(CLOCK_TWISTS)]
    const result = changeSetup(setup, {
      ...pick<Partial<Setup>>(pick(places)),
      rules: pick(RULE_SET_NAMES),
      foodCount: pick(FOOD_COUNTS),
      twists: CLOCK_TWISTS.filter((twist) => twists.includes(twist)),
    })
    if (isValidSetup(result)) return result
  }
}
