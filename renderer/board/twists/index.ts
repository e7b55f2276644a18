import type { TwistName } from '../../../shared/rules/twists'
import * as all from './all'
import type { Look } from './look'
import { plain } from './plain'

const LOOKS: Partial<Record<TwistName, Look>> = all

export const lookOf = (twist: TwistName): Look => ({ ...plain, ...LOOKS[twist] })
