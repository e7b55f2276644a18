export function Stat({ name, value, class: kind = '' }: { name: string; value: number | string; class?: string }) {
  return (
    <div class={`stat ${kind}`}>
      <span>{name}</span>
      <b>{value}</b>
    </div>
  )
}
