declare module "drawille-canvas" {
  export default class Drawille {
    constructor(width: number, height: number);
    getContext(kind: "2d"): CanvasRenderingContext2D & { readonly _canvas: { clear(): void } };
  }
}
