import type { ReactiveElement, TemplateResult } from 'lit';
import type { StoreDefinition, EventOf, GameOf, GameTypes, OptionName } from '../core/definition.js';
import type { Notice } from '../core/statechart.js';
import type { Snapshot } from '../core/store/types.js';
import type { CommonWord } from '../i18n/messages.js';
import type { MessageTables } from '../i18n/registry.js';
import type { Translator } from '../i18n/translator.js';
import type { Narrator } from './frame/narrator.js';
import type { Sound } from './frame/sound.js';
import type { PanelController } from './panels/panel-controller.js';

export type Content = TemplateResult | string | false | null | undefined | Content[];

/** What templates draw from, and the requests that their controls can send up. */
export interface View<T extends GameTypes> extends Snapshot<T> {
  host: ReactiveElement;
  definition: StoreDefinition<T>;
  summary: T['summary'];
  t: Translator<T['words'] | CommonWord>;
  /** The move that the computer has announced. */
  intent: T['snapshot']['context']['intent'];
  /** False while a mode wants this game finished first. */
  mayStartAgain: boolean;
  panels: PanelController;
  narrator: Narrator;
  /** What stands in `place`, once each plugin has had its say on the `usual` content. */
  extend<Place extends keyof Places>(place: Place, usual: Places[Place], index?: number): Places[Place];
  /** The page's last value for this option could not be read. */
  isRefused(option: OptionName<T>): boolean;
  can(event: EventOf<T>): boolean;
  move(event: EventOf<T>): void;
  choose(setting: string, text: string): void;
  redraw(): void;
  newGame(): void;
  clearTally(): void;
}

export interface Panel {
  title: string;
  body: Content;
  /** Stays in view while the body scrolls. */
  foot?: Content;
  className?: string;
  /** The body fills the box, and has its own close button and `#panel-title`. */
  isBare?: boolean;
  onKey?(event: KeyboardEvent): void;
}

/** What one of the two big buttons says and does just now. */
export interface ButtonSpec {
  part: string;
  label: string;
  hint?: Content;
  enabled: boolean;
  /** Whether it is the filled one, if that is not as usual. */
  isPrimary?: boolean;
  /** People press it again and again, so two quick presses are no slip. */
  repeats?: boolean;
  act(event: Event): unknown;
}

/** The places where a plugin can change what is drawn. */
export interface Places {
  frameClass: string;
  subtitle: Content;
  /** The toolbar's buttons before New game. */
  tools: Content;
  restartTool: Content;
  /** On the box of the seat at `index`. */
  badge: Content;
  /** All that is said under the table. */
  words: Content;
  status: string;
  /** The line under the status. */
  footer: string;
  /** Above the two big buttons. */
  pad: Content;
  buttons: ButtonSpec[];
  secondButton: ButtonSpec;
  /** The open panel, if it is a plugin's. */
  panel: Panel | null;
  /** Under the list of rules. */
  rules: Content;
  /** Under the settings. */
  settings: Content;
  /** Beside the review's lesson on the move at `index`. */
  lesson: Content;
  /** The way to a backup, in a panel that shows what it would hold. */
  backup: Content;
  /** The review's line to copy. */
  shareResult: Content;
  /** The warning that storage is blocked or full. */
  notSaved: string;
}

export type Extensions = { [Place in keyof Places]?: (usual: Places[Place], index: number) => Places[Place] };

/** How one game looks, sounds and reads. */
export interface Presentation<T extends GameTypes> {
  messages: MessageTables;
  /** The translator for one game, where the words depend on its rules. */
  wording?(t: View<T>['t'], game: GameOf<T>): View<T>['t'];
  names(source: Pick<Snapshot<T>, 'game' | 'options' | 'seating'> & { t: Translator<CommonWord> }): string[];
  subtitle(view: View<T>): string;
  /** A button in place of the toolbar's New game, which is there even when the game is locked. */
  restartTool?(view: View<T>): Content;
  board(view: View<T>): Content;
  /** The `rules`, the `settings`, the `review`, or the question before the tally is cleared. */
  panel(view: View<T>, name: string): Panel;
  /** What a screen reader hears of `notices`, and the sound that goes with it. */
  narrate(view: View<T>, notices: Notice[]): [speech: string, sound?: Sound];
  /** For a chart with the tag `over`, whose ending is final: the last move's dice and a sentence, to be checked. */
  lastEntry?(view: View<T>): { dice: number[]; words: string };
  /** The event that a key sends, beside R for the main button. */
  moveForKey(key: string, view: View<T>): EventOf<T> | null;
  /** Custom states, beside the phase. */
  states(view: View<T>): (string | false)[];
}
