import { useReducer, useRef, useState } from 'preact/hooks'
import type { Stage } from '../../../../shared/rules/stage-format/stage'
import { editionOf } from '../../../../shared/stages/progress'
import { send } from '../../../state/bridge'

interface Edits {
  versions: Stage[]
  at: number
}

/** Undo histories by stage id. They outlive the editor, so that undo still works after trying a stage. */
const histories = new Map<string, Edits>()

/** The stage that is being edited, with undo and redo. Every version goes to the main process, which saves it. */
export function useHistory(id: string, stored: Stage) {
  const [, render] = useReducer<number, void>((count) => count + 1, 0)
  const [edits] = useState(() => {
    const known = histories.get(id)
    const isCurrent = known && editionOf(known.versions[known.at]) === editionOf(stored)
    return histories.set(id, isCurrent ? known : { versions: [stored], at: 0 }).get(id)!
  })
  // The name is no part of the history: it may have been changed in the list.
  const name = useRef(stored.name)
  const present = (): Stage => edits.versions[edits.at]

  function goTo(at: number): void {
    if (!(at in edits.versions)) return
    edits.at = at
    send({ type: 'changeStage', id, stage: { ...present(), name: name.current } })
    render()
  }

  return {
    present,
    canUndo: edits.at > 0,
    canRedo: edits.at < edits.versions.length - 1,
    undo: () => goTo(edits.at - 1),
    redo: () => goTo(edits.at + 1),
    /** With `isSameStroke`, `stage` replaces the present version instead of adding an undo step. */
    change(this: void, stage: Stage, isSameStroke = false): void {
      if (stage === present()) return
      edits.versions.splice(edits.at + Number(!isSameStroke), Infinity, stage)
      goTo(edits.versions.length - 1)
    },
    rename(this: void, next: string): void {
      name.current = next
      goTo(edits.at)
    },
  }
}
