/** Copies what is in `field`, and says how that went. Unlike the clipboard's API, this works over plain HTTP. */
export function copyField(field: HTMLInputElement | HTMLTextAreaElement): string {
  field.select();
  return document.execCommand('copy') ? 'Copied.' : 'Selected: copy it with your keyboard or menu.';
}
