package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.Declarations;
import dev.tickwire.model.Dimensions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.TickList;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Lists what is about to be declared, with a form for each. */
final class DeclareDialog extends VBox {
    /** One entry while the user goes over it, and whether it is to be written. */
    private record Draft(ObjectProperty<Declarations.Entry> entry, BooleanProperty wanted) {}

    private final Editing editing;
    private final List<Draft> drafts;

    @FXML
    private ListView<Draft> list;

    @FXML
    private ScrollPane page;

    @FXML
    private Label target;

    DeclareDialog(Editing editing, List<Declarations.Entry> entries, Path file) {
        this.editing = editing;
        drafts = entries.stream()
                .map(entry -> new Draft(new SimpleObjectProperty<>(entry), new SimpleBooleanProperty(true)))
                .toList();
        Views.load(this, "declare-dialog");
        target.setText("Written at once to " + file);
        Views.showIf(list, drafts.size() > 1);
        TickList.install(list, Draft::wanted, draft -> draft.entry().get().name());
        list.getItems().setAll(drafts);
        // A class with events has most to decide.
        list.getSelectionModel()
                .select(drafts.stream()
                        .filter(draft -> draft.entry().get().json().has("events"))
                        .findFirst()
                        .orElse(drafts.get(0)));
        page.setContent(Live.by(list.getSelectionModel()::getSelectedItem, draft -> pageOf(draft.entry())));
        list.getSelectionModel().selectedItemProperty().subscribe(draft -> Live.refresh(page.getContent()));
    }

    /** The entries to write; none if the user cancels. */
    List<Declarations.Entry> ask(Shell shell) {
        String title =
                drafts.size() == 1 ? "Declare " + drafts.get(0).entry().get().name() : "Declare your game's types";
        boolean accepted = Dialogs.form(shell, title, this, "Declare");
        return drafts.stream()
                .filter(draft -> accepted && draft.wanted().get())
                .map(draft -> draft.entry().get())
                .toList();
    }

    private Node pageOf(ObjectProperty<Declarations.Entry> entry) {
        Declarations.Kind kind = entry.get().kind();
        String name = entry.get().name();
        Editable json = Editable.of(name, () -> entry.get().json(), changed -> {
            entry.set(new Declarations.Entry(kind, name, changed.asObj()));
            Live.refresh(page.getContent());
        });
        DeclarationPage form = new DeclarationPage(
                editing, json, Dimensions.isThreeD(editing.content().asLevel()));
        return kind == Declarations.Kind.CLASS ? form.ofClass() : form.ofNodeType();
    }
}
