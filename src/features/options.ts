import { flag, freeText } from '../core/options.js';

/** The attributes that turn the features on. */
export const FEATURE_OPTIONS = {
  daily: flag('daily', { 1: true, yes: true, 0: false, no: false }),
  storageKey: freeText,
  server: freeText,
  room: freeText,
};
