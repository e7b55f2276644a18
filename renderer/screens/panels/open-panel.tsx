import type { FunctionComponent } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Panel } from '../../../shared/contract/panels'
import { cardCommand, leavePanelCommand } from '../../input/key-commands'
import { keepFocusIn } from '../../input/spatial-focus'
import { send } from '../../state/bridge'
import { useApp, useMessages, useStore } from '../../state/use-app'
import { BadgeToast } from '../../widgets/badge-toast'
import { Button, CommandIcon } from '../../widgets/buttons'
import { NoticeCard } from '../../widgets/notice-card'

/** Panels load when they are first opened, so that none slows the launch. */
const LOADERS: Record<Panel, () => Promise<FunctionComponent>> = {
  setup: async () => (await import('./new-game/new-game')).NewGamePanel,
  journey: async () => (await import('./journey/journey')).JourneyPanel,
  expedition: async () => (await import('./expedition')).ExpeditionPanel,
  puzzles: async () => (await import('./puzzles/puzzles')).PuzzlesPanel,
  together: async () => (await import('./new-game/new-game')).TogetherPanel,
  workshop: async () => (await import('./workshop/workshop')).WorkshopPanel,
  lab: async () => (await import('../lab/lab')).LabPanel,
  calendar: async () => (await import('./calendar')).CalendarPanel,
  trophies: async () => (await import('./trophies')).TrophiesPanel,
  players: async () => (await import('./players')).PlayersPanel,
  records: async () => (await import('./records/records')).RecordsPanel,
  shelf: async () => (await import('./shelf')).ShelfPanel,
  wardrobe: async () => (await import('./wardrobe')).WardrobePanel,
  settings: async () => (await import('./settings')).SettingsPanel,
  keys: async () => (await import('./keys')).KeysPanel,
  access: async () => (await import('./access/access')).AccessPanel,
  help: async () => (await import('./help')).HelpPanel,
}

/** The panels of the player's own corner, each of which leads to the others. */
const CORNER = ['trophies', 'records', 'wardrobe', 'players'] as const

export function OpenPanel() {
  const wanted = useApp(({ view }) => view.panel ?? view.panelBehind)
  const player = useApp(({ player }) => player)
  const [loaded, setLoaded] = useState<{ panel: Panel; Contents: FunctionComponent }>()
  useLayoutEffect(() => {
    let isWanted = true
    if (wanted) void LOADERS[wanted]().then((Contents) => isWanted && setLoaded({ panel: wanted, Contents }))
    else setLoaded(undefined)
    return () => void (isWanted = false)
  }, [wanted])
  // One panel stays until the next has loaded, so that the board does not flash between them.
  return wanted && loaded && <PanelDialog key={`${loaded.panel} ${player}`} {...loaded} />
}

/** A modal dialog, so that the focus cannot leave it. Its bar comes last in the order of Tab. */
function PanelDialog({ panel, Contents }: { panel: Panel; Contents: FunctionComponent }) {
  const t = useMessages()
  const hasCard = useApp((state) => cardCommand(state) !== undefined)
  const isEditing = useApp(({ view, lab }) =>
    panel === 'lab' ? lab.openId !== undefined : panel === 'workshop' && view.editing !== undefined,
  )
  const owner = useApp(({ players, player }) =>
    players.length > 1 && panel !== 'players' && CORNER.some((name) => name === panel)
      ? players.find(({ id }) => id === player)?.name
      : undefined,
  )
  const store = useStore()
  const close = () => send(leavePanelCommand(store.getState()))
  const isHomeward = useApp((state) => !isEditing && (state.view.isHome || leavePanelCommand(state).type === 'goHome'))
  const label = isEditing && panel === 'workshop' ? t.workshop.myStages : isHomeward ? t.actions.home : t.back
  const dialog = useRef<HTMLDialogElement>(null)
  // During a replay the dialog is closed but stays mounted, so that it comes back as it was.
  const isOnShow = useApp(({ view }) => view.panel !== undefined)
  const focused = useRef<Element | null>(null)
  useLayoutEffect(() => {
    const { current } = dialog
    if (!isOnShow) {
      focused.current = document.activeElement
      return current!.close()
    }
    current!.showModal()
    ;(focused.current as HTMLElement | null)?.focus()
  }, [isOnShow])
  useLayoutEffect(() => keepFocusIn(dialog.current!), [])
  // Switching between the list and the editor removes the focused element, so focus is set again.
  useLayoutEffect(() => dialog.current!.querySelector<HTMLElement>('[autofocus]')?.focus(), [isEditing])
  return (
    <dialog ref={dialog} class={`panel ${panel}`} aria-labelledby="panel-title" onCancel={close}>
      {/* A modal dialog hides the page's role from a screen reader, which would then keep the arrows for reading. */}
      <div class="page" role="application" aria-labelledby="panel-title">
        <div class="sheet">
          <Contents />
          {isOnShow && <NoticeCard />}
          {isOnShow && <BadgeToast />}
        </div>
        <div class="panel-bar">
          <Button
            icon={isHomeward ? 'home' : 'stepBack'}
            label={label}
            keys={hasCard ? undefined : 'Escape'}
            onClick={close}
          />
          <h2 id="panel-title" class="name">
            {owner ? `${t.shortcuts[panel]} · ${owner}` : t.shortcuts[panel]}
          </h2>
          {CORNER.some((name) => name === panel) && (
            <div class="toolbar">
              {CORNER.map((name) => (
                <CommandIcon name={name} pressed={name === panel} />
              ))}
            </div>
          )}
        </div>
      </div>
    </dialog>
  )
}
