/**
 * What axe finds within `root`. It uses nothing from this file, so that it can be sent to a page.
 *
 * Axe takes a fade for low contrast, so animations are held at a moment when all has entered and nothing is leaving.
 */
export async function findViolations(root, options = {}) {
  const STILL_MS = 1200;
  const shadowRoots = (node) =>
    [node, ...node.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
      shadowRoot ? [shadowRoot, ...shadowRoots(shadowRoot)] : [],
    );
  const endOf = ({ effect }) => effect.getComputedTiming().endTime;
  const animations = [document, ...shadowRoots(root)]
    .flatMap((scope) => scope.getAnimations())
    .filter((animation) => endOf(animation) < Infinity);
  for (const animation of animations) {
    if (endOf(animation) <= STILL_MS) animation.finish();
    else Object.assign(animation, { playbackRate: 0, currentTime: STILL_MS });
  }

  const { violations } = await window.axe.run(root, options);
  for (const animation of animations) animation.playbackRate = 1;
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}
