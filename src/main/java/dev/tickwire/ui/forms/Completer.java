package dev.tickwire.ui.forms;

import dev.tickwire.ui.palette.Fuzzy;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/** Says how the text of a field could go on at the caret. */
@FunctionalInterface
public interface Completer {
    Completer NONE = (text, caret) -> List.of();

    List<Suggestion> suggest(String text, int caret);

    /** For a field that holds just one name. */
    static Completer ofNames(Supplier<? extends Collection<String>> names) {
        return (text, caret) -> Fuzzy.rank(text, names.get(), name -> name).stream()
                .map(name -> new Suggestion(name, "", name, 0, text.length()))
                .toList();
    }
}
