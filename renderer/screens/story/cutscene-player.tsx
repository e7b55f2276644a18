import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Cutscene } from '../../../shared/stages/cutscenes'
import { FINALE } from '../../../shared/stages/story'
import { describeCutscene } from '../../../shared/wording/story'
import { useApp } from '../../state/use-app'
import { useModule } from '../../state/use-module'
import { useSkip } from './use-skip'

const loadFilm = () => import('./film')

/** The others are played on the map. */
export const fillsPage = (cutscene: Cutscene): boolean => cutscene === 'opening' || cutscene === FINALE

/** Plays a cutscene under one button that covers the page and skips it. The art loads only now. */
export function CutscenePlayer({ cutscene, onEnd }: { cutscene: Cutscene; onEnd: () => void }) {
  const { label, description } = useApp(({ t, usesPad, progress }) => ({
    label: usesPad ? t.story.skipByPad : t.story.skip,
    description: describeCutscene(cutscene, progress, t),
  }))
  const art = useModule(loadFilm)
  useSkip(onEnd)
  const button = useRef<HTMLButtonElement>(null)
  useLayoutEffect(() => button.current!.focus(), [])
  return (
    <div class={fillsPage(cutscene) ? 'cutscene full' : 'cutscene'} data-cutscene={cutscene}>
      {art && <art.Film cutscene={cutscene} onEnd={onEnd} />}
      <button ref={button} class="skip" aria-description={description} autofocus onClick={onEnd} onAuxClick={onEnd}>
        <span>{label}</span>
      </button>
    </div>
  )
}
