import { css, html } from 'lit';
import { fold } from '../../core/options.js';
import { clip, Reader } from '../../core/reader.js';
import { inSlices } from '../../core/slices.js';
import { smallFace } from '../../die/drawing.js';
import { LanguageController } from '../../element/language-controller.js';
import { bestMark, textButton, toolButton } from '../../ui/controls/buttons.js';
import { confirmation } from '../../ui/panels/questions.js';
import { isOwn } from '../../ui/seats.js';
import { progressBar } from '../../ui/table/status.js';
import { viewOfScene } from './scene.js';
import type { SIXES_RULEBOOK } from './sixes-rulebook.js';
import type { YAHTZEE_RULEBOOK } from './yahtzee-rulebook.js';

/** What trainer.js borrows from a game's file, in place of carrying a second copy. */
export const TOOLKIT = {
  css,
  html,
  Reader,
  clip,
  fold,
  inSlices,
  isOwn,
  LanguageController,
  bestMark,
  confirmation,
  progressBar,
  smallFace,
  textButton,
  toolButton,
  viewOfScene,
};

export type Toolkit = typeof TOOLKIT;

/** One game's. */
export type Rulebook = Partial<typeof SIXES_RULEBOOK & typeof YAHTZEE_RULEBOOK>;
