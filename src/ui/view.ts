import type { ReactiveElement, TemplateResult } from 'lit';
import type { Definition, EventOf, GameOf, Kind, OptionName } from '../core/definition.js';
import type { Notice } from '../core/statechart.js';
import type { Snapshot } from '../core/store/game-store.js';
import type { CommonWord } from '../i18n/messages.js';
import type { Messages, Section } from '../i18n/registry.js';
import type { Translator } from '../i18n/translator.js';
import type { DailyReport } from '../features/daily/share-text.js';
import type { Narrator } from './frame/narrator.js';
import type { OnlineLook } from './seats.js';
import type { PanelController, PanelName } from './panels/panel-controller.js';
import type { Sound } from './frame/sound.js';

export type Content = TemplateResult | string | false | null | undefined | Content[];

/** What templates draw from, and the requests that their controls can send up. */
export interface View<K extends Kind> extends Snapshot<K> {
  host: ReactiveElement;
  definition: Definition<K>;
  summary: K['summary'];
  t: Translator<K['words'] | CommonWord>;
  /** The move that the computer has announced. */
  intent: K['snapshot']['context']['intent'];
  /** False during a daily game that counts, and during a game in a room. */
  mayStartAgain: boolean;
  /** The page names a server. */
  offersOnline: boolean;
  /** Null without online.js. */
  onlineLook: OnlineLook<K> | null;
  panels: PanelController;
  narrator: Narrator;
  /** The page's last value for this option could not be read. */
  isRefused(option: OptionName<K>): boolean;
  can(event: EventOf<K>): boolean;
  move(event: EventOf<K>): void;
  choose(setting: string, text: string): void;
  redraw(): void;
  newGame(): void;
  showResult(): void;
  clearTally(): void;
}

export interface Panel {
  title: string;
  body: Content;
  /** Stays in view while the body scrolls. */
  foot?: Content;
}

/** How one game looks, sounds and reads. */
export interface Presentation<K extends Kind> {
  messages: Partial<Record<Section, Messages>>;
  /** The translator for one game, where the words depend on its rules. */
  wording?(t: View<K>['t'], game: GameOf<K>): View<K>['t'];
  names(source: Pick<Snapshot<K>, 'game' | 'options' | 'online'> & { t: Translator<CommonWord> }): string[];
  subtitle(view: View<K>): string;
  /** A button in place of the toolbar's New game, which is there even when the game is locked. */
  restartTool?(view: View<K>): Content;
  board(view: View<K>): Content;
  panel(view: View<K>, name: Exclude<PanelName, 'abandon' | 'ending' | 'online'>): Panel;
  dailyReport(view: View<K>): DailyReport;
  /** What a screen reader hears of `notices`, and the sound that goes with it. */
  narrate(view: View<K>, notices: Notice[]): [speech: string, sound?: Sound];
  /** The event that a key sends, beside R for the main button. */
  moveForKey(key: string, view: View<K>): EventOf<K> | null;
  /** Custom states, beside the phase. */
  states(view: View<K>): (string | false)[];
}
