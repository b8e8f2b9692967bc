import { css, html } from 'lit';
import { Reader } from '../../core/reader.js';
import { inSlices } from '../../core/slices.js';
import { smallFace } from '../../die/drawing.js';
import { LanguageController } from '../../element/language-controller.js';
import { bestMark, textButton, toolButton } from '../../ui/controls/buttons.js';
import { confirmation } from '../../ui/panels/questions.js';
import { progressBar } from '../../ui/table/status.js';

/** What trainer.js borrows from a game's file, in place of carrying a second copy. */
export const TOOLKIT = {
  css,
  html,
  Reader,
  inSlices,
  LanguageController,
  bestMark,
  confirmation,
  progressBar,
  smallFace,
  textButton,
  toolButton,
};

export type Toolkit = typeof TOOLKIT;
