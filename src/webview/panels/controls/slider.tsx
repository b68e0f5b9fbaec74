import type { VNode } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  readonly value: number;
  readonly range: readonly [least: number, most: number, step: number];
  readonly label: string;
  /** At each place on the way, and with none if the slide comes to nothing. */
  readonly onSlide: (value: number | undefined) => void;
  /** Once, when the button or the key is let go. */
  readonly onChange: (value: number) => void;
}

/** Esc cancels a slide. */
export function Slider({ value, range: [min, max, step], label, onSlide, onChange }: Props): VNode {
  const slide = useRef<{ readonly from: number; to?: number; isCancelled?: boolean }>(undefined);
  const begin = (): unknown => (slide.current ??= { from: value });
  const end = (): void => {
    const { from, to } = slide.current ?? {};
    slide.current = undefined;
    if (to === undefined) return;
    if (to === from) onSlide(undefined);
    else onChange(to);
  };
  return (
    <input
      class="slider"
      type="range"
      {...{ min, max, step, value }}
      aria-label={label}
      data-own-keys
      onPointerDown={begin}
      onKeyDown={(event) => {
        if (/^(Arrow|Page|Home|End)/.test(event.key)) begin();
        if (event.key !== "Escape" || !slide.current) return;
        event.stopPropagation();
        slide.current = { from: value, isCancelled: true };
        onSlide(undefined);
      }}
      onInput={({ currentTarget }) => {
        const [held, to] = [slide.current, currentTarget.valueAsNumber];
        if (!held) onChange(to);
        else if (held.isCancelled) currentTarget.valueAsNumber = value;
        else onSlide((held.to = to));
      }}
      onKeyUp={({ key }) => key !== "Escape" && end()}
      onPointerUp={end}
      onPointerCancel={end}
      onBlur={end}
    />
  );
}
