import { TWIST_NAMES } from '../../../../shared/rules/twists'
import { Choice } from '../../../controls/buttons'
import { TwistArt } from '../../../controls/twist-art'
import { useMessages } from '../../../state/use-app'
import type { Draft } from './draft'

export function TwistChoices({ setup, offer }: Draft) {
  const t = useMessages()
  return TWIST_NAMES.map((twist) => {
    const isOn = setup.twists.includes(twist)
    const choice = offer(
      { twists: TWIST_NAMES.filter((other) => (other === twist ? !isOn : setup.twists.includes(other))) },
      isOn,
    )
    return (
      <Choice class="with-line" {...choice}>
        <TwistArt twist={twist} />
        <b>{t.twists[twist].name}</b>
        <small>{choice.refusal ?? t.twists[twist].line}</small>
      </Choice>
    )
  })
}
