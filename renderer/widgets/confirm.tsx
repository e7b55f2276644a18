import { useEffect, useState } from 'preact/hooks'

/** Longer than a double-click, or a key pressed twice. */
const ARMING_MS = 600

interface Props {
  /** The labels of the button that asks, and of the two answers. */
  ask: string
  yes: string
  no: string
  disabled?: boolean
  /** The id of the element that names what would be lost. */
  describedBy?: string
  onAsking?: (isAsking: boolean) => void
  onConfirm: () => void
}

/** Confirms a destructive action. The asking button becomes the No button, so a double-click cannot confirm. */
export function Confirm({ ask, yes, no, disabled, describedBy, onAsking, onConfirm }: Props) {
  const [stage, setStage] = useState<'idle' | 'asking' | 'armed'>('idle')
  useEffect(() => {
    if (stage !== 'asking') return undefined
    const timer = setTimeout(() => setStage('armed'), ARMING_MS)
    return () => clearTimeout(timer)
  }, [stage])
  const isAsking = stage !== 'idle'
  function setAsking(asks: boolean): void {
    setStage(asks ? 'asking' : 'idle')
    onAsking?.(asks)
  }
  return (
    <>
      {isAsking && (
        <button
          key="yes"
          class="destructive"
          disabled={stage !== 'armed'}
          onClick={() => (setAsking(false), onConfirm())}
        >
          {yes}
        </button>
      )}
      <button
        key="ask"
        class="either"
        disabled={disabled}
        aria-describedby={describedBy}
        onClick={() => setAsking(!isAsking)}
      >
        <span aria-hidden={isAsking}>{ask}</span>
        <span aria-hidden={!isAsking}>{no}</span>
      </button>
    </>
  )
}
