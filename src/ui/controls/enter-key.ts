/** The code of a key that an input method has taken. */
const TAKEN_BY_INPUT_METHOD = 229;

/** Not the Enter that ends a composition. Safari has ended that before `keydown`, so there only `keyCode` tells. */
export const isEnter = ({ key, isComposing, keyCode }: KeyboardEvent): boolean =>
  key === 'Enter' && !isComposing && keyCode !== TAKEN_BY_INPUT_METHOD;
