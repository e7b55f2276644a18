import { useState } from 'preact/hooks'
import { TWIST_NAMES, type TwistName } from '../../../../shared/rules/twists'
import { Choice } from '../../../widgets/buttons'
import { Icon } from '../../../widgets/icon'
import { TwistArt, TwistLine } from '../../../widgets/twist-art'
import { useMessages } from '../../../state/use-app'
import type { Draft } from './draft'

/** All the twists at once, over a line about the one that was last pointed at. */
export function TwistChoices({ setup, offer }: Draft) {
  const t = useMessages()
  const [shown, show] = useState(setup.twists.at(0) ?? TWIST_NAMES[0])
  const choiceOf = (twist: TwistName) => {
    const isOn = setup.twists.includes(twist)
    return offer(
      { twists: TWIST_NAMES.filter((other) => (other === twist ? !isOn : setup.twists.includes(other))) },
      isOn,
    )
  }
  return (
    <>
      {TWIST_NAMES.map((twist) => (
        <Choice {...choiceOf(twist)} description={t.twists[twist].line} onPoint={() => show(twist)}>
          <TwistArt twist={twist} />
          <b>{t.twists[twist].name}</b>
        </Choice>
      ))}
      <Choice {...offer({ twists: [] }, setup.twists.length === 0)}>
        <Icon name="close" />
        <b>{t.setup.noTwists}</b>
      </Choice>
      <TwistLine twist={shown} />
    </>
  )
}
