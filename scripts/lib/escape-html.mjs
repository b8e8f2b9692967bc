/**
 * For HTML or XML. Everything outside ASCII is escaped too, since the file that this goes into may declare no charset.
 * @param {string} text
 */
export const escapeHtml = (text) =>
  text.replace(/[&"'<>]|[^ -~]/gu, (letter) => (letter === '&' ? '&amp;' : `&#${letter.codePointAt(0)};`));
