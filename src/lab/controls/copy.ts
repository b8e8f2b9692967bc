/** Copies the text, and gives the key of the message for the outcome. A sandboxed frame is refused `navigator.clipboard`, but may do this. */
export function copyFrom(area: HTMLTextAreaElement): 'copied' | 'selected' {
  area.focus();
  area.select();
  return area.ownerDocument.execCommand('copy') ? 'copied' : 'selected';
}
