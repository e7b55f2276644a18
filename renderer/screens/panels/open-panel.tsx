import type { FunctionComponent } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Panel } from '../../../shared/contract/panels'
import { IconButton } from '../../controls/icon'
import { NoticeCard } from '../../controls/notice-card'
import { send } from '../../state/bridge'
import { useAppState } from '../../state/store'
import { HelpPanel } from './help'
import { KeysPanel } from './keys'
import { NewGamePanel } from './new-game'
import { RecordsPanel } from './records'
import { SettingsPanel } from './settings'
import { ShelfPanel } from './shelf'

const CONTENTS: Record<Panel, FunctionComponent> = {
  setup: NewGamePanel,
  records: RecordsPanel,
  shelf: ShelfPanel,
  settings: SettingsPanel,
  keys: KeysPanel,
  help: HelpPanel,
}

const close = () => send({ type: 'showPanel' })

export function OpenPanel() {
  const { panel } = useAppState().view
  return panel && <PanelDialog key={panel} panel={panel} />
}

/** A modal dialog, so that the focus cannot leave it. */
function PanelDialog({ panel }: { panel: Panel }) {
  const { t } = useAppState()
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => dialog.current!.showModal(), [])
  const Contents = CONTENTS[panel]
  return (
    <dialog ref={dialog} class={`panel ${panel}`} aria-labelledby="panel-title" closedby="any" onCancel={close}>
      <h2 id="panel-title">{t.shortcuts[panel]}</h2>
      <Contents />
      <NoticeCard />
      <IconButton icon="close" label={t.close} keys="Esc" onClick={close} />
    </dialog>
  )
}
