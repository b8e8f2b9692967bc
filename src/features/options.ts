import { flag, freeText } from '../core/options.js';

const SPELLINGS = { 1: true, yes: true, 0: false, no: false };

/** The attributes that turn the features on. */
export const FEATURE_OPTIONS = {
  daily: flag('daily', SPELLINGS),
  storageKey: freeText,
  server: freeText,
  room: freeText,
  trainer: flag('trainer', SPELLINGS),
};
