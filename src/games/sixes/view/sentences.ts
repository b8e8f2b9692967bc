import { throwsByHand } from '../../../core/real-dice.js';
import { isComputer } from '../../../core/seats.js';
import { sentences } from '../../../i18n/translator.js';
import { isOwn, sidesWith } from '../../../ui/seats.js';
import type { Sound } from '../../../ui/frame/sound.js';
import { closingOutcome, lastOutcome, turnBefore, type Decision } from '../game.js';
import { betterChoice, isSolvable, parseStrategy } from '../strategies.js';
import { RULE_SETS, sameTerms } from '../rule-sets.js';
import { canPass, choiceOf, endsTurn, facesOf, isBust, positionOf, SEATS, type Outcome } from '../rules.js';
import type { Chances, Solution } from '../solver.js';
import { personAt, type SixesView } from './view.js';

/** By the number of dice in a roll. */
const ROLLS_LISTED = { 1: 8, 2: 5 };

/** The solution, unless it is left over from a game on other terms. */
const solutionIn = ({ game, advice }: SixesView): Solution | null => (sameTerms(game, advice) ? advice : null);

/** The computer's level, or the strategy that the page has put in its place. */
export function howItPlays({ t, game, options }: SixesView): string {
  const strategy = options.strategy ?? game.difficulty;
  if (typeof strategy === 'function') return t('ownStrategy');
  const { kind, count } = parseStrategy(String(strategy))!;
  if (kind === 'clauses') return t('ownStrategy');
  if (count !== undefined) return t(kind === 'passAt' ? 'passesAt' : 'passesAfter', { count });
  return t(kind === 'hard' ? (isSolvable(game) ? 'hardLevel' : 'medium') : kind);
}

const MOST_DECIMALS = 2;

/** Both chances, with as many decimals as it takes to tell them apart, and from 0% and 100%. */
export function chanceTexts({ t }: Pick<SixesView, 't'>, { roll, pass }: Chances): { roll: string; pass: string } {
  const nearestEdge = Math.min(...[roll, pass ?? roll].flatMap((chance) => [chance, 1 - chance]));
  const texts = [0, 1, MOST_DECIMALS]
    .filter((decimals) => decimals === MOST_DECIMALS || nearestEdge >= 0.005 / 10 ** decimals)
    .map((decimals) => ({ roll: t.percent(roll, decimals), pass: t.percent(pass ?? -1, decimals) }));
  return texts.find((text) => text.roll !== text.pass) ?? texts[0];
}

/** On the screen, neither move is then a mistake. */
export function isTooClose(view: Pick<SixesView, 't'>, chances: Chances): boolean {
  const { roll, pass } = chanceTexts(view, chances);
  return roll === pass;
}

export function rolled(view: SixesView, { before, move }: Outcome): string | false {
  return (
    move !== 'pass' && view.t('rolled', { ...personAt(view, before.active), dice: view.t.list(facesOf(move)) })
  );
}

/** What a move that ended a turn did to its player. */
function consequence(view: SixesView, { before, result, points }: Outcome): string {
  const { t } = view;
  const params = { ...personAt(view, before.active), points: t('points', { count: points }) };
  if (result === 'six') return sentences(t('six'), points > 0 && t('loses', params));
  return t(result === 'passed' ? 'banks' : (result as 'seven' | 'won'), params);
}

function prompt(view: SixesView): string {
  const { t, game } = view;
  const person = personAt(view, game.board.active);
  if (game.entered) return t('enterOther');
  if (canPass(game.board) && isOwn(view)) return t('rollOrPass');
  if (!isComputer(game))
    return sentences(t(view.phase === 'ready' ? 'starts' : 'turn', person), game.realDice && t('enterRoll'));
  return t(view.intent ? (view.intent === 'roll' ? 'willRoll' : 'willPass') : 'thinking', person);
}

export function status(view: SixesView): string {
  const { t, game, phase } = view;
  const closing = closingOutcome(view);
  const outcome = lastOutcome(game);
  if (closing) return consequence(view, closing);
  if (game.entered || (phase === 'ready' && throwsByHand(game))) return prompt(view);
  if (phase === 'ready' || phase === 'rolling')
    return t(phase === 'ready' ? 'starts' : phase, personAt(view, game.board.active));
  return outcome && !endsTurn(outcome) ? sentences(rolled(view, outcome), prompt(view)) : prompt(view);
}

