// What the tests need of a browser and GraalJS lacks, and the way that Java calls them.
const timers = [];
globalThis.setTimeout = (action) => timers.push(action);
globalThis.AbortController = class {
  signal = { aborted: false };

  abort() {
    this.signal.aborted = true;
  }
};
console.warn = () => {};

/** Fires the next timer, if there is one. GraalJS runs the promises that it has resolved on the way back to Java. */
export function fireTimer() {
  return timers.length > 0 && (timers.shift()(), true);
}

/** Calls a function with JSON. The object that this gives gets its `result` as JSON, or its `failure`. */
export function start(action, json) {
  const outcome = {};
  new Promise((resolve) => resolve(action(JSON.parse(json)))).then(
    (result) => (outcome.result = JSON.stringify(result ?? null)),
    (error) => (outcome.failure = `${error?.message}\n${error?.stack}`),
  );
  return outcome;
}
