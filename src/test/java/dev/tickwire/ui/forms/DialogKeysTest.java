package dev.tickwire.ui.forms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.ui.Views;
import dev.tickwire.ui.WindowTest;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListView;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.controlsfx.control.SearchableComboBox;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DialogKeysTest extends WindowTest {
    private static ObservableList<String> items() {
        return FXCollections.observableArrayList("one", "two");
    }

    private static Named<Supplier<Node>> field(String name, Supplier<Node> make) {
        return Named.of(name, make);
    }

    private static TextEntry typedIn() {
        TextEntry entry = new TextEntry("Name", "", Completer.ofNames(() -> List.of("one")), text -> {});
        entry.field().setText("o");
        return entry;
    }

    static Stream<Named<Supplier<Node>>> fieldsWithAList() {
        return Stream.of(
                field("drop-down", () -> new ComboBox<>(items())),
                field("searchable drop-down", () -> new SearchableComboBox<>(items())),
                field("choice box", () -> new ChoiceBox<>(items())),
                field("ticks", () -> DropDowns.ticks("Tags", items(), List::of, (word, ticked) -> {})),
                field("colour", ColorPicker::new),
                field("text with suggestions", DialogKeysTest::typedIn));
    }

    static Stream<Named<Supplier<Node>>> otherFields() {
        return Stream.of(
                field("list", () -> new ListView<>(items())),
                field("tree", () -> new TreeView<>(new TreeItem<>("one"))),
                field("table", () -> new TableView<>(items())),
                field("spinner", () -> new Spinner<>(0, 9, 1)),
                field("text area", TextArea::new),
                field("tick box", CheckBox::new));
    }

    private Dialog<ButtonType> showWith(Supplier<Node> field) {
        VBox content = onUi(() -> new VBox(field.get()));
        Dialog<ButtonType> dialog =
                onUi(() -> Dialogs.create(session.shell(), "Ask", content, ButtonType.OK, ButtonType.CANCEL));
        interact(dialog::show).interact(() -> Views.focusFirstIn(content));
        targetWindow(content);
        return dialog;
    }

    private static boolean aListIsOpen() {
        return Window.getWindows().stream().anyMatch(PopupWindow.class::isInstance);
    }

    @ParameterizedTest
    @MethodSource({"fieldsWithAList", "otherFields"})
    void escapeCancelsADialogWhicheverFieldHasTheFocus(Supplier<Node> field) {
        Dialog<ButtonType> dialog = showWith(field);
        type(KeyCode.ESCAPE);
        assertThat(onUi(dialog::getResult)).isEqualTo(ButtonType.CANCEL);
    }

    @ParameterizedTest
    @MethodSource("fieldsWithAList")
    void escapeClosesAnOpenListFirst(Supplier<Node> field) {
        Dialog<ButtonType> dialog = showWith(field);
        push(KeyCode.ALT, KeyCode.DOWN);
        if (!onUi(DialogKeysTest::aListIsOpen)) {
            type(KeyCode.SPACE);
        }
        waitUntil(DialogKeysTest::aListIsOpen);
        type(KeyCode.ESCAPE);
        assertThat(onUi(DialogKeysTest::aListIsOpen)).isFalse();
        assertThat(onUi(dialog::isShowing)).isTrue();
        type(KeyCode.ESCAPE);
        assertThat(onUi(dialog::getResult)).isEqualTo(ButtonType.CANCEL);
    }
}
