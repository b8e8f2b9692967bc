import { throwsByHand } from '../../../core/real-dice.js';
import { isComputer } from '../../../core/seats.js';
import type { Notice } from '../../../core/statechart.js';
import { sentences } from '../../../i18n/translator.js';
import { isOwn } from '../../../ui/seats.js';
import type { Sound } from '../../../ui/frame/sound.js';
import type { Judgement } from '../solver/adviser.js';
import { activeSheet, canHold, facesAwaited, padIsOpen, type Move } from '../game.js';
import type { Intent } from '../computer.js';
import { multiplier, offersFor, type Cell, type Offer } from '../rules.js';
import { personAt, type YahtzeeView } from './view.js';
import { hasLost, pointsAdded, recordSetters, showsYahtzee, upperBonusOf } from './moments.js';

/** Any less would be shown as 0.00 points. */
const LEAST_COST_SHOWN = 0.005;

const decimal = ({ t }: YahtzeeView, value: number, digits = 1): string =>
  t.number(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const columnName = ({ t }: Pick<YahtzeeView, 't'>, column: number): string =>
  `\u00d7${t.number(multiplier(column))}`;

export function cellName(view: Pick<YahtzeeView, 't' | 'game'>, { row, column }: Cell): string {
  return view.game.rules === 'triple' ? `${view.t(row)} ${columnName(view, column)}` : view.t(row);
}

/** A long shot keeps its digits, where a rounded "0%" would say that it is hopeless. So does a near certainty. */
const winChance = ({ t }: Pick<YahtzeeView, 't'>, chance: number, digits = 2): string =>
  t.percent(chance, 0, { maximumSignificantDigits: chance >= 0.995 ? 4 : digits });

/** A message needs the count too: "keep 5" would read as all five dice. */
function kept({ t }: YahtzeeView, dice: number[], hold: boolean[]): { dice: string; count: number } {
  const faces = dice.filter((_, die) => hold[die]).sort();
  return { dice: t.list(faces), count: faces.length };
}

/** A move in a few words: "Keep 3 and 3". */
export function moveName(
  view: YahtzeeView,
  dice: number[],
  { offer, hold }: { offer?: Offer; hold?: boolean[] },
): string {
  const { t } = view;
  if (offer) return t('scoreIn', { cell: cellName(view, offer) });
  return hold!.includes(true) ? t('keep', kept(view, dice, hold!)) : t('keepNone');
}

/** The move that the computer is about to make, or that the coach is showing. */
export function suggestion({ phase, options, game, advice, intent }: YahtzeeView): Intent | null {
  if (game.entered) return null;
  return phase === 'choosing' && options.coach === 'on' ? (advice?.suggest(game) ?? null) : intent;
}

function offerSentence(view: YahtzeeView, word: 'scored' | 'willScore', seat: number, offer: Offer): string {
  return view.t(word, {
    ...personAt(view, seat),
    points: view.t('points', { count: pointsAdded(offer) }),
    cell: cellName(view, offer),
  });
}

export function jokerReason({ t }: YahtzeeView, mustUse: Offer['mustUse']): string | null {
  return mustUse && (mustUse === 'lower' ? t('jokerLower') : t('jokerRow', { row: t(mustUse) }));
}

export const holdsAllFive = (view: YahtzeeView): boolean =>
  view.phase === 'choosing' && isOwn(view) && canHold(view.game) && !view.game.held.includes(false);

/** What a person can do with the dice on the table. */
function handPrompt(view: YahtzeeView, dice: number[]): string {
  const { t, game } = view;
  if (holdsAllFive(view)) return t('allHeld');
  if (!showsYahtzee(view)) {
    if (padIsOpen(game, view.options))
      return game.held.includes(true) ? t('enterOrScore', { count: facesAwaited(game) }) : t('keepOrScore');
    return t(game.board.rollsLeft && !game.realDice ? 'holdOrScore' : 'pickRow');
  }
  const forbidden = offersFor(game.rules, activeSheet(game.board).cards, dice).find(({ mustUse }) => mustUse);
  return sentences(t('yahtzeeBanner'), forbidden ? jokerReason(view, forbidden.mustUse) : t('pickRow'));
}

function prompt(view: YahtzeeView): string {
  const { t, game } = view;
  const { dice, active } = game.board;
  const person = personAt(view, active);
  if (game.entered) return t('enterMore', { count: game.entered.filter((face) => !face).length });
  if (throwsByHand(game) && !dice)
    return t(view.options.coach === 'off' ? 'enterFinalDice' : 'enterFirstRoll', person);
  if (!isComputer(game)) return dice && isOwn(view) ? handPrompt(view, dice) : t('turn', person);
  if (!dice) return t('willRoll', person);
  const next = suggestion(view);
  if (!next) return t('thinking', person);
  if (next.offer) return offerSentence(view, 'willScore', active, next.offer);
  return t(next.hold.includes(true) ? 'willKeep' : 'willRoll', { ...person, ...kept(view, dice, next.hold) });
}

function result(view: YahtzeeView): string {
  const { t, summary } = view;
  const { winners, totals, names } = summary;
  if (totals.length === 1) return t('finalScore', { count: totals[0] });
  return winners.length > 1
    ? t('tie', { names: t.list(winners.map((seat) => t.person(names[seat]))) })
    : t('won', personAt(view, winners[0]));
}

export function record(view: YahtzeeView): string | undefined {
  const { t } = view;
  const people = recordSetters(view).map((seat) => personAt(view, seat));
  if (people.length > 1) return t('newBestShared', { names: t.list(people.map(({ name }) => t.person(name))) });
  return people[0] && t('newBestFor', people[0]);
}

export function status(view: YahtzeeView): string {
  const { t, game, phase } = view;
  if (phase === 'won') return result(view);
  if ((phase === 'ready' && !game.realDice) || phase === 'rolling')
    return t(phase === 'ready' ? 'starts' : phase, personAt(view, game.board.active));
  return prompt(view);
}

export function lastTurn(view: YahtzeeView): string {
  const { t, game } = view;
  const move = game.history.findLast(({ offer }) => offer);
  if (!move?.offer) return '';
  if (!move.before.dice)
    return t('crossedOut', { ...personAt(view, move.before.active), cell: cellName(view, move.offer) });
  const bonus = move.offer.bonus + upperBonusOf(move);
  return sentences(
    offerSentence(view, 'scored', move.before.active, move.offer),
    bonus > 0 && t('bonusEarned', { points: t('points', { count: bonus }) }),
  );
}

/** Who chose what: "You kept 3 and 3." */
export function describeChoice(view: YahtzeeView, { before, held, offer }: Move): string {
  const { t } = view;
  const person = personAt(view, before.active);
  if (offer) return offerSentence(view, 'scored', before.active, offer);
  const { dice, count } = kept(view, before.dice!, held);
  return count ? t(count === 1 ? 'choseKeepOne' : 'choseKeep', { ...person, dice }) : t('choseNone', person);
}

/** The chance to win after the move made and after the best, unless they are too close to tell apart. */
function chancesApart(
  view: Pick<YahtzeeView, 't'>,
  { best, chanceLost }: Judgement,
): { from: string; to: string } | undefined {
  return [2, 3, 4]
    .map((digits) => ({
      from: winChance(view, best.winChance - chanceLost, digits),
      to: winChance(view, best.winChance, digits),
    }))
    .find(({ from, to }) => from !== to);
}

/** A choice that is too close to show is no mistake on the screen. */
export const showsAsMistake = (view: Pick<YahtzeeView, 't'>, judgement: Judgement): boolean =>
  judgement.cost >= LEAST_COST_SHOWN || !!chancesApart(view, judgement);

export function betterMove(view: YahtzeeView, { before }: Move, judgement: Judgement): string {
  const { t } = view;
  const { best, cost } = judgement;
  const chances = chancesApart(view, judgement);
  if (chances) return t('betterToWin', { move: moveName(view, before.dice!, best), ...chances });
  const worth = decimal(view, cost, cost < 0.1 ? 2 : 1);
  if (best.offer) return t('scoreWasWorth', { worth, cell: cellName(view, best.offer) });
  return t(best.hold.includes(true) ? 'keepWasWorth' : 'noneWasWorth', {
    worth,
    ...kept(view, before.dice!, best.hold),
  });
}

const isChoice = (view: YahtzeeView, { before }: Move): boolean => !!before.dice && isOwn(view, before.active);

/** The last move was a row that someone else filled, so the coach's verdict does not tell of it. */
export function rivalHasScored(view: YahtzeeView): boolean {
  const move = view.game.history.at(-1);
  return !!move?.offer && !isChoice(view, move);
}

function verdict(view: YahtzeeView): string {
  const move = view.game.history.findLast((candidate) => isChoice(view, candidate));
  if (!move) return view.t('coachWaits');
  const judgement = view.advice?.judge(view.game.rules, move);
  if (!judgement) return '';
  return sentences(
    describeChoice(view, move),
    showsAsMistake(view, judgement) ? betterMove(view, move, judgement) : view.t('goodChoice'),
  );
}

/** What the coach has to say: the best move or its verdict on the last one, then the score to expect. */
export function coachText(view: YahtzeeView): string {
  const { t, game, phase, options, summary } = view;
  const { board, rules } = game;
  if (view.adviceFailed && !view.advice?.planFor(rules, board)) return t('noAdvice');
  const judged = options.coach === 'after' && verdict(view);
  const plan = phase !== 'won' && phase !== 'rolling' && !isComputer(game) && view.advice?.planFor(rules, board);
  // A phone has no room for a verdict, a rival's score and a forecast.
  if (!plan || (judged && rivalHasScored(view))) return sentences(judged);
  const best = view.advice!.suggest(game);
  const score = summary.totals[board.active] + (best?.pointsToCome ?? plan.opening);
  const expectation =
    rules === 'triple'
      ? t('estimated', { score: Math.round(score) })
      : t('expected', { score: decimal(view, score) });
  return sentences(
    judged,
    options.coach === 'on' && best && t('advice', { move: moveName(view, board.dice!, best) }),
    best?.forTheWin ? t('forTheWin', { chance: winChance(view, best.winChance) }) : expectation,
  );
}

export function narrate(view: YahtzeeView, notices: Notice[]): [string, Sound?] {
  const { t, game, phase, summary, options } = view;
  const move = game.history.at(-1);
  const happened = (type: string): boolean => notices.some((notice) => notice.type === type);
  const next = (!isComputer(game) || (happened('announced') && view.intent)) && prompt(view);
  if (happened('entered') || (happened('undone') && !game.board.dice)) {
    const faces = game.entered?.filter(Boolean);
    return [sentences(faces ? `${t.list(faces)}.` : t('undone'), next)];
  }
  if (!move || !['held', 'undone', 'game-roll', 'game-score'].some(happened))
    return [sentences(happened('announced') && next)];
  if (happened('held'))
    return [holdsAllFive(view) ? t('allHeld') : moveName(view, game.board.dice!, { hold: game.held })];
  const seat = move.before.active;
  const total = (player: number): string =>
    t('total', { name: summary.names[player], count: summary.totals[player] });
  const advice = options.coach !== 'off' && !isComputer(game, seat) && coachText(view);
  if (phase === 'won')
    return [
      sentences(lastTurn(view), result(view), record(view), ...summary.names.map((_, player) => total(player))),
      hasLost(view) ? 'bust' : 'win',
    ];
  if (move.offer)
    return [
      sentences(lastTurn(view), total(seat), advice, next),
      upperBonusOf(move) ? 'win' : move.offer.points ? 'bank' : 'bust',
    ];
  const rolled = t('rolled', { ...personAt(view, seat), dice: t.list(move.dice!) });
  const knowsRollsLeft = !throwsByHand(game) || options.coach !== 'off';
  const hand = sentences(
    rolled,
    knowsRollsLeft && `${t('rollsLeft', { count: game.board.rollsLeft })}.`,
    next,
    advice,
  );
  return happened('undone') ? [sentences(t('undone'), hand)] : [hand, showsYahtzee(view) ? 'win' : 'dice'];
}
