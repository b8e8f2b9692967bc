/**
 * `text` as a comment in a page. What would end the comment early is broken up.
 * @param {string} text
 */
export const htmlComment = (text) => `<!--\n${text.replace(/--(?=!?>)/g, '- -')}-->`;
