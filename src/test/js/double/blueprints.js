/**
 * A double of what gg-web-engine gained after 0.0.58: blueprints and the level loader.
 * It is built over any Subject and entity class, so that it also runs on rxjs and on that release's own entities.
 */
export function blueprintsOver(Subject, IEntity) {
  /** The kinds of warning given so far, named as in the recorded cases. */
  const warnings = [];
  const given = new Set();
  const warnOnce = (kind, subject = '') => {
    if (!given.has(`${kind} ${subject}`)) warnings.push(kind);
    given.add(`${kind} ${subject}`);
  };

  class BlueprintNode {
    #pins = new Map();

    constructor(world, settings) {
      this.world = world;
      this.settings = settings;
    }

    output(pin) {
      let subject = this.#pins.get(pin);
      if (!subject) this.#pins.set(pin, (subject = new Subject()));
      return subject;
    }

    emit(pin, value) {
      this.output(pin).next(value);
    }

    dispose() {}
  }

  class RemoveEntity extends BlueprintNode {
    trigger(pin, value) {
      if (pin !== 'entity') return;
      if (value instanceof IEntity) this.world.removeEntity(value, this.settings.dispose ?? false);
      else warnOnce('remove-entity-not-an-entity');
    }
  }

  class PlaySound extends BlueprintNode {
    trigger(pin, value) {
      if (pin === 'trigger') this.world.loader.sounds.push({ settings: this.settings, value });
    }
  }

  class Blueprint {
    #json;
    #nodes = new Map();
    #links = [];

    constructor(world, json, factories) {
      this.#json = json;
      for (const { id, type, settings } of json.nodes) {
        if (factories.has(type)) this.#nodes.set(id, factories.get(type)(world, settings ?? {}));
        else warnings.push('unknown-node-type');
      }
      for (const { from, to } of json.links ?? []) {
        const [source, target] = [this.#nodes.get(from.node), this.#nodes.get(to.node)];
        if (source && target) this.#links.push(source.output(from.pin).subscribe((value) => target.trigger(to.pin, value)));
        else warnings.push('link-unknown-node');
      }
    }

    trigger(input, value) {
      const end = this.#json.inputs?.[input];
      if (end) this.#nodes.get(end.node)?.trigger(end.pin, value);
      else warnings.push('undeclared-input');
    }

    output(name) {
      const end = this.#json.outputs[name];
      return this.#nodes.get(end.node).output(end.pin);
    }

    dispose() {
      this.#links.splice(0).forEach((link) => link.unsubscribe());
      this.#nodes.forEach((node) => node.dispose());
    }
  }

  /** A child of the bound entity, so that it goes when that is disposed. */
  class Binding extends IEntity {
    tickOrder = 800;

    constructor(event, blueprint) {
      super();
      this.blueprint = blueprint;
      this.subscription = event.subscribe((value) => blueprint.trigger('in', value));
    }

    dispose() {
      this.subscription.unsubscribe();
      this.blueprint.dispose();
      super.dispose();
    }
  }

  class Group extends IEntity {
    tickOrder = 400;
  }

  class LevelLoader {
    sounds = [];
    #classes = new Map();
    #nodeTypes = new Map();
    #defaultPins = new Map();

    constructor(world) {
      this.world = world;
      this.registerBlueprintNode('RemoveEntity', (owner, settings) => new RemoveEntity(owner, settings), 'entity');
      this.registerBlueprintNode('PlaySound', (owner, settings) => new PlaySound(owner, settings), 'trigger');
    }

    registerClass(name, make) {
      this.#classes.set(name, make);
    }

    registerBlueprintNode(type, make, defaultPin) {
      this.#nodeTypes.set(type, make);
      this.#defaultPins.set(type, defaultPin);
    }

    async loadLevel({ entities, blueprints }, name) {
      const level = Object.assign(new Group(), { name });
      this.world.addEntity(level);
      try {
        await null; // The engine loads assets here.
        for (const [index, json] of entities.entries()) {
          const entity = await this.createEntity(json, `${name}__${json.class}_${index}`, blueprints);
          if (entity) level.addChildren(entity);
        }
        return level;
      } catch (error) {
        this.world.removeEntity(level, true);
        throw error;
      }
    }

    async createEntity({ class: className, config, events, ...placement }, defaultName, blueprints) {
      if (!this.#classes.has(className)) return warnOnce('unknown-class', className);
      const name = placement.name ?? defaultName;
      const entity = await this.#classes.get(className)(this.world, { ...config, ...placement, name });
      if (name !== undefined) entity.name = name;
      for (const [event, binding] of Object.entries(events ?? {})) {
        const graph = this.#graphOf(binding, blueprints);
        if (!graph) continue;
        if (typeof entity[event]?.subscribe !== 'function') warnOnce('binding-not-observable', event);
        else entity.addChildren(new Binding(entity[event], new Blueprint(this.world, graph, this.#nodeTypes)));
      }
      return entity;
    }

    #graphOf(binding, blueprints) {
      const inline = typeof binding === 'object';
      if (!inline && blueprints?.[binding]) return blueprints[binding];
      const { type, settings } = inline ? binding : { type: binding };
      if (!this.#nodeTypes.has(type)) return warnOnce(inline ? 'binding-unknown-type' : 'binding-unresolved', type);
      const pin = this.#defaultPins.get(type);
      if (!pin) return warnOnce('binding-no-default-pin', type);
      return { nodes: [{ id: 'n1', type, settings }], inputs: { in: { node: 'n1', pin } } };
    }
  }

  return { BlueprintNode, Blueprint, LevelLoader, warnings };
}
