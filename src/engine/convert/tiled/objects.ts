// Tiled's objects, with their templates and tiles.
import { cached } from "../../base/cache";
import { type Bounds, boundsAt, clamp, type Point } from "../../base/geometry";
import { type Shape, type Trail, written } from "../maps/plan";
import { figureOf } from "./figures";
import { labelsOf, linksIn, propertiesIn } from "./labels";
import { templateSchema, type TiledObject } from "./schema";
import { type Files, isEmpty, type TileInSet, Tilesets } from "./tilesets";

interface Template {
  readonly object?: TiledObject;
  readonly tilesets?: Tilesets;
}

export class ObjectReader {
  private readonly templates = new Map<string, Template>();

  constructor(
    private readonly cell: Point,
    private readonly tilesets: Tilesets,
    private readonly files: Files,
  ) {}

  read(own: TiledObject, shift: Point, layer: Trail, isXml: boolean): Shape {
    const template = own.template === undefined ? {} : this.templateAt(own.template);
    const object = { ...template.object, ...own };
    // A template's tile is numbered by the template's own tileset.
    const tilesets = (own.gid === undefined && template.tilesets) || this.tilesets;
    const tile = object.gid && !isEmpty(object.gid) ? tilesets.tileOf(object.gid) : undefined;
    const { id, visible = true, opacity = 1, rotation = 0, text } = object;
    return {
      ...labelsOf(object, { ...propertiesIn(template.object?.properties), ...propertiesIn(own.properties) }),
      ...figureOf(object, shift, tile && boxOf(tile, object)),
      id,
      tile,
      angle: -rotation,
      text: text?.text,
      opacity: visible ? clamp(opacity, 0, 1) : 0,
      links: linksIn(own.properties),
      get trail(): Trail {
        // Before Tiled 0.11 an object had no id.
        if (id === undefined)
          return isXml ? [...layer, new RegExp(`<object\\b[^<]*?\\bx=["']${own.x}["']\\s+y=["']${own.y}["']`)] : layer;
        // In JSON a layer has an id too, and Tiled writes its name after its objects.
        return isXml ? [new RegExp(`<object\\b[^<]*?\\bid=["']${id}["']`)] : [/"objects"/, written("id", id)];
      },
    };
  }

  private templateAt(file: string): Template {
    return cached(this.templates, file, () => {
      const { path = "", value } = this.files.open(templateSchema, file, "") ?? {};
      return value
        ? {
            object: value.object,
            tilesets: new Tilesets(value.tileset ? [value.tileset] : [], path, this.files, this.cell),
          }
        : {};
    });
  }
}

/** From the object's x and y. The tileset's offset grows with the picture. */
function boxOf({ ownSize, anchor, ownOffset: offset, keepsAspect }: TileInSet, object: TiledObject): Bounds {
  const [width, height] = [(object.width ?? 0) || ownSize[0], (object.height ?? 0) || ownSize[1]];
  const stretch = [width / ownSize[0], height / ownSize[1]] as const;
  const [across, down] = keepsAspect ? [Math.min(...stretch), Math.min(...stretch)] : stretch;
  const [drawnWidth, drawnHeight] = [ownSize[0] * across, ownSize[1] * down];
  const left = offset[0] * across - anchor[0] * width + (width - drawnWidth) / 2;
  return boundsAt(left, offset[1] * down - anchor[1] * height + (height - drawnHeight) / 2, drawnWidth, drawnHeight);
}
