// What a field means when it is left out.

export const FORMAT_VERSION = 1;

// Zod would fill defaults in before an object is merged over its prefab, so they are applied from here instead.
export const DEFAULTS = {
  level: { version: FORMAT_VERSION, mode: "runner" },
  object: {
    size: [1, 1],
    shape: "box",
    angle: 0,
    color: "white",
    opacity: 1,
    spin: 0,
    solid: false,
    oneWay: false,
    climbable: false,
    liquid: false,
  },
  fly: { speed: 8 },
  swim: { speed: 6 },
  walk: { speed: 2 },
  guard: { speed: 30, back: 4 },
  emitter: { speed: 16 },
  hitbox: { at: [0, 0], size: [1, 1], shape: "box" },
  part: { hollow: false, fine: false },
  ground: { top: 0, depth: 1, color: "#3d8bff" },
  player: { at: [0, 0], color: "#ffe14d", airJumps: 0, wallJump: false, dash: 0, hook: false },
  physics: {
    fallGravity: 1,
    hopHeight: Infinity,
    fastestFall: 30,
    airControl: 1,
    grace: 0.1,
    buffer: 0.1,
    wallSlide: 6,
    wallPush: 8,
    dashTime: 0.15,
  },
  layer: { at: [0, 0], parallax: [1, 1], opacity: 1, front: false, repeat: false },
  tileset: { margin: 0, spacing: 0 },
  look: { offset: [0, 0] },
  auto: { layout: "blob", first: 0, bleed: false },
  glyphs: { fps: 4 },
  collect: { score: 1 },
  set: { to: true },
  music: { offset: 0 },
  visualizer: { bars: 48 },
} as const;
