import { LAB_MESSAGES } from '../../../shared/messages/lab'
import type { LabMessages } from '../../../shared/messages/lab/en'
import { LESSON_TEXTS } from '../../../shared/messages/lessons'
import { useApp } from '../../state/use-app'

export const useLabMessages = (): LabMessages => useApp(({ language }) => LAB_MESSAGES[language])

export const useLessonTexts = () => useApp(({ language }) => LESSON_TEXTS[language])
