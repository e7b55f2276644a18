import { useMessages } from '../state/use-app'

const HEART = 'M12 21C5 15.5 2 12.5 2 8.5A5.2 5.2 0 0 1 12 6.5 5.2 5.2 0 0 1 22 8.5c0 4-3 7-10 12.5z'

export function Hearts({ count, of }: { count: number; of: number }) {
  return (
    <span class="hearts" role="img" aria-label={useMessages().fight.lives(count, of)}>
      {Array.from({ length: of }, (_, heart) => (
        <svg class={heart < count ? undefined : 'gone'} viewBox="0 0 24 24" aria-hidden="true">
          <path d={HEART} />
        </svg>
      ))}
    </span>
  )
}
