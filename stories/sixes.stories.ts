import { metaFor, restingIn } from './element-story.js';
import { SIXES_SCENES as scenes } from './scenes.js';

export default {
  ...metaFor('sixes-sevens'),
  title: 'Sixes and Sevens',
  args: { rules: 'sixes-sevens', goal: 50, opponent: 'computer' },
  tags: ['autodocs'],
};

const PIG = { rules: 'pig', goal: 100 };
const TWO_DICE_PIG = { rules: 'two-dice-pig', goal: 100 };
/** At goal 1 the first point wins, so there is never one to bank. */
const ROOM_TO_PASS = { goal: { control: { type: 'number', min: 2 } } };

export const Ready = restingIn(scenes.ready);
export const Choosing = restingIn(scenes.choosing);
export const Rolling = restingIn(scenes.rolling);
export const BustedBySix = restingIn(scenes.six);
export const BustedBySeven = restingIn(scenes.seven);
export const Pig = restingIn(scenes.choosing, PIG);
export const PigBustedByOne = restingIn(scenes.six, PIG);
export const TwoDicePigBustedByOne = restingIn(scenes.six, TWO_DICE_PIG);
export const TwoDicePigBustedByTwoOnes = restingIn(scenes.seven, TWO_DICE_PIG);
export const Passing = { ...restingIn(scenes.passing), argTypes: ROOM_TO_PASS };
export const AiThinking = restingIn(scenes.aiThinking);
export const Won = restingIn(scenes.won);
export const TwoPeople = restingIn(scenes.choosing, {
  opponent: 'human',
  'player-one': 'Red',
  'player-two': 'Blue',
});
export const Coach = restingIn(scenes.choosing, { coach: 'on' });
export const CoachAfterTheChoice = { ...restingIn(scenes.passing, { coach: 'after' }), argTypes: ROOM_TO_PASS };
export const StepByStep = restingIn(scenes.ready, { starter: 'two', pace: 'step', sound: true });
export const OwnStrategy = restingIn(scenes.aiThinking, { strategy: 'pass at 20' });
export const TooLargeToSolve = restingIn(scenes.ready, { goal: 500 });
export const RealDice = restingIn(scenes.realDice, { 'real-dice': true, coach: 'on' });
export const Dark = restingIn(scenes.choosing, { theme: 'dark' });
export const Arabic = restingIn(scenes.choosing, { lang: 'ar' });
