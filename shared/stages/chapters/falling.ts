// Gravity, with food and thorns. The comment above each puzzle gives the insight that solves it.
import { puzzle, type Chapter } from '../design'

export const falling: Chapter = {
  scenery: 'orchard',
  designs: {},
}
