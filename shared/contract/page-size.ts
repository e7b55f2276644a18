/** In CSS pixels. With a frame and a menu bar, the page fits the 672 that a 1080p screen at 150% leaves. */
export const PAGE = { width: 612, height: 612 }
export const CANVAS_SIDE = 540
