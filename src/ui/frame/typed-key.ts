/** In lower case. Where a layout has no such letter or digit on a key (Arabic letters, French digits), its place decides. */
export const typedKey = ({ key, code }: KeyboardEvent): string =>
  (/^([a-z\d]|backspace)$/i.test(key) ? key : code.replace(/^(Key|Digit)/, '')).toLowerCase();
