/** Errors thrown by observers. rxjs reports them later, from a timer, and goes on with the next observer. */
export const deferredErrors = [];

/** As much of rxjs's Subject as the engine relies on. */
export class Subject {
  #observers = [];
  #done = false;

  get observed() {
    return this.#observers.length > 0;
  }

  subscribe(next) {
    const observer = { next, closed: this.#done };
    if (!this.#done) this.#observers = [...this.#observers, observer];
    return {
      unsubscribe: () => {
        observer.closed = true;
        this.#observers = this.#observers.filter((other) => other !== observer);
      },
    };
  }

  next(value) {
    const observers = this.#observers;
    for (let i = 0; i < observers.length; i++) {
      try {
        if (!observers[i].closed) observers[i].next(value);
      } catch (error) {
        deferredErrors.push(error);
      }
    }
  }

  complete() {
    this.#done = true;
    for (const observer of this.#observers) observer.closed = true;
    this.#observers = [];
  }
}
