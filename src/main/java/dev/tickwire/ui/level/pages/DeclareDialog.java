package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.Declarations;
import dev.tickwire.edit.level.Declarations.Entry;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import java.nio.file.Path;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.MultipleSelectionModel;
import org.controlsfx.control.CheckListView;

/** Lists what is about to be declared, with a form for each. */
record DeclareDialog(Editing editing, Shell shell, Path file) {
    /** One entry while the user goes over it. */
    private static final class Draft {
        private Entry entry;

        Draft(Entry entry) {
            this.entry = entry;
        }

        @Override
        public String toString() {
            return entry.name();
        }
    }

    /** The entries to write; none if the user cancels. */
    List<Entry> ask(List<Entry> entries) {
        CheckListView<Draft> list = new CheckListView<>(FXCollections.observableArrayList(
                entries.stream().map(Draft::new).toList()));
        list.setAccessibleText("Types to declare");
        list.getCheckModel().checkAll();
        Views.showIf(list, entries.size() > 1);
        // A class with events has most to decide.
        Entry first = entries.stream()
                .filter(entry -> entry.json().has("events"))
                .findFirst()
                .orElse(entries.get(0));
        MultipleSelectionModel<Draft> selection = list.getSelectionModel();
        selection.select(entries.indexOf(first));
        Form page = new Form();
        page.add(Live.by(selection::getSelectedItem, draft -> pageOf(draft, page)));
        selection.selectedItemProperty().subscribe(draft -> Live.refresh(page));
        Form form = new FormLayout("declare-dialog")
                .put("list", list)
                .put("page", page)
                .put("target", "Written at once to " + file)
                .load();
        String title = entries.size() == 1 ? "Declare " + first.name() : "Declare your game's types";
        return Dialogs.form(shell, title, form, "Declare")
                ? list.getCheckModel().getCheckedItems().stream()
                        .map(draft -> draft.entry)
                        .toList()
                : List.of();
    }

    private Node pageOf(Draft draft, Node page) {
        Editable json = Editable.of(draft.entry.name(), () -> draft.entry.json(), changed -> {
            draft.entry = new Entry(draft.entry.kind(), draft.entry.name(), changed.asObj());
            Live.refresh(page);
        });
        DeclarationPage form = new DeclarationPage(editing, json, Dimensions.isThreeD(editing.level()));
        return draft.entry.kind() == Declarations.Kind.CLASS ? form.ofClass() : form.ofNodeType();
    }
}
