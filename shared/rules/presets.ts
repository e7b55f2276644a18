import { changeSetup, DEFAULT_SETUP, type Setup } from './setup'

const preset = (changes: Partial<Setup>): Setup => changeSetup(DEFAULT_SETUP, changes)

/** Whole setups for those who just want to play. */
export const PRESETS = {
  original: preset({}),
  stroll: preset({ rules: 'wrap', width: 20, height: 20, level: 2, foodCount: 3, twists: ['peaceful'] }),
  explorer: preset({ rules: 'wrap', maze: 'courtyard', twists: ['bonus', 'portals'] }),
  frenzy: preset({ width: 20, height: 20, foodCount: 5, twists: ['bonus', 'growing-walls', 'rush'] }),
  duel: preset({ width: 20, height: 20, foodCount: 3, players: ['human', 'human'] }),
  bots: preset({ foodCount: 5, players: ['human', 'weak', 'medium', 'strong'] }),
}

export type PresetName = keyof typeof PRESETS
