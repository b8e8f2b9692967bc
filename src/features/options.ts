import { flag, freeText, YES_OR_NO } from '../core/options.js';

/** The attributes that turn the features on. */
export const FEATURE_OPTIONS = {
  daily: flag('daily', YES_OR_NO),
  storageKey: freeText,
  server: freeText,
  room: freeText,
  trainer: flag('trainer', YES_OR_NO),
};
