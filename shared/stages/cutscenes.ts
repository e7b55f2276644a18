import { SCENERIES } from '../rules/stage-format/stage'

/** In the story's order. After the opening, each is named after the world that it closes. */
export const CUTSCENES = ['opening', ...SCENERIES] as const
export type Cutscene = (typeof CUTSCENES)[number]
