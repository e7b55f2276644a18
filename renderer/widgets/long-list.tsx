import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { PAGE } from '../../shared/contract/page-size'

/** Rows that are made beyond each edge, so that the arrows always find a next one to move the focus to. */
const SPARE_ROWS = 2

interface Props<Member> {
  members: readonly Member[]
  columns: number
  /** In CSS pixels, with the gap below it. */
  rowHeight: number
  /** The index of a member that is brought into sight, whenever it changes. */
  chosen?: number
  /** Gives an `li` with a key. */
  children: (member: Member, index: number) => ComponentChildren
}

/** A scrolling grid that makes only the rows in sight, so that thousands of members cost what a dozen do. */
export function LongList<Member>({ members, columns, rowHeight, chosen = 0, children }: Props<Member>) {
  const [topRow, setTopRow] = useState(0)
  const scroller = useRef<HTMLDivElement>(null)
  const chosenTop = Math.floor(chosen / columns) * rowHeight
  useLayoutEffect(() => {
    const { scrollTop, clientHeight } = scroller.current!
    if (chosenTop + rowHeight < scrollTop || chosenTop > scrollTop + clientHeight)
      scroller.current!.scrollTop = chosenTop
  }, [chosenTop])
  const followScroll = () => setTopRow(Math.floor(scroller.current!.scrollTop / rowHeight))
  const rows = Math.ceil(members.length / columns)
  const first = Math.max(0, Math.min(topRow, rows - 1) - SPARE_ROWS)
  const end = topRow + Math.ceil(PAGE.height / rowHeight) + SPARE_ROWS
  const style = {
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    height: `${rows * rowHeight}px`,
    paddingTop: `${first * rowHeight}px`,
    '--row': `${rowHeight}px`,
  }
  return (
    <div
      ref={scroller}
      class="scrolls long-list"
      onScroll={followScroll}
      // A scroll is told only with the next frame, and a held arrow may need the next row sooner.
      onKeyDown={followScroll}
    >
      <ul style={style}>
        {members
          .slice(first * columns, end * columns)
          .map((member, index) => children(member, first * columns + index))}
      </ul>
    </div>
  )
}