/** The turn before the one on show. */
export function lastTurn(view: SixesView): string {
  const { t } = view;
  const { history } = view.game;
  const shownEnd = history.length - (closingOutcome(view) ? 1 : 0);
  const end = shownEnd - turnBefore(history, shownEnd).length - 1;
  const outcome = history[end];
  if (!outcome) return verdict(view) ? '' : t('hint');
  const rolls = [...turnBefore(history, end), outcome].flatMap(({ move }) =>
    move === 'pass'
      ? []
      : facesOf(move)
          .map((face) => t.number(face))
          .join('+'),
  );
  const room = ROLLS_LISTED[RULE_SETS[view.game.rules].dice];
  const listed = rolls.length > room ? ['\u2026', ...rolls.slice(-room)] : rolls;
  const params = {
    ...personAt(view, outcome.before.active),
    count: outcome.points,
    rolls: listed.join(', '),
  };
  if (!outcome.points) return t('lastNothing', params);
  // A game that opens with a running score can be passed without a roll.
  return t(isBust(outcome) ? 'lastLost' : 'lastBanked', params).replace(' ()', '');
}

/** A person's latest move, if it was a choice. The roll that begins a turn is none, and ends the last verdict. */
function latestDecision(view: SixesView): Decision | undefined {
  const { game } = view;
  const outcome = game.history.findLast(({ before }) => isOwn(view, before.active));
  const latest: Decision | undefined =
    view.phase === 'rolling' && !isComputer(game)
      ? { board: game.board, choice: 'roll' }
      : outcome && { board: outcome.before, choice: choiceOf(outcome.move) };
  return latest && canPass(latest.board) ? latest : undefined;
}

/** Who chose what, and with how much at risk. */
export function describeChoice(view: SixesView, { board, choice }: Decision): string {
  return view.t(choice === 'roll' ? 'choseRoll' : 'chosePass', {
    ...personAt(view, board.active),
    count: board.running,
  });
}

/** With `coach="after"`: the coach's word on the last choice that a person made. */
export function verdict(view: SixesView): string {
  const solution = view.options.coach === 'after' && solutionIn(view);
  const decision = solution && latestDecision(view);
  if (!decision) return '';
  const chances = solution.evaluate(positionOf(decision.board));
  const better = betterChoice(chances);
  const isGood = better === decision.choice || isTooClose(view, chances);
  const word = isGood ? 'goodChoice' : better === 'roll' ? 'betterRoll' : 'betterPass';
  return sentences(describeChoice(view, decision), view.t(word, chanceTexts(view, chances)));
}

/** With `coach="on"`: the chances of the person who is choosing. */
export function coachedChances(view: SixesView): Chances | undefined {
  const { options, phase, game } = view;
  if (options.coach !== 'on' || phase !== 'choosing' || game.entered) return undefined;
  return solutionIn(view)?.evaluate(positionOf(game.board));
}

function advice(view: SixesView): string {
  const chances = canPass(view.game.board) && coachedChances(view);
  return chances ? view.t('advice', { move: view.t(betterChoice(chances)), ...chanceTexts(view, chances) }) : '';
}

export function narrate(view: SixesView, notices: { type: string }[]): [string, Sound?] {
  const { t, game, phase } = view;
  const outcome = lastOutcome(game);
  const happened = (type: string): boolean => notices.some((notice) => notice.type === type);
  if (happened('undone') || happened('entered')) {
    const faces = game.entered?.filter(Boolean);
    return [sentences(faces ? `${t.list(faces)}.` : t('undone'), status(view), advice(view))];
  }
  const announcement = happened('announced') && view.intent && prompt(view);
  if (!outcome || !(happened('game-roll') || happened('game-pass'))) return [sentences(announcement)];
  const totals = SEATS.map((seat) =>
    t('total', { name: personAt(view, seat).name, count: game.board.scores[seat] }),
  );
  const speech = sentences(
    rolled(view, outcome),
    endsTurn(outcome)
      ? sentences(consequence(view, outcome), ...totals)
      : t('runningScore', { count: game.board.running }),
    canPass(outcome.before) && !isComputer(game, outcome.before.active) && verdict(view),
    phase !== 'won' && (isComputer(game) ? announcement : prompt(view)),
    advice(view),
  );
  if (phase === 'won') return [speech, sidesWith(view, game.board.active) ? 'win' : 'bust'];
  return [
    speech,
    phase === 'busted' ? 'bust' : phase === 'passing' ? 'bank' : happened('game-roll') ? 'dice' : undefined,
  ];
}
