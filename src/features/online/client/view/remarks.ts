// What a room has to say under the status: what a player has missed, and whom everyone is waiting for.
import type { GameTypes } from '../../../../core/definition.js';
import { sentences, type Translator } from '../../../../i18n/translator.js';
import { personSeatedAt } from '../../../../ui/seats.js';
import type { OnlineWord } from '../messages.js';
import { FEWEST_SEATS, type LastGame, type RoomView } from '../../protocol.js';
import { msUntilGone } from '../../seating.js';
import type { OnlineView } from '../../registry.js';

type Words = Translator<OnlineWord>;

/** What has happened since this seat last moved. */
export interface RoomNews extends Pick<RoomView, 'turnsMissed' | 'lastGame'> {
  followedOwnLink?: boolean;
  wasSeated?: boolean;
  lostSeat?: boolean;
  hasNewWatcher?: boolean;
}

/** A screen reader hears each `topic` once, and not every second of a countdown. */
export type Remark = [topic: string, text: string];

export const inSeconds = (ms: number): number => Math.ceil(ms / 1000);

export const hasFreeSeat = <T extends GameTypes>({ game, definition, online }: OnlineView<T>): boolean =>
  !game.started && (online?.seats.length ?? 0) < definition.multiplayer.mostSeats;

/** Whether the game stands still until the player to move comes back. */
export function awaitsAbsentee<T extends GameTypes>({ online, game, phase }: OnlineView<T>): boolean {
  const { isPresent = true, hasStandIn } = online!.seats[game.board.active] ?? {};
  return ['ready', 'choosing'].includes(phase) && !isPresent && !hasStandIn;
}

export const absenceOf = <T extends GameTypes>(t: Words, view: OnlineView<T>, seat: number): string =>
  t(view.online!.seats[seat].hasLeft ? 'hasLeft' : 'isAway', personSeatedAt(view.online!, view.t, seat));

function resultOf<T extends GameTypes>(t: Words, view: OnlineView<T>, { scores, names, seat }: LastGame): string {
  const best = Math.max(...scores);
  const points = (count: number): string => view.t('points', { count });
  const seating = { seat, seats: names.map((name) => ({ name })) };
  const winners = scores.flatMap((score, at) => (score === best ? personSeatedAt(seating, view.t, at) : []));
  return sentences(
    winners.length > 1
      ? t('lastGameTied', { names: t.list(winners.map(({ name }) => t.person(name))), points: points(best) })
      : t('lastGameWon', { ...winners[0], points: points(best) }),
    scores[seat] < best && t('yourLastScore', { points: points(scores[seat]) }),
  );
}

function watchersWait(t: Words, { count, latest: [{ name }] }: NonNullable<RoomView['watchers']>): Remark {
  return [`watchers ${count}`, count === 1 && name ? t('wantsSeat', { name }) : t('wantSeats', { count })];
}

/** When the computer may stand in, and for whom. */
export function standInOffer<T extends GameTypes>(
  t: Words,
  view: OnlineView<T>,
  { seats }: RoomView,
): Remark | null {
  if (!awaitsAbsentee(view)) return null;
  const { active } = view.game.board;
  const count = inSeconds(msUntilGone(seats[active]));
  const word = count ? 'standInSoon' : 'standInNow';
  return [word, t(word, { name: personSeatedAt(view.online!, view.t, active).name, count })];
}

/** The one thing that a player most needs to know of the seats. */
function forPlayer<T extends GameTypes>(
  t: Words,
  view: OnlineView<T>,
  room: RoomView,
  hasNewWatcher = false,
): Remark | null {
  const { game, phase, online } = view;
  const { seats, watchers, leaver } = room;
  const absent = seats.findIndex(({ awayFor, standIn }) => awayFor !== null && !standIn);
  const isBetweenGames = !game.started || phase === 'won';
  const isAnyAway = seats.some(({ awayFor }) => awayFor !== null);
  if (watchers && (isAnyAway || isBetweenGames || hasNewWatcher)) return watchersWait(t, watchers);
  if (awaitsAbsentee(view)) return standInOffer(t, view, room);
  if (absent >= 0 && (isBetweenGames || seats[absent].hasLeft))
    return [`absent ${absent}`, absenceOf(t, view, absent)];
  if (game.started) return null;
  if (leaver)
    return ['leaver', t('hasLeft', { name: leaver.name ?? view.t('player', { count: leaver.seat + 1 }) })];
  return online!.seats.length >= FEWEST_SEATS && hasFreeSeat(view) ? ['closing', t('tableCloses')] : null;
}

function forWatcher<T extends GameTypes>(
  t: Words,
  { mayStartAgain }: OnlineView<T>,
  { seats }: RoomView,
): Remark | null {
  const away = seats.filter(({ awayFor }) => awayFor !== null).length;
  const word = mayStartAgain ? 'mayStart' : away > 0 && away < seats.length && 'mayGetSeat';
  return word ? [word, t(word)] : null;
}

export function remarksOn<T extends GameTypes>(
  t: Words,
  view: OnlineView<T>,
  room: RoomView,
  news: RoomNews,
): Remark[] {
  const { turnsMissed, lastGame, followedOwnLink, wasSeated, lostSeat, hasNewWatcher } = news;
  const say = (word: OnlineWord, count?: number): Remark => [word, t(word, { count })];
  const remarks: (Remark | null | false | undefined)[] = [
    lastGame && ['result', resultOf(t, view, lastGame)],
    !!turnsMissed && say('playedForYou', turnsMissed),
    followedOwnLink && say('ownLink'),
    wasSeated && say('seated'),
    lostSeat && say('seatLost'),
    room.seat === null ? forWatcher(t, view, room) : forPlayer(t, view, room, hasNewWatcher),
  ];
  return remarks.filter((remark) => !!remark);
}
