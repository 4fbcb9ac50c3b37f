package dev.tickwire.ui.debug.rows;

import dev.tickwire.model.Phrases;
import dev.tickwire.ui.forms.DropDowns;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.controlsfx.control.CheckComboBox;

/** Ticks the kinds of row that a list is narrowed to. With none ticked, it shows all. */
public final class KindFilter<E extends Enum<E>> extends CheckComboBox<String> {

    private final ObjectProperty<Set<E>> ticked = new SimpleObjectProperty<>(Set.of());

    /** @param all what it reads while none is ticked */
    public KindFilter(String all, List<E> kinds) {
        kinds.forEach(kind -> getItems().add(Phrases.capitalised(kind.name().toLowerCase(Locale.ROOT))));
        getCheckModel()
                .getCheckedItems()
                .addListener((Observable items) -> ticked.set(kinds.stream()
                        .filter(kind -> getCheckModel().isChecked(kinds.indexOf(kind)))
                        .collect(Collectors.toSet())));
        ticked.subscribe(now -> setTitle(now.isEmpty() ? all : null));
        DropDowns.openByKeys(this);
    }

    public ReadOnlyObjectProperty<Set<E>> ticked() {
        return ticked;
    }
}
