/** Tickwire's nodes for gg-web-engine. */

/** Plain JSON. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** An entity of the engine, or its name. */
export type EntityOrName = string | { readonly name: string };

/** Ends a subscription. */
export type Unsubscribe = () => void;

export interface BusEvent<Data = Json> {
  name: string;
  data: Data;
  /** The sending entity's name; null from outside the level. */
  by: string | null;
  /** Null for a broadcast. */
  to: string | null;
}

/** The bus. Nothing is delivered where it is sent, but in the flush at the end of a tick. */
export interface Events {
  /**
   * Sends to every behaviour and listener. `data` is copied as JSON, with each entity as its name.
   * `ui-activated` and `hold-broken` are published this way too.
   */
  emit(name: string, data?: unknown): void;
  /** Sends to one entity's behaviours only. */
  emitTo(target: EntityOrName, name: string, data?: unknown): void;
  /** Hears broadcasts after the behaviours have, `trigger` and `collision` included, in this level and later ones. */
  on<Data = Json>(name: string, listener: (event: BusEvent<Data>) => void): Unsubscribe;
  once<Data = Json>(name: string, listener: (event: BusEvent<Data>) => void): Unsubscribe;
  /** Ends one listener of the game's or, without one, all of that name. */
  off(name: string, listener?: (event: BusEvent<never>) => void): void;
}

/** The game's variables, those of the latest level that declares them or, where an entity is given, that entity's. */
export interface Variables {
  /** Undefined if no loaded level declares it. */
  get<T = unknown>(name: string, entity?: EntityOrName): T | undefined;
  /** Throws if it is not declared. While no level is loaded, sets the value that the next one starts with. */
  set(name: string, value: unknown, entity?: EntityOrName): void;
  /** Hears a variable of the game or a level whenever a level starts with it, and on each change. */
  watch<T = unknown>(name: string, listener: (value: T) => void): Unsubscribe;
}

/** A line of `tickwire run --json`. An entity in a value is `{"$entity": NAME}`. More kinds and fields may be added. */
export type TraceLine = { tick: number } & (
  | ({ kind: 'event'; round: number; dropped: boolean } & BusEvent)
  | { kind: 'log'; entity: string; label: string | null; value: Json }
  | { kind: 'node'; entity: string; node: string; pin: string; value: Json }
  | { kind: 'output'; entity: string; name: string; value: Json }
  | { kind: 'added' | 'removed'; entity: string }
  | { kind: 'error'; message: string; nodes?: { entity: string; node: string }[] }
  | { kind: 'text'; slot: string; text: string; anchor?: Anchor }
  | { kind: 'question'; text: string; choices: string[] }
  | { kind: 'answer'; entity: string; node: string; choice: number; text: string }
  | { kind: 'look' | 'audio'; entity: string; set: { [key: string]: Json } }
  | { kind: 'camera' | 'time'; set: { [key: string]: Json } }
  | { kind: 'load'; stage: string; url: string | null; progress: number }
  | { kind: 'sound'; entity: string; node: string; sound: Json }
  | { kind: 'call'; entity: string; node: string; type: string; pin: string; value: Json }
  | { kind: 'restart' }
  | { kind: 'level'; name: string }
);

/** Where on the screen a text is. */
export type Anchor = 'top-left' | 'top' | 'top-right' | 'left' | 'middle' | 'right' | 'bottom-left' | 'bottom' | 'bottom-right';

/** What an `Ask` puts to the player. Its texts are plain text, never HTML. */
export interface Question {
  readonly text: string;
  readonly choices: readonly string[];
  /** Answers in the next tick with the index of a choice. It does nothing once the question has gone. */
  answer(choice: number): void;
}

export interface InstallOptions {
  /** Shows plain text in place of the overlay. Empty text clears the slot, as it does when a text's time is up. */
  showText?(slot: string, text: string, anchor: Anchor): void;
  /** Shows a question in place of the overlay, and returns the function that takes it away. The digit keys still answer it. */
  showQuestion?(question: Question): () => void;
  /** Loads a resource in place of `fetch`. The signal is aborted when the level unloads or restarts. */
  loadResource?(url: string, signal: AbortSignal): unknown;
  /** The parsed `tickwire.types.json`, for classes whose events stand for contacts. */
  types?: object;
}

/** The others go on to the engine's own `loadLevel`. */
export interface LoadOptions {
  /** Of the level's random numbers. Without one, each load draws fresh ones; the simulator uses 1 unless told otherwise. */
  seed?: number;
  /** The engine's controller of a Player, made with `null` for its character. It gets the first Player of each level. */
  controller?: { character: unknown };
  /** Called whenever a level's entities have been built, restarts included, and before its behaviours start. */
  onLevel?(name: string): void;
  [engineOption: string]: unknown;
}

/** The parsed `tickwire.game.json` that the export of a project writes. */
export interface ExportedGame {
  version: number;
  levels: readonly { name: string; level: object }[];
}

/** Where saved variables are kept, as JSON text. `localStorage` is one. */
export interface Store {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, text: string): unknown;
}

export interface ProjectOptions extends LoadOptions {
  /** The level to start in, in place of the project's first. */
  level?: string;
  /** In place of `localStorage`. */
  store?: Store;
  /** The key of the save in the store, in place of the game's own. */
  saveKey?: string;
}

export interface Tickwire<Group = any> {
  readonly events: Events;
  readonly variables: Variables;
  /** Hears the trace. While nothing does, script errors go to the console. */
  onTrace(listener: (line: TraceLine) => void, options?: { nodes?: boolean }): Unsubscribe;
  /**
   * Loads a parsed level and runs its tick 0. Gives its group entity: `world.removeEntity(level, true)` unloads it.
   * The name defaults to `Level`.
   */
  loadLevel(level: { entities: readonly unknown[] }, name?: string, options?: LoadOptions): Promise<Group>;
  /**
   * Reads the save, loads the project's first level and follows `GoToLevel` from there. Gives a group entity that holds
   * whichever level the game is in: `world.removeEntity(game, true)` ends the game.
   */
  loadProject(game: ExportedGame, options?: ProjectOptions): Promise<Group>;
}

/**
 * Registers Tickwire's nodes with a world, once `world.init()` has finished.
 *
 * @param gg the whole module: `import * as gg from '@gg-web-engine/core'`
 */
export function install<Group = any>(
  gg: object,
  world: object & { loader?: object | { loadLevel(...args: never[]): Promise<Group> } },
  options?: InstallOptions,
): Tickwire<Group>;
