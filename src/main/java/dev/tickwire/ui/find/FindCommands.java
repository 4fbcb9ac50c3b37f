package dev.tickwire.ui.find;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.palette.Picker;
import dev.tickwire.ui.palette.Picker.Choice;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The commands that find and rename, and the panel that shows what they found, which is built on first use. */
public final class FindCommands {
    private final Editing editing;
    private final Navigation navigation;
    private final Shell shell;
    private final FindModel model;
    private @Nullable FindPanel panel;

    public FindCommands(Editing editing, Navigation navigation, Shell shell) {
        this.editing = editing;
        this.navigation = navigation;
        this.shell = shell;
        model = new FindModel(editing);
        ScenarioWatch.install(editing, shell);
        shell.actions().handle(Action.FIND, this::open);
        shell.actions().handle(Action.FIND_USES, () -> choose("Find the uses of…", this::showUsesOf));
        shell.actions().handle(Action.RENAME_EVERYWHERE, () -> choose("Rename everywhere…", this::rename));
    }

    public FindPanel panel() {
        panel = panel != null ? panel : new FindPanel(navigation, model, this::rename);
        return panel;
    }

    private void open() {
        navigation.show(Panel.FIND);
        panel().focusQuery();
    }

    private void showUsesOf(FoundName name) {
        model.showUsesOf(name);
        open();
    }

    private void rename(FoundName name) {
        RenameDialog.show(editing, shell, name.file(), name.name());
    }

    /** Acts on the name that the selection is about, and asks which if there are several or none. */
    private void choose(String prompt, Consumer<FoundName> act) {
        FoundName listed = panel != null && panel.isFocusWithin() ? model.chosen.get() : null;
        OpenFile file = editing.current().get();
        List<Name> selected = namesOf(navigation.selection().get(), editing.uses());
        if (listed != null || selected.size() == 1) {
            act.accept(listed != null ? listed : new FoundName(file, selected.get(0)));
        } else {
            List<Name> names = selected.isEmpty() ? editing.uses().things(text -> true) : selected;
            Picker.show(
                    shell,
                    prompt,
                    names.stream()
                            .map(name -> new FoundName(file, name))
                            .map(name -> new Choice(name.text(), name.kind(), () -> act.accept(name))));
        }
    }

    /** What the selected nodes name, or the selected entities, template or blueprint themselves. */
    private static List<Name> namesOf(Selection selection, Uses uses) {
        Set<Integer> entities =
                selection instanceof Selection.Entities chosen ? Set.copyOf(chosen.indices()) : Set.of();
        return uses.all()
                .filter(use -> !use.text().isEmpty() && uses.isOwn(use))
                .filter(use -> {
                    if (use.place() instanceof Place.OfNode node) {
                        return selection.itemsOf(node.blueprint()).contains(Item.node(node.node()));
                    }
                    return use.declares()
                            && switch (use.subject()) {
                                case ENTITY ->
                                    use.place() instanceof Place.OfEntity at && entities.contains(at.index());
                                case TEMPLATE -> selection.equals(new Selection.OfTemplate(use.text()));
                                case BLUEPRINT -> selection.equals(new Selection.OfBlueprint(use.text()));
                                default -> false;
                            };
                })
                .map(use -> uses.resolved(use.name()))
                .distinct()
                .toList();
    }
}
