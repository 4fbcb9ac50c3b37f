package dev.tickwire.ui.level.pages;

import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.FormLayout;
import java.util.function.Supplier;
import javafx.scene.Node;

/** The details of a library itself. */
record LibraryPage(Editing editing, Shell shell) implements Supplier<Node> {
    @Override
    public Node get() {
        return new FormLayout("library-page")
                .buttons(shell.actions())
                .follow("title", editing::levelName)
                .follow(
                        "summary",
                        () -> "Library of "
                                + Phrases.count(editing.level().blueprintNames().size(), "blueprint") + " and "
                                + Phrases.count(
                                        editing.level().settings().templates().size(), "template"))
                .load();
    }
}
