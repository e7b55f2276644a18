/** In CSS pixels. With a frame and a menu bar, the page fits a 1366×768 screen that has a task bar. */
export const PAGE = { width: 1000, height: 660 }
/** A whole number of pixels for a cell on the boards of 10, 20, 24, 30, 60 and 120. */
export const CANVAS_SIDE = 600
