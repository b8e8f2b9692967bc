// What the board shows where the people throw their own dice.
import { html, type TemplateResult } from 'lit';
import { throwsByHand } from '../../../core/real-dice.js';
import { isComputer } from '../../../core/seats.js';
import { mendAction } from '../../../ui/controls/buttons.js';
import type { ButtonSpec, Content } from '../../../ui/view.js';
import { activeSheet, canHold, padIsOpen, withHeldDice } from '../game.js';
import { needsDice, type Cell } from '../rules.js';
import { cellName } from './sentences.js';
import type { YahtzeeView } from './view.js';

/** The five dice, with 0 for each that has yet to be entered. Null unless a throw is awaited or being entered. */
export function facesOnTable({ game, phase }: YahtzeeView): number[] | null {
  if (game.entered) return withHeldDice(game, game.entered);
  return throwsByHand(game) && !game.board.dice && phase !== 'won' ? game.held.map(() => 0) : null;
}

/** Where no further throw is to be entered, a press on a die changes it. Otherwise it holds it. */
export function mendButton(view: YahtzeeView, place: number, face?: number | null): Content {
  const { t, game, options } = view;
  if (!game.realDice || (canHold(game) && (options.coach !== 'off' || padIsOpen(game, options)))) return null;
  const held = game.entered ? game.held : game.history.at(-1)?.held;
  const move = { type: 'ERASE', index: held?.slice(0, place).filter((isHeld) => !isHeld).length } as const;
  if (!face || held?.[place] || !view.can(move)) return null;
  return html`<button type="button" class="mend" aria-label=${t('changeDie', { count: face })} @click=${() => view.move(move)}></button>`;
}

export const mayCrossOut = ({ game }: YahtzeeView): boolean =>
  throwsByHand(game) && !game.board.dice && !game.entered;

/** An open cell before any dice are entered. One that needs them says why when it is pressed. */
export function crossOutButton(view: YahtzeeView, cell: Cell, score: (event: MouseEvent) => void): TemplateResult {
  const { t, game, narrator } = view;
  const reason = needsDice(game.rules, activeSheet(game.board).cards, cell.row);
  const refusal = reason && t(reason === 'joker' ? 'jokerNeedsDice' : 'chanceNeedsDice');
  const explain = (): void => {
    narrator.remark(refusal!, 1);
    view.redraw();
  };
  return html`
    <button
      type="button"
      class="open"
      part="cell cross-out"
      data-row=${cell.row}
      data-column=${cell.column}
      aria-label=${t('crossOut', { cell: cellName(view, cell) })}
      aria-disabled=${!!refusal || view.frozen}
      @click=${refusal ? explain : score}
    ></button>
  `;
}

/** Erase stands where Roll would, unless the computer waits for a press. */
export function realDiceButtons(view: YahtzeeView, roll: ButtonSpec): [ButtonSpec, ButtonSpec] {
  const { t, game, options } = view;
  const isStepping = isComputer(game) && options.pace === 'step';
  return [isStepping ? roll : mendAction(view, 'erase', t('erase')), mendAction(view, 'undo', t('undo'))];
}

/** For the first turn. */
export function realDiceHint({ t, game, options }: YahtzeeView): string {
  if (options.coach !== 'off') return t('hintEachRoll');
  return t(game.board.dice || game.entered ? 'hintMend' : 'hintFinalDice');
}
