import type { ReactiveElement, TemplateResult } from 'lit';
import type { Definition, EventOf, GameOf, GameTypes, OptionName } from '../core/definition.js';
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
export interface View<T extends GameTypes> extends Snapshot<T> {
  host: ReactiveElement;
  definition: Definition<T>;
  summary: T['summary'];
  t: Translator<T['words'] | CommonWord>;
  /** The move that the computer has announced. */
  intent: T['snapshot']['context']['intent'];
  /** False during a daily game that counts, and during a game in a room. */
  mayStartAgain: boolean;
  /** The page names a server. */
  offersOnline: boolean;
  /** Null without online.js. */
  onlineLook: OnlineLook<T> | null;
  panels: PanelController;
  narrator: Narrator;
  /** The page's last value for this option could not be read. */
  isRefused(option: OptionName<T>): boolean;
  can(event: EventOf<T>): boolean;
  move(event: EventOf<T>): void;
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
export interface Presentation<T extends GameTypes> {
  messages: Partial<Record<Section, Messages>>;
  /** The translator for one game, where the words depend on its rules. */
  wording?(t: View<T>['t'], game: GameOf<T>): View<T>['t'];
  names(source: Pick<Snapshot<T>, 'game' | 'options' | 'online'> & { t: Translator<CommonWord> }): string[];
  subtitle(view: View<T>): string;
  /** A button in place of the toolbar's New game, which is there even when the game is locked. */
  restartTool?(view: View<T>): Content;
  board(view: View<T>): Content;
  panel(view: View<T>, name: Exclude<PanelName, 'abandon' | 'ending' | 'online'>): Panel;
  dailyReport(view: View<T>): DailyReport;
  /** What a screen reader hears of `notices`, and the sound that goes with it. */
  narrate(view: View<T>, notices: Notice[]): [speech: string, sound?: Sound];
  /** The event that a key sends, beside R for the main button. */
  moveForKey(key: string, view: View<T>): EventOf<T> | null;
  /** Custom states, beside the phase. */
  states(view: View<T>): (string | false)[];
}
