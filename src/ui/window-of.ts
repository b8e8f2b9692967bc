/** The window that shows `node`. After a move to a pop-out, that is not the script's own, which may be hidden. */
export function windowOf(node: Node): Window {
  const shown = node.ownerDocument?.defaultView;
  return shown && !shown.closed ? shown : window;
}
