// The page is drawn whole from the address and the data. Whatever changes either asks for a redraw.

let draw = () => {};
/** @type {(() => void)[]} */
let waiting = [];

/** @param {() => void} how */
export function drawWith(how) {
  draw = how;
}

export function redraw() {
  draw();
  const tasks = waiting;
  waiting = [];
  for (const task of tasks) task();
}

/** For what needs the elements in place, such as scrolling. @param {() => void} task */
export function afterDraw(task) {
  waiting.push(task);
}

/** @type {Map<string, string>} */
const lastSeen = new Map();

/** Runs the task after this draw, if `value` is new for `name`. @param {string} name @param {string} value @param {() => void} task */
export function whenNew(name, value, task) {
  if (lastSeen.get(name) !== value) afterDraw(task);
  lastSeen.set(name, value);
}

export function forgetSeen() {
  lastSeen.clear();
}
