import { html, type TemplateResult } from 'lit';
import { smallFace } from '../../../die/drawing.js';
import { lossBy, type Dice } from '../../sixes/rule-sets.js';
import { facesOf } from '../../sixes/rules.js';
import type { PartyView } from './view.js';

/** A run of rolls as small dice. Those after the first `counted` are faded. */
export function smallRolls({ t, game }: PartyView, rolls: Dice[], counted = rolls.length): TemplateResult[] {
  return rolls.map((dice, at) => {
    const faces = facesOf(dice);
    const classes = `${lossBy(dice, game.rules) ? 'losing' : ''} ${at < counted ? '' : 'unplayed'}`;
    return html`<span class=${classes} role="img" aria-label=${t.list(faces)}>${faces.map(smallFace)}</span>`;
  });
}
