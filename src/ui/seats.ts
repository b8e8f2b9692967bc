// All that a game's own file knows of playing online. The rest comes with online.js.
import { html } from 'lit';
import type { GameTypes } from '../core/definition.js';
import { isComputer, type Table } from '../core/seats.js';
import type { RoomStatus } from '../core/store/backend.js';
import type { CommonWord } from '../i18n/messages.js';
import type { Person, Translator } from '../i18n/translator.js';
import type { Action } from './controls/buttons.js';
import { icon } from './controls/icons.js';
import type { Content, Panel, View } from './view.js';

/** What online.js adds to a game's look. */
export interface OnlineLook<T extends GameTypes> {
  panel(view: View<T>): Panel;
  /** Why the game stands still. */
  notice(view: View<T>): string | null;
  /** The line under the status, with the room's remarks beside its `usual` words. */
  footer(view: View<T>, usual: string): string;
  /** What the second big button should do, in place of its `usual` job. */
  action(view: View<T>, usual: Action): Action | null;
}

type Seated = { game: Table; online?: RoomStatus };

/** Whether a person at this screen plays `seat`, which is the one to move unless it is given. */
export const isOwn = ({ game, online }: Seated, seat = game.board.active): boolean =>
  online ? seat === online.seat : !isComputer(game, seat);

/** Whether this screen is glad of that seat's win, and reviews its choices. A watcher sides with everyone. */
export const sidesWith = (view: Seated, seat: number): boolean => view.online?.seat === null || isOwn(view, seat);

/** Of equal names, the later get a number. */
export function personInRoom(
  online: { seat: number | null; seats: { name: string | null }[] },
  t: Translator<CommonWord>,
  seat: number,
): Person {
  const names: string[] = [];
  for (let at = 0; at <= seat; at++) {
    const given = online.seats[at]?.name ?? t('player', { count: at + 1 });
    let name = given;
    for (let count = 2; names.includes(name); count++) name = `${given} ${t.number(count)}`;
    names.push(name);
  }
  return { name: names[seat], you: seat === online.seat };
}

/** A word on a player's box: whether it is this device's seat, or nobody is there. */
export function seatBadge<T extends GameTypes>({ online, t }: View<T>, seat: number): Content {
  if (!online?.seats.length) return null;
  const taken = online.seats[seat];
  if (seat === online.seat) return html`<small class="badge" part="badge">${t('you')}</small>`;
  if (taken?.isPresent) return null;
  const word = taken ? (taken.hasStandIn ? 'computer' : taken.hasLeft ? 'gone' : 'away') : 'seatFree';
  const content = word === 'computer' ? html`${icon(word)}<span>${t(word)}</span>` : t(word);
  return html`<small class="badge absent" part="badge">${content}</small>`;
}

export const openOnlinePanel =
  <T extends GameTypes>({ panels }: View<T>) =>
  (event: Event): boolean =>
    panels.show('online', event.currentTarget);

/** Before a game's first move the second button has nothing else to do. */
export function onlineAction<T extends GameTypes>(view: View<T>, usual: Action): Action | null {
  if (view.online) return view.onlineLook!.action(view, usual);
  if (!view.offersOnline || view.phase !== 'ready') return null;
  return { part: 'play-online', label: view.t('playOnline'), enabled: true, act: openOnlinePanel(view) };
}

export const onlinePanel = <T extends GameTypes>(view: View<T>): Panel =>
  view.onlineLook?.panel(view) ?? { title: view.t('playOnline'), body: html`<p>${view.t('onlineMissing')}</p>` };
