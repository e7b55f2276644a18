/** A number under its name. */
export function Figure({ name, value, shining = false }: { name: string; value: number | string; shining?: boolean }) {
  return (
    <div class={shining ? 'figure shining' : 'figure'}>
      <span>{name}</span>
      <b>{value}</b>
    </div>
  )
}
