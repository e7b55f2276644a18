// Gravity, with crates, gates and portals. The comment above each puzzle gives the insight that solves it.
import { puzzle, type Chapter } from '../design'

export const heights: Chapter = {
  scenery: 'cavern',
  designs: {},
}
