import type { ComponentChildren } from 'preact'
import { BUTTON_ACTIONS } from '../../../shared/controls/actions'
import { SHORTCUTS } from '../../../shared/controls/shortcuts'
import { RULE_SET_NAMES } from '../../../shared/rules/rule-sets'
import { TWIST_NAMES } from '../../../shared/rules/twists'
import { AppleArt, SnakeArt } from '../../controls/art'
import { nameOf } from '../../controls/buttons'
import { TwistLine } from '../../controls/twist-art'
import { KeyCaps } from '../../controls/with-keys'
import { keysNamed, labelsOf, steeringKeys } from '../../input/key-labels'
import { useApp } from '../../state/use-app'

const PAD_ENGRAVINGS = {
  dpad: ['✚'],
  start: ['Start'],
  a: ['A'],
  b: ['B'],
  x: ['X'],
  y: ['Y'],
  back: ['Back'],
  shoulders: ['LB', 'RB'],
}

const REPLAY_KEYS = {
  step: ['ArrowLeft', 'ArrowRight'],
  speed: ['ArrowUp', 'ArrowDown'],
  start: ['Home'],
  ending: ['End'],
  close: ['Escape'],
}

const entriesOf = <Name extends string, Value>(record: Record<Name, Value>) => Object.entries(record) as [Name, Value][]

export function HelpPanel() {
  const state = useApp((state) => state)
  const { t, keys } = state
  const row = (name: string, codes: string[]) => <KeyRow name={name} labels={labelsOf(codes, state)} />
  return (
    <div class="manual scrolls">
      <Section name={t.help.basics} class="basics">
        <WalkingBlock />
        <p>{t.help.goal}</p>
        {RULE_SET_NAMES.map((rules) => (
          <p>
            <b>{t.rules[rules]}</b> · {t.help[rules]}
          </p>
        ))}
      </Section>
      <Section name={t.keys.steering} class="sets">
        <dl>{[0, 1, 2, 3].map((set) => row(t.help.person(set + 1), steeringKeys(set, state)))}</dl>
        <p>{t.help.sets}</p>
        <p>{t.help.pointer}</p>
      </Section>
      <Section name={t.help.inGame}>
        <dl>
          {BUTTON_ACTIONS.map((action) => row(nameOf(action, t), keys[action]))}
          {row(t.help.escape, ['Escape'])}
          {row(t.help.tab, ['Tab'])}
        </dl>
      </Section>
      <Section name={t.setup.twists} class="twists">
        {TWIST_NAMES.map((twist) => (
          <TwistLine twist={twist} />
        ))}
      </Section>
      <Section name={t.help.anywhere}>
        <dl>{entriesOf(SHORTCUTS).map(([name, shortcut]) => row(nameOf(name, t), [shortcut.keys]))}</dl>
      </Section>
      <Section name={t.help.more}>
        {(['matchWon', 'takeOver', 'shelf'] as const).map((topic) => (
          <p>
            <b>{t.help.topics[topic]}</b> · {t.help[topic]}
          </p>
        ))}
      </Section>
      <Section name={t.help.devices}>
        <dl>
          {row(t.actions.pause, keys.pause.slice(0, 1))}
          {entriesOf(REPLAY_KEYS).map(([job, codes]) =>
            row(t.help.replayJobs[job], job === 'speed' ? [...keysNamed(job, state), ...codes] : codes),
          )}
        </dl>
        <h3>{t.help.gamepad}</h3>
        <dl>
          {entriesOf(PAD_ENGRAVINGS).map(([button, labels]) => (
            <KeyRow name={t.help.padJobs[button]} labels={labels} />
          ))}
        </dl>
      </Section>
    </div>
  )
}

/** It takes the focus, so that the arrows and a gamepad can scroll to it. */
function Section({ name, class: kind, children }: { name: string; class?: string; children: ComponentChildren }) {
  return (
    <section class={kind} tabIndex={0} autofocus={kind === 'basics'} aria-label={name}>
      <h3>{name}</h3>
      {children}
    </section>
  )
}

function KeyRow({ name, labels }: { name: string; labels: string[] }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <KeyCaps labels={labels} />
      </dd>
    </div>
  )
}

/** The first original's tutorial began with an exercise: make one block walk round the board. */
const WalkingBlock = () => (
  <div class="walk" aria-hidden="true">
    <svg viewBox="0 0 240 60">
      <SnakeArt path="M44 34C60 14 76 46 96 31S126 30 140 30" head={[143, 30, 0]} colour="#14a079" />
      <AppleArt x={186} y={31} />
    </svg>
    <i />
  </div>
)
