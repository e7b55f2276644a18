import type { BoardView } from '../../shared/play/board-view'
import { OFFSET } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import {
  areaAlong,
  areaAround,
  blend,
  centreOf,
  clamp,
  easeOut,
  mix,
  paintAt,
  TURN,
  type Brush,
  type Point,
} from './brush'
import { celebrationSprites } from './celebration'
import { diveEndOf, diveSprite, snakeProgressOf } from './dive'
import { cased, outlined, paintDrawing, spikes, type Drawing } from './drawing'
import { angleOf, paintEyes, paintSnout, type Expression } from './face'
import { DIGESTED_AT, figureOf, type Figure } from './girth'
import { hatOf, paintHat, PLAYER_HAT_SIZE } from './hats'
import { headsOf, paintHead, secondHeadsOf, type Head } from './head'
import { paintHeadwear } from './headwear'
import { glideEndOf, IDLE_MS, progressOf, timesOfFall, type Motion } from './motion'
import { rivalAt, type Pose } from './pose'
import { tailColourOf } from './shading'
import { skinOf } from './skins'
import { bodyAreaOf, LUNGE, paintBody } from './snake-body'
import { extremesOf } from './spine'
import type { Sprite } from './sprite'

const BLINK = { everyMs: 3300, forMs: 130 }
const FLICK = { everyMs: 2300, forMs: 380 }
/** How long a face stays startled after a fall. It must end within the landing's squash, which asks for the frames. */
const STARTLED_MS = 170
const RECOIL_MS = 450
/** How far a crashed snake's head ends up from what it hit, in cells. */
const RECOIL = 0.14
/** The share of its length that a crashed head loses: at the blow, and for good. */
const SQUASH = { most: 0.3, lasting: 0.12 }
/** Stars circle a crashed head so many `turns`, and come to rest. `orbit` is in cells. */
const DAZE = { ms: 1500, stars: 3, turns: 1.6, orbit: 0.76 }
const DAZE_STAR: Drawing = [outlined(spikes(5, 2.4, 4.8), '#ffe45c')]
/** The most that a living head turns on its neck, in radians: 25°. Its eyes show the rest. */
const MOST_TWIST = 0.436
/** How far a head and what it wears reach from the spine, in cells. */
const HEAD_REACH = 1.15
const ASLEEP: Expression = { mood: 'asleep', gaze: 0, isBlinking: false, tongue: 0 }
/** It floats above a sleeping head. */
const SNORE: Drawing = cased('M7-15h4.5L7-10.5h4.5', '#ffffff', 1.2)

/** How much of an animation of that length has passed since the crash, from 0 to 1. */
const crashShareOf = ({ crashedAt = -Infinity }: Motion, now: number, ms: number): number =>
  clamp((now - crashedAt) / ms, 0, 1)

/** A crashed head runs on into what it hit and bounces back. Negative is forward. */
function recoilOf({ snake }: Pose, motion: Motion, now: number): number {
  if (snake.alive) return 0
  const share = crashShareOf(motion, now, RECOIL_MS)
  return RECOIL * easeOut(share) - 0.4 * Math.sin(1.5 * TURN * share) * (1 - share) ** 2
}

function squashOf({ snake }: Pose, motion: Motion, now: number): number {
  return snake.alive ? 0 : mix(SQUASH.most, SQUASH.lasting, easeOut(crashShareOf(motion, now, RECOIL_MS)))
}

/** The angle from a snake's heading to where its snout points. */
const askewOf = ({ facing, heading }: Pose['snake']): number =>
  ((angleOf(facing) - angleOf(heading) + 1.5 * TURN) % TURN) - TURN / 2

/** A waiting snake turns its head one way and the other, and comes to rest as it began. */
function glanceOf({ idleSince }: Motion, now: number): number {
  const share = idleSince === undefined ? 1 : Math.min(1, (now - idleSince) / IDLE_MS)
  return 0.35 * clamp(1.6 * Math.sin(2 * TURN * share), -1, 1) * Math.min(1, 6 * (1 - share))
}

/** The eyes follow a food, but never so far round that they stare at the snake's own neck. */
function glanceToward(prey: Point, at: Point, angle: number): number {
  const aside = Math.atan2(prey.y - at.y, prey.x - at.x) - angle
  return clamp(Math.atan2(Math.sin(aside), Math.cos(aside)), -1.3, 1.3)
}

