// The builder's two big questions: what, and where.

export type Kind = 'tag' | 'iframe' | 'wordpress' | 'scorm' | 'link' | 'page';

export const KINDS: Record<Kind, { label: string; gives: string }> = {
  tag: { label: 'My own web page', gives: 'a tag' },
  iframe: { label: 'Wix, Squarespace or Google Sites', gives: 'an iframe' },
  wordpress: { label: 'WordPress', gives: 'a shortcode' },
  scorm: { label: 'Moodle, Canvas or Blackboard', gives: 'a SCORM package' },
  link: { label: 'Google Classroom, or a message', gives: 'a link' },
  page: { label: 'A memory stick or a shared drive', gives: 'a ready page' },
};

const ANYWHERE = Object.keys(KINDS) as Kind[];
/** For what gives no one pupil a mark. */
const NOT_SCORM = ANYWHERE.filter((kind) => kind !== 'scorm');

export const PARTY = 'sixes-sevens-party';

/** By their names in the builder's address. `tag` is the element that each is built on. */
export const PRODUCTS: Record<string, { label: string; tag: string; kinds: Kind[] }> = {
  'sixes-sevens': { label: 'Sixes and Sevens, or Pig', tag: 'sixes-sevens', kinds: ANYWHERE },
  'yahtzee-game': { label: 'Yahtzee', tag: 'yahtzee-game', kinds: ANYWHERE },
  [PARTY]: { label: 'A party, for a class or a family', tag: PARTY, kinds: NOT_SCORM },
  puzzle: { label: 'A puzzle', tag: 'sixes-sevens', kinds: ANYWHERE },
  'sixes-sevens-lab': { label: 'Strategy lab', tag: 'sixes-sevens-lab', kinds: NOT_SCORM },
  lesson: { label: 'The lesson', tag: 'sixes-sevens-lab', kinds: ['scorm', 'link', 'page'] },
};
