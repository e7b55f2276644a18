import { circle, filled, outline, outlined, stroked, type Drawing } from './drawing'

/** The hats that a player's snake can wear. They are placed and sized as the rivals' are, in hats.ts. */
export const PLAYER_HATS = {
  party: [
    filled('M-7 .6L0-8.6 7 .6Q0 2.9-7 .6z', '#ff5fa8'),
    stroked('M-4.8-1L2-4.6M-.6 1L4.4-1.8', '#fff4a0', 1.6),
    outline('M-7 .6L0-8.6 7 .6Q0 2.9-7 .6z'),
    outlined(circle(0, -8.3, 2), '#5ce0ff'),
  ],
  propeller: [
    outlined('M0-4V-8C-13-15.4-13-.6 0-8 13-15.4 13-.6 0-8z', '#ff6a4a'),
    outlined('M-7 1C-7-7.4 7-7.4 7 1z', '#35b6e0'),
    filled('M-3 .4Q-3-3.6 0-4.6 3-3.6 3 .4z', '#ffe45c'),
    outlined('M-7 1.6V0H8q3.6 0 3.6 1.6z', '#ffffff'),
  ],
  chef: [
    outlined('M-5.5 1.6V-3C-12-3-10.5-11-4-8.4-2.5-10.9 2.5-10.9 4-8.4 10.5-11 12-3 5.5-3V1.6z', '#ffffff'),
    stroked('M-2.2-3.4v-2.2M2.2-3.4v-2.2', '#a8b6c8', 1.2),
    outlined('M-5.5-1.4h11v3h-11z', '#dfe7f0'),
  ],
  hardHat: [
    outlined('M-8 0C-8-11 8-11 8 0z', '#ff9a1f'),
    outlined('M-2-9.2H2V-1H-2z', '#ffd23f'),
    outlined('M-9-1.2H9a1.5 1.5 0 0 1 0 3H-9a1.5 1.5 0 0 1 0-3z', '#ffd23f'),
  ],
  explorer: [
    outlined('M-6.5-2L-5-9Q-3-10.4 0-8.4 3-10.4 5-9L6.5-2z', '#d9a866'),
    filled('M-5.3-5H5.3l.6 3H-5.9z', '#6a3c1e'),
    outlined('M-12-3.4Q0-.6 12-3.4 10 1.8 0 1.8T-12-3.4z', '#ecc88c'),
  ],
  wizard: [
    outlined('M-11 .6Q-9-1.6-5.6-1.8L-2-8.6Q2-11.6 8-8.6L3.4-7.4 5.6-1.8Q9-1.6 11 .6 0 3-11 .6z', '#9146e0'),
    filled('M0-7.4l1 2.4 2.5.2-1.9 1.6.6 2.5L0-2l-2.2 1.3.6-2.5-1.9-1.6L-1-5z', '#ffe45c'),
  ],
  viking: [
    outlined('M-5-1C-13-1-13-7-10-10.2Q-10-5-4-5zM5-1C13-1 13-7 10-10.2Q10-5 4-5z', '#fff6dc'),
    outlined('M-7 0C-7-10 7-10 7 0z', '#aebbcc'),
    stroked('M-3.6-3.4q.6-1.6 2.2-2', '#ffffff', 1.3),
    outlined('M-7.5-1.2h15v3h-15z', '#c98a3b'),
  ],
  topHat: [
    outlined('M-5 0L-6-10.2H6L5 0z', '#3c4256'),
    filled('M-4.8-4.4H4.8l-.3 3h-9z', '#ff4a5a'),
    stroked('M-3.6-8.4l.2 2.2', '#aab4d0', 1.3),
    outlined('M-10-1.6Q0 0 10-1.6 10 1.8 0 1.8T-10-1.6z', '#3c4256'),
  ],
  mortarboard: [
    outlined('M-6-4H6V1Q0 2.4-6 1z', '#2c3570'),
    outlined('M0-9.4L12-5.4 0-1.6-12-5.4z', '#4656b0'),
    stroked('M0-5.6L9-4.4V-1', '#ffd23f', 1.3),
    outlined(circle(9, -0.4, 2), '#ffd23f'),
  ],
} satisfies Record<string, Drawing>