function expressionOf({ snake, mood, prey }: Pose, at: Point, angle: number, motion: Motion, now: number): Expression {
  const { fell, dropsAt, landsAt } = timesOfFall(motion, snake.cells[0])
  if (fell > 0 && now >= dropsAt && now < landsAt + STARTLED_MS)
    return { mood: 'startled', gaze: angleOf('down') - angle, isBlinking: false, tongue: 0 }
  const isLively = now < motion.livelyUntil
  // Each snake keeps a time of its own, so that rivals do not blink as one.
  const time = now + 900 * snake.seat
  const flick = (time % FLICK.everyMs) / FLICK.forMs
  const glance = glanceOf(motion, now)
  // A turn that has been pressed shows in the eyes before it is made.
  const watches = prey && snake.gaze === snake.facing && snake.facing === snake.heading
  return {
    mood,
    gaze: glance ? 4 * glance : watches ? glanceToward(prey, at, angle) : angleOf(snake.gaze) - angle,
    isBlinking: isLively && time % BLINK.everyMs < BLINK.forMs,
    tongue: isLively && flick < 1 ? Math.sin((flick * TURN) / 2) : 0,
  }
}

/** A crash straight ahead pushes the head back along the spine. Any crash sends a bulge down the body. */
function figureAt(pose: Pose, motion: Motion, now: number): Figure {
  const setBack = askewOf(pose.snake) === 0 ? recoilOf(pose, motion, now) : 0
  const shock = pose.snake.alive ? 1 : crashShareOf(motion, now, DAZE.ms)
  const shaken = shock < 1 ? { ...pose, lumps: [...pose.lumps, 1 + (DIGESTED_AT - 1) * shock ** 2] } : pose
  return figureOf(shaken, snakeProgressOf(pose, motion, now), setBack)
}

/** A head that looks about, or that has turned toward something which stopped it. */
function turned(head: Head, pose: Pose, motion: Motion, now: number): Head {
  const { snake, former } = pose
  const twistOf = (of: Pose['snake'], glance = 0) =>
    of.alive ? clamp(clamp(askewOf(of), -MOST_TWIST, MOST_TWIST) + glance, -MOST_TWIST, MOST_TWIST) : askewOf(of)
  const glance = glanceOf(motion, now)
  const twist = mix(twistOf(former, glance), twistOf(snake, glance), easeOut(progressOf(motion, now)))
  // A neck has less give to the side.
  const recoil = askewOf(snake) === 0 ? 0 : recoilOf(pose, motion, now) / 2
  const { x, y } = OFFSET[snake.facing]
  return {
    ...head,
    x: head.x - recoil * x,
    y: head.y - recoil * y,
    angle: head.axis + twist,
    squash: squashOf(pose, motion, now),
  }
}

/** Runs `paint` with the head at the origin, pointing right, at a size of 1. */
function paintOnHead(brush: Brush, head: Head, paint: () => void): void {
  paintAt(brush, head, () => {
    brush.ctx.rotate(head.angle)
    const { size, squash = 0 } = head
    brush.ctx.scale(size * (1 - squash), size * (1 + squash))
    paint()
  })
}

/** Paints something upright over a head. It is gone by the time that the head has shrunk to half, down a portal or a burrow. */
function paintOverHead(brush: Brush, { pose }: Figure, head: Head, paint: () => void): void {
  const scale = Math.max(0, (2 * head.size) / pose.headSize - 1)
  paintAt(brush, head, () => {
    brush.ctx.scale(scale, scale)
    paint()
  })
}

function paintWakingHead(brush: Brush, view: BoardView, figure: Figure, head: Head, expression: Expression): void {
  const { snake } = figure.pose
  const skin = skinOf(brush.theme, snake)
  const hat = hatOf(skin, rivalAt(view, snake.seat))
  paintHead(brush, figure, head, skin)
  paintOnHead(brush, head, () => paintSnout(brush, skin, expression, head.angle))
  paintOverHead(brush, figure, head, () => {
    // The eyes go on top, so that nothing worn ever hides them.
    paintAt(brush, { x: 0, y: 0 }, () => {
      brush.ctx.rotate(head.angle)
      paintHeadwear(brush, view)
    })
    if (hat) paintHat(brush, hat, head.angle, skin.hat && PLAYER_HAT_SIZE)
  })
  paintOnHead(brush, head, () => paintEyes(brush, skin, expression, head.angle))
}

