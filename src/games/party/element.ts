import { freeText } from '../../core/options.js';
import type { CommonEventMap, GameEvent, ListenerMethod } from '../../element/event-types.js';
import { StoreElement } from '../../element/store-element.js';
import { realDicePlugin } from '../../features/real-dice/plugin.js';
import { realDiceStyles } from '../../features/real-dice/styles.js';
import { storagePlugin } from '../../features/storage/plugin.js';
import { shellStyles } from '../../ui/frame/styles.js';
import type { Rules } from '../sixes/rule-sets.js';
import { PARTY, type Party } from './definition.js';
import { PAGE_OPTIONS } from './options.js';
import type { PartyGame } from './summary.js';
import { announceEnding } from './view/ending.js';
import { frameExtensions } from './view/frame.js';
import { PARTY_PRESENTATION } from './view/presentation.js';
import { partyStyles } from './view/styles.js';

export interface SixesSevensPartyEventMap extends Pick<CommonEventMap<PartyGame>, 'game-change' | 'game-error'> {
  'game-roll': GameEvent<PartyGame, { dice: [number, number] }>;
  'game-pass': GameEvent<PartyGame, { player: number | null; banked: number }>;
  'game-bust': GameEvent<PartyGame, { kind: 'six' | 'seven'; lost: number; players: number[] }>;
  'game-won': GameEvent<PartyGame, { winners: number[] }>;
}

/**
 * A class or a family on one roll of the dice: everyone stands, and each sits down to bank.
 *
 * @tag sixes-sevens-party
 * @fires {CustomEvent<{ game, dice }>} game-roll - The dice landed. One die is `[face, 0]`.
 * @fires {CustomEvent<{ game, player, banked }>} game-pass - A player sat. With no names, `player` is null.
 * @fires {CustomEvent<{ game, kind, lost, players }>} game-bust - The standing `players` lost the points at risk. Under any rules, `kind` is `six`, or `seven` if their banked points went too.
 * @fires {CustomEvent<{ game, winners }>} game-won - The last round ended. After an undo, it can come again.
 * @fires {CustomEvent<{ game }>} game-change - `game` changed.
 * @fires {CustomEvent<{ game, code, message }>} game-error - As in the games.
 * @csspart pass - The button that sits everyone down.
 * @csspart undo - The Undo button.
 * @csspart names - The button that opens the list of names.
 * @csspart round - The round's number.
 * @csspart running - The points at risk.
 * @csspart trail - The round's rolls.
 * @csspart rest - The rolls that would have come next.
 * @csspart places - The top three.
 * @csspart totals - The box for the class's totals.
 * @csspart chart - The dot plot.
 * @csspart download - The Download CSV button.
 * @csspart pad - With real dice: the six faces to press.
 * @cssState busted - A roll that lost the round is shown.
 */
export class SixesSevensParty extends StoreElement<Party> {
  static override styles = [shellStyles, realDiceStyles, partyStyles];
  static override properties = this.declareOptions({ ...PAGE_OPTIONS, storageKey: freeText });

  /**
   * Which rolls lose. Applies from the next game.
   * @attribute
   * @default 'sixes-sevens'
   */
  declare rules: Rules;
  /**
   * From 1 to 20. Applies from the next game.
   * @attribute
   * @default 5
   */
  declare rounds: number;
  /**
   * Up to 40 names, with commas or one to a line. With none, the players keep their own scores. Applies from the next game.
   * @attribute
   */
  declare players: string | null;
  /**
   * The `localStorage` key under which to keep the game, the names and the settings.
   * @attribute storage-key
   */
  declare storageKey: string | null;

  declare addEventListener: ListenerMethod<SixesSevensParty, SixesSevensPartyEventMap, AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<SixesSevensParty, SixesSevensPartyEventMap, EventListenerOptions>;

  constructor() {
    super(PARTY, PARTY_PRESENTATION);
    this.use(storagePlugin);
    this.use(realDicePlugin);
    this.use(() => ({ extensions: frameExtensions, onChange: announceEnding }));
  }

  /** That player, counted from 0, sits and banks. With no names, `pass()` ends the round. Returns whether it did. */
  pass(player?: number): boolean {
    const endsRound = player === undefined && !this.game.names.length;
    return this.move(endsRound ? { type: 'SIT_ALL' } : { type: 'SIT', player });
  }

  /** Takes back that player's sitting, before the next roll. Once all have sat, only the last may stand. Returns whether it did. */
  stand(player: number): boolean {
    return this.move({ type: 'STAND', player });
  }

  /** Takes back the last roll or sitting. The same dice then come again. Returns whether it did. */
  undo(): boolean {
    return this.move({ type: 'UNDO' });
  }
}
