/** Gives the outcome's message key. A sandboxed frame is refused `navigator.clipboard`, but may copy this way. */
export function copyFrom(area: HTMLTextAreaElement): 'copied' | 'selected' {
  area.focus();
  area.select();
  return area.ownerDocument.execCommand('copy') ? 'copied' : 'selected';
}
