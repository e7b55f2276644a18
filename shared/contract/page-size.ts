/** In CSS pixels. With a frame and a menu bar, the page fits a 1366×768 screen that has a task bar, and a 1920×1080 one at 150%. */
export const PAGE = { width: 1000, height: 648 }
/** The board's cells and its frame. */
export const CANVAS_SIDE = 624
/** The most that the cells take of it: a whole number of pixels for a cell on the boards of 20, 24, 30, 60 and 120. */
export const CELLS_SIDE = 600
