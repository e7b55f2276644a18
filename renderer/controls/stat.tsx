/** A number under its name. */
export function Stat({ name, value, shining = false }: { name: string; value: number | string; shining?: boolean }) {
  return (
    <div class={shining ? 'stat shining' : 'stat'}>
      <span>{name}</span>
      <b>{value}</b>
    </div>
  )
}
