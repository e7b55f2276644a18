import { AppleArt, SnakeArt } from './art'

export function EmptyNote({ text }: { text: string }) {
  return (
    <div class="empty-note">
      <svg viewBox="0 0 190 70" aria-hidden="true">
        <SnakeArt path="M14 50C30 20 48 66 68 44S100 36 116 38" head={[120, 38, 0]} colour="#ffc93c" girth={15} />
        <AppleArt x={170} y={38} scale={1.4} />
      </svg>
      <p>{text}</p>
    </div>
  )
}
