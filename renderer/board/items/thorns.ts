import { filled, outline, outlined, stroked, type Drawing } from '../drawing'

/** A thorn with a pale point, which stands on the line y = 6. */
function thorn(x: number, top: number, lean: number, colour: string): Drawing {
  const tip = `${x + lean} ${top}`
  const shape = `M${x - 4} 6Q${x - 1.6} ${top / 4} ${tip}Q${x + 1.6} ${top / 4} ${x + 4} 6z`
  return [filled(shape, colour), stroked(`M${x - 1.1} 3L${x + 0.7 * lean} ${top + 3}`, '#ffe0e6', 1.5), outline(shape)]
}

/** A bramble from the side. It reaches the top of its cell, where a crate can lie, and its cane is whole, since it may hang in the air. */
export const THORNS: Drawing = [
  ...thorn(-5.4, -7, -2.2, '#d8406c'),
  ...thorn(5.4, -7, 2.2, '#d8406c'),
  ...thorn(0, -9.8, 0, '#f0587a'),
  outlined('M-7 9.4a2.9 2.9 0 0 1 0-5.8q3.5 1.4 7 0 3.5 1.4 7 0a2.9 2.9 0 0 1 0 5.8z', '#8c2a58'),
  stroked('M-5.5 8l2-2.2M-1 8l2-2.4M3.5 8l2-2.2', '#d8709a', 1),
]
