package dev.tickwire.runtime;

import dev.tickwire.runtime.SavedRun.NodeId;
import dev.tickwire.runtime.SavedRun.SavedContact;
import dev.tickwire.runtime.SavedRun.SavedContinuation;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Goes between live entities and their numbers while a run is saved or restored, and collects those that it is asked about. */
public final class EntityNumbers {
    private final Map<Integer, LiveEntity> entities = new HashMap<>();

    public int of(LiveEntity entity) {
        entities.put(entity.number(), entity);
        return entity.number();
    }

    public LiveEntity entity(int number) {
        return Objects.requireNonNull(entities.get(number));
    }

    NodeId of(LiveNode node) {
        return new NodeId(of(node.owner()), node.behaviour().index(), node.index());
    }

    LiveNode node(NodeId id) {
        return entity(id.entity()).behaviours().get(id.behaviour()).nodes().get(id.node());
    }

    SavedContinuation of(Continuation later) {
        return new SavedContinuation(later.ticket(), of(later.node()), later.locals());
    }

    Continuation continuation(SavedContinuation saved) {
        return new Continuation(saved.ticket(), node(saved.node()), saved.locals());
    }

    SavedContact of(Contact contact) {
        LiveEntity second = contact.second();
        return new SavedContact(
                contact.phase(), of(contact.first()), second == null ? null : of(second), contact.lasts());
    }

    Contact contact(SavedContact saved) {
        Integer second = saved.second();
        return new Contact(saved.phase(), entity(saved.first()), second == null ? null : entity(second), saved.lasts());
    }

    Collection<LiveEntity> collected() {
        return entities.values();
    }
}
