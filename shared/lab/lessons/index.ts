import type { LessonId } from '../bot'
import { alive } from './alive'
import { border } from './border'
import { medium, strong } from './duels'
import { fill } from './fill'
import { food } from './food'
import type { Lesson } from './lesson'
import { maze } from './maze'
import { room } from './room'

export const LESSONS: Record<LessonId, Lesson> = { border, food, alive, maze, room, fill, medium, strong }
