// Finds what a designer would: words that are cut, broken or written over something, and dice off their table.
const SLACK = 1;

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

const holds = (outer, inner) =>
  Math.max(
    outer.left - inner.left,
    inner.right - outer.right,
    outer.top - inner.top,
    inner.bottom - outer.bottom,
  ) <= SLACK;

const boxOf = (node) => node.getBoundingClientRect();

/** The boxes of the letters on each line of `text`, without the space that a font keeps above and below them. */
function linesOf(text, start = 0, end = text.length) {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, end);
  return [...range.getClientRects()]
    .filter(({ width }) => width > SLACK)
    .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
}

/** The boxes round `node` that its words must keep within: those that clip, and buttons and cells. */
function boundsOf(node, board) {
  if (node === board) return [];
  const binds = node.matches('button, td, th') || getComputedStyle(node).overflowX !== 'visible';
  return [...(binds ? [boxOf(node)] : []), ...boundsOf(node.parentElement, board)];
}

function textsOn(board) {
  const walker = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    // A banner is meant to lie over the table, and old turns to leave their list.
    if (!node.data.trim() || parent.closest('.banner, .recent li + li')) continue;
    const lines = linesOf(node);
    const bounds = lines.length ? boundsOf(parent, board) : [];
    const isForScreenReaders = bounds.some(({ width, height }) => Math.min(width, height) <= 1);
    // These two stand on the edge of their cell or button, on purpose.
    const straddler = parent.closest('.to-key, .badge');
    if (lines.length && !isForScreenReaders)
      texts.push({
        node,
        lines,
        bounds: straddler ? [boxOf(straddler.matches('.badge') ? straddler : board)] : bounds,
      });
  }
  return texts;
}

const isBroken = (node) =>
  [...node.data.matchAll(/[\p{Script=Latin}\p{Script=Arabic}\d]+/gu)].some(({ 0: word, index }) => {
    // The first letter is left out, since a hyphen before it is counted with it.
    const lines = linesOf(node, index + 1, index + word.length);
    return lines.some(({ top }) => top > lines[0].bottom);
  });

export function layoutFaults(game) {
  const board = game.shadowRoot.querySelector('.board:not([inert])');
  const all = (selector) => [...board.querySelectorAll(selector)];
  const texts = textsOn(board);
  const [tray, dice] = [boxOf(all('.tray')[0]), all('[part~=die]').map(boxOf)];
  const solids = all('.tray, .action').map((solid) => [solid, boxOf(solid)]);
  const faults = [];
  texts.forEach(({ node, lines, bounds }, at) => {
    const fault = (what) => faults.push(`"${node.data.trim()}" ${what}`);
    const covers = (box) => lines.some((line) => overlap(line, box));
    if (bounds.some((bound) => lines.some((line) => !holds(bound, line)))) fault('is cut');
    if (lines.length > 1 && getComputedStyle(node.parentElement).hyphens !== 'auto' && isBroken(node))
      fault('is broken inside a word');
    if (dice.some(covers)) fault('is over a die');
    if (solids.some(([solid, box]) => !solid.contains(node) && covers(box))) fault('is over the table or a button');
    for (const other of texts.slice(at + 1))
      if (other.lines.some(covers)) fault(`is over "${other.node.data.trim()}"`);
  });
  if (!dice.every((die) => holds(tray, die))) faults.push('a die is cut');
  if (board.scrollHeight > board.clientHeight + SLACK) faults.push('the board scrolls');
  return faults;
}
