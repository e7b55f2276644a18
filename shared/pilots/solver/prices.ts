/** What touching one more node is reckoned to cost later meals, in steps. It keeps the body compact and the board open. */
export interface Prices {
  block: number
  corner: number
}

export function pricesAt(length: number, openCells: number): Prices {
  return globalThis.PRICES?.(length / openCells, openCells) ?? { block: 1.5, corner: 1.9 }
}
