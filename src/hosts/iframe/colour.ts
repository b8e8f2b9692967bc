import { lazy } from '../../core/once.js';

const canvas = lazy(() => document.createElement('canvas').getContext('2d', { willReadFrequently: true })!);

/** Red, green and blue from 0 to 255. A canvas reads every way of writing a colour. */
export function channelsOf(colour: string): number[] {
  const pixel = canvas();
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  return [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

function luminance(colour: string): number {
  const [red, green, blue] = channelsOf(colour).map((channel) =>
    channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast ratio of two colours. */
export function contrast(one: string, other: string): number {
  const [a, b] = [one, other].map((colour) => luminance(colour) + 0.05);
  return Math.max(a / b, b / a);
}

/** White or black, whichever is easier to read on `colour`. */
export const labelOn = (colour: string): string =>
  contrast(colour, '#fff') >= contrast(colour, '#000') ? '#ffffff' : '#000000';