function paintSleepingHead(brush: Brush, figure: Figure, head: Head): void {
  const skin = skinOf(brush.theme, figure.pose.snake)
  const [{ outline }, colour] = [skin, tailColourOf(skin)]
  // Two heads with no body between them share one neck.
  const body = figure.pose.snake.cells.length > 2 ? colour : skin.body
  paintHead(brush, figure, head, { outline, head: colour, body })
  paintOnHead(brush, head, () => {
    const lids = { outline, head: blend(colour, '#ffffff', 0.45) }
    paintSnout(brush, lids, ASLEEP, head.angle)
    paintEyes(brush, lids, ASLEEP, head.angle)
  })
  paintOverHead(brush, figure, head, () => paintDrawing(brush, SNORE))
}

function dazeSprite(at: Point, facing: number, motion: Motion, movesUntil: number): Sprite {
  return {
    layer: 'air',
    area: areaAround(at, HEAD_REACH),
    movesUntil,
    paint(brush, now) {
      const share = crashShareOf(motion, now, DAZE.ms)
      const orbit = DAZE.orbit * easeOut(Math.min(1, 0.3 + 6 * share))
      for (let star = 0; star < DAZE.stars; star++) {
        // They rest clear of the snout, where the burst is.
        const angle = facing + TURN * ((star + 0.5) / DAZE.stars - DAZE.turns * (1 - share) ** 2)
        paintAt(brush, { x: at.x + orbit * Math.cos(angle), y: at.y + orbit * Math.sin(angle) }, () =>
          paintDrawing(brush, DAZE_STAR),
        )
      }
    },
  }
}

/** A snake that glides: its body, and its head, which lies over more than the body does. */
export function smoothSnakeSprites(view: BoardView, pose: Pose, motion: Motion): Sprite[] {
  const { snake, spine, headTravel, tailTravel, isDiving } = pose
  const { crashedAt = -Infinity } = motion
  const movesUntil = isDiving
    ? diveEndOf(pose, motion)
    : Math.max(glideEndOf(motion), snake.alive ? -Infinity : crashedAt + DAZE.ms)
  const areaBetween = (from: number, to: number) => areaAlong(extremesOf(spine, from, to), HEAD_REACH)
  const body: Sprite = {
    layer: 'bodies',
    area: bodyAreaOf(pose),
    movesUntil,
    paint: (brush, now) => paintBody(brush, figureAt(pose, motion, now)),
  }
  const head: Sprite = {
    layer: 'heads',
    area: areaBetween(snake.alive ? 0 : -LUNGE, headTravel),
    movesUntil: Math.max(movesUntil, motion.livelyUntil),
    paint(brush, now) {
      const figure = figureAt(pose, motion, now)
      for (const head of headsOf(figure).map((head) => turned(head, pose, motion, now)))
        paintWakingHead(brush, view, figure, head, expressionOf(pose, head, head.angle, motion, now))
    },
  }
  const board = boardOf(view.setup)
  const centre = centreOf(board, snake.cells[0])
  const tail = snake.cells.length - 1
  const secondHead = (): Sprite => ({
    layer: 'heads',
    area: areaBetween(isDiving ? 0 : tail + Math.min(0, tailTravel), tail + Math.max(0, tailTravel)),
    movesUntil,
    paint(brush, now) {
      const figure = figureAt(pose, motion, now)
      for (const head of secondHeadsOf(figure)) paintSleepingHead(brush, figure, head)
    },
  })
  return [
    body,
    ...(pose.tailEnd === 'head' ? [secondHead()] : []),
    head,
    ...(isDiving ? [diveSprite(board, pose, motion)] : []),
    ...(snake.alive ? [] : [dazeSprite(centre, angleOf(snake.facing), motion, movesUntil)]),
    ...(view.outcome?.type === 'won' && snake === view.snakes[0] ? celebrationSprites(board, centre, movesUntil) : []),
  ]
}
