import type { Notice } from '../../../core/statechart.js';
import { sentences } from '../../../i18n/translator.js';
import type { Sound } from '../../../ui/frame/sound.js';
import { facesOf } from '../../sixes/rules.js';
import type { Party } from '../definition.js';
import { closingOutcome } from '../game.js';
import { placesNamed } from '../results.js';
import { isRoll, pointsOf, type Move, type Outcome } from '../rules.js';
import { totalsOf, type PartyView } from './view.js';

/** More winners than this are counted in the headline, and named below it. */
export const WINNERS_IN_HEADLINE = 3;

export function headline(view: PartyView): string {
  const { t } = view;
  const [first] = placesNamed(totalsOf(view));
  if (!first) return t('gameOver');
  const { holders, score } = first;
  const points = t('points', { count: score });
  const names = holders.flatMap(({ name }) => name ?? []);
  if (holders.length === 1)
    return names.length ? t('winsWith', { name: names[0], points }) : t('highestTotal', { points });
  return names.length === holders.length && names.length <= WINNERS_IN_HEADLINE
    ? t('shareWin', { names: t.list(names.map(t.person)), points })
    : t('manyWin', { count: holders.length, points });
}

/** How a round ended, for as long as the next has not begun. */
export function howItEnded({ t, game }: PartyView, { before, move, result }: Outcome): string {
  if (isRoll(move)) return t(result === 'six' ? 'sixEnded' : 'sevenEnded', { count: before.round });
  const missed = pointsOf(move.rest ?? [], game.rules);
  const next = missed ? t('wouldReach', { from: before.running, to: before.running + missed }) : t('wouldEnd');
  return sentences(t('allSat'), move.rest && next);
}

export function status(view: PartyView): string {
  const { t, game, phase } = view;
  const { round, running } = game.board;
  if (phase === 'won') return headline(view);
  if (phase === 'rolling') return t('diceRolling');
  if (phase === 'busted') return t(closingOutcome(game)!.result as 'six' | 'seven');
  if (game.entered) return t('enterOther');
  if (running) return t(game.names.length ? 'tapToSit' : 'sitToBank', { count: running });
  return sentences(round > 1 ? t('nextRound', { count: round }) : t('standUp'), game.realDice && t('enterRoll'));
}

export function footer(view: PartyView): string {
  const closing = closingOutcome(view.game);
  if (view.phase === 'busted') return '';
  return closing ? howItEnded(view, closing) : view.t('hint');
}

function takenBack({ t, game }: PartyView, move: Move): string {
  if (isRoll(move)) return t('rollUndone');
  return move.sit.length === 1 ? t('stands', { name: game.names[move.sit[0]] }) : t('sittingUndone');
}

/** The first that applies is played. */
const SOUNDS: [type: string, Sound][] = [
  ['game-won', 'win'],
  ['game-bust', 'bust'],
  ['game-pass', 'bank'],
  ['game-roll', 'dice'],
];

export function narrate(view: PartyView, notices: Notice[]): [speech: string, sound?: Sound] {
  const { t, game } = view;
  const all = notices as Party['emitted'][];
  const has = (type: string): boolean => all.some((notice) => notice.type === type);
  const sitters = all.filter(({ type }) => type === 'game-pass').length;
  const closing = closingOutcome(game);
  const atRisk = t('pointsAtRisk', { count: game.board.running });
  const nextRound = game.board.round <= game.rounds && t('nextRound', { count: game.board.round });

  function tell(notice: Party['emitted']): string | false {
    switch (notice.type) {
      case 'game-roll':
        return sentences(t('diceRolled', { dice: t.list(facesOf(notice.dice)) }), !closing && atRisk);
      case 'game-bust':
        return sentences(t(notice.kind), nextRound);
      case 'game-pass':
        // When many sit at once, "Everyone sat down" says it.
        return (
          sitters === 1 &&
          notice.player !== null &&
          t('sits', { name: game.names[notice.player], points: t('points', { count: notice.banked }) })
        );
      case 'stood':
        return t('stands', { name: game.names[notice.player] });
      case 'undone':
        return sentences(takenBack(view, notice.move), t('thisIsRound', { count: game.board.round }), atRisk);
      case 'entered':
        return status(view);
      default:
        return false;
    }
  }

  const allSat = sitters > 0 && !!closing && sentences(howItEnded(view, closing), nextRound);
  const speech = sentences(...all.map(tell), allSat, has('game-won') && headline(view));
  return [speech, SOUNDS.find(([type]) => has(type))?.[1]];
}
