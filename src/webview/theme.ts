import { colord, extend, type Colord } from "colord";
import a11y from "colord/plugins/a11y";
import mix from "colord/plugins/mix";
import type { Ink, Inks } from "../browser/paint";
import { cached, type Color, toCss } from "../engine/base";
import type { Tightness } from "../engine/solve";

extend([a11y, mix]);

const LEAST_CONTRAST = 2;

/** The user's theme, as far as a canvas needs it. */
export class Theme implements Inks {
  private readonly style = getComputedStyle(document.documentElement);
  private readonly inks = new Map<Color, Ink>();

  readonly hasEdges = true;
  readonly isHighContrast = document.body.classList.contains("vscode-high-contrast");
  private readonly textContrast = this.isHighContrast ? 4.5 : 3;
  readonly background = this.variable("editor-background");
  readonly foreground = this.variable("editor-foreground");
  readonly accent = this.variable("focusBorder");
  readonly good = this.variable("charts-green");
  readonly warning = this.variable("editorWarning-foreground");
  readonly bad = this.variable("editorError-foreground");
  readonly route = this.variable("charts-blue");
  readonly tightness: Readonly<Record<Tightness, string>> = {
    harsh: this.bad,
    // The theme's own orange is see-through, or missing in high contrast.
    tight: colord(this.bad).mix(this.warning).toHex(),
    fair: this.warning,
    easy: this.good,
  };
  readonly font = this.variable("font-family");
  readonly codeFont = this.variable("editor-font-family");

  /** The foreground, `share` of the way from the background. */
  faded(share: number): string {
    return colord(this.background).mix(this.foreground, share).toHex();
  }

  inkOf(color: Color): Ink {
    return cached(this.inks, color, () => this.makeInk(toCss(color)));
  }

  private makeInk(fill: string): Ink {
    const solid = colord(fill).alpha(1);
    const seen = colord(this.background).mix(solid, colord(fill).alpha());
    const isFaint = seen.contrast(this.background) < LEAST_CONTRAST;
    const text = this.standingOut(seen);
    const edge = isFaint ? text : solid.darken(0.12).toHex();
    const isLegible = seen.contrast(this.background) >= this.textContrast;
    return { fill, isFaint, edge, seam: colord(edge).alpha(0.25).toHex(), text: isLegible ? fill : text };
  }

  /** Only the lightness changes. A mix with the foreground would turn every colour grey. */
  private standingOut(color: Colord): string {
    const step = colord(this.background).isDark() ? -0.02 : 0.02;
    let shade = color;
    for (let count = 1; count <= 50 && shade.contrast(this.background) < this.textContrast; count++) {
      shade = color.darken(step * count);
    }
    return shade.toHex();
  }

  private variable(name: string): string {
    return this.style.getPropertyValue(`--vscode-${name}`);
  }
}

/** VS Code hands a theme over as variables in the style of the root element. */
export function watchTheme(onChange: (theme: Theme) => void): void {
  new MutationObserver(() => onChange(new Theme())).observe(document.documentElement, { attributeFilter: ["style"] });
}
