/** How the user has set the canvas up. None of it reaches the file. */
export interface CanvasOptions {
  readonly snapStep: number;
  readonly snapsToBeats: boolean;
  readonly animates: boolean;
  readonly showsRoute: boolean;
  readonly showsArc: boolean;
  readonly showsLinks: boolean;
  readonly showsTrails: boolean;
  readonly showsHitboxes: boolean;
  readonly showsTerminalView: boolean;
  readonly showsMinimap: boolean;
}

export const FIRST_OPTIONS: CanvasOptions = {
  snapStep: 1,
  snapsToBeats: false,
  animates: false,
  showsRoute: true,
  showsArc: true,
  showsLinks: true,
  showsTrails: true,
  showsHitboxes: false,
  showsTerminalView: false,
  showsMinimap: true,
};
