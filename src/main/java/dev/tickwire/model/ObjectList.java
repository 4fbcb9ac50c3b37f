package dev.tickwire.model;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Function;

/** A JSON array read as a list of views, without copying it. */
final class ObjectList<T> extends AbstractList<T> implements RandomAccess {

    private final List<Value> items;
    private final Function<Obj, T> view;

    ObjectList(Value array, Function<Obj, T> view) {
        this.items = array.items();
        this.view = view;
    }

    @Override
    public T get(int index) {
        return view.apply(items.get(index).asObj());
    }

    @Override
    public int size() {
        return items.size();
    }
}
