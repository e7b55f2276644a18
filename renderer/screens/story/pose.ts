/** How a puppet stands, and its expression. Lengths are for a `size` of 1, and shares run from 0 to 1. */
export const STANDING = {
  /** The ground below its neck. */
  x: 0,
  y: 0,
  size: 1,
  /** 1 for right and -1 for left. */
  facing: 1,
  /** Where its head is: how far forward, and how far above the ground. */
  reach: 0,
  height: 120,
  /** In degrees, with the snout going down. */
  tilt: 0,
  /** Of the body that lies on the ground. */
  length: 150,
  humps: 14,
  tailLift: 16,
  /** From -1 to 1, forward and down. */
  lookX: 0.6,
  lookY: 0,
  /** The eyes' scale. */
  stare: 1,
  /** The share of each eye that its lid covers. */
  lids: 0,
  /** The lids' slant, from -1 for sad to 1 for cross. */
  frown: 0,
  /** From -1 for a pout to 1. Shut eyes follow it. */
  smile: 0.7,
  gape: 0,
  cheeks: 0,
  tongue: 0,
  hatLift: 0,
  hatTilt: 0,
}

export type Pose = typeof STANDING

export const FACES = {
  calm: { stare: 1, lids: 0, frown: 0, smile: 0.7, gape: 0, cheeks: 0, tongue: 0 },
  eager: { stare: 1.2, lids: 0, frown: 0, smile: 1, gape: 0.3, cheeks: 0 },
  happy: { stare: 1, lids: 1, frown: 0, smile: 1, gape: 0.35, cheeks: 0 },
  chewing: { stare: 1, lids: 1, frown: 0, smile: 1, gape: 0, cheeks: 1 },
  shocked: { stare: 1.35, lids: 0, frown: 0, smile: -0.8, gape: 0.65, cheeks: 0 },
  sad: { stare: 1.08, lids: 0.3, frown: -1, smile: -0.8, gape: 0, cheeks: 0 },
  smug: { stare: 1, lids: 0.48, frown: 0.25, smile: 1, gape: 0, cheeks: 0 },
  resolute: { stare: 1, lids: 0.34, frown: 1, smile: 0.5, gape: 0, cheeks: 0 },
  asleep: { stare: 1, lids: 1, frown: 0, smile: 0.25, gape: 0, cheeks: 0 },
} satisfies Record<string, Partial<Pose>>

export const UPRIGHT = { reach: 0, height: 120, tilt: 0, hatLift: 0, hatTilt: 0 }
export const BOWING = { reach: 24, height: 74, tilt: 32, lids: 1, smile: 0.55, gape: 0, hatLift: 3, hatTilt: 8 }
/** Drawn back for a bite. */
export const WOUND_UP = { ...FACES.happy, reach: -58, height: 128, tilt: -26, gape: 1, tongue: 0, tailLift: 46 }
