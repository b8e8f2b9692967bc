/** Gives the message that says what came of it. A sandboxed frame is refused `navigator.clipboard`, but may do this. */
export function copyFrom(area: HTMLTextAreaElement): 'copied' | 'selected' {
  area.focus();
  area.select();
  return area.ownerDocument.execCommand('copy') ? 'copied' : 'selected';
}
