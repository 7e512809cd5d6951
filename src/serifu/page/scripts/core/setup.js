// What the HTML file brings with it.

/** @param {string} id */
function embedded(id) {
  const text = document.getElementById(id)?.textContent;
  return text ? JSON.parse(text) : null;
}

/** @type {Setup} */
export const setup = embedded("setup");

/** @type {Run | null} Only a report has one. */
export const reportRun = embedded("run");

export const isLive = reportRun === null;
