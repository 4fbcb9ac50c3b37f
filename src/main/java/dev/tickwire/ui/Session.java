package dev.tickwire.ui;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.types.Catalog;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Puts the parts of one window together, for those who build its panels. All else takes just the parts that it needs. */
public record Session(Editing editing, Navigation navigation, Shell shell) {
    /** A session with no window, as view models need in tests. */
    public static Session windowless() {
        return of(new SimpleObjectProperty<>(Theme.DARK), null);
    }

    public static Session of(ObjectProperty<Theme> theme, @Nullable Window window) {
        Shell shell = new Shell(theme, window);
        Editing editing = new Editing(shell);
        return new Session(editing, new Navigation(editing), shell);
    }

    // Forwarding methods, until their last callers take the parts.

    public ReadOnlyObjectProperty<Document> document() {
        return editing.document();
    }

    public Content content() {
        return editing.content();
    }

    public boolean apply(String label, Edit edit) {
        return editing.apply(label, edit);
    }

    public void applyInBackground(String label, Edit edit, Runnable applied) {
        editing.applyInBackground(label, edit, applied);
    }

    public <E extends Edit> void applyInBackground(String label, Function<Document, E> plan, Consumer<E> applied) {
        editing.applyInBackground(label, plan, applied);
    }

    public void settle(Edit edit) {
        editing.settle(edit);
    }

    public void undo() {
        editing.undo();
    }

    public void redo() {
        editing.redo();
    }

    public ReadOnlyBooleanProperty modified() {
        return editing.modified();
    }

    public @Nullable Document saved() {
        return editing.saved();
    }

    public void markSaved(@Nullable Document written) {
        editing.markSaved(written);
    }

    public ReadOnlyBooleanProperty vacant() {
        return editing.vacant();
    }

    public void load(Document opened, @Nullable Path from, Catalog types) {
        editing.load(opened, from, types);
    }

    public void replace(Document reloaded) {
        editing.replace(reloaded);
    }

    public ObjectProperty<@Nullable Path> file() {
        return editing.file();
    }

    public ObjectProperty<Catalog> catalog() {
        return editing.catalog();
    }

    public String levelName() {
        return editing.levelName();
    }

    public Uses uses() {
        return editing.uses();
    }

    public Supplier<Uses> usesLater() {
        return editing.usesLater();
    }

    public Graph graph(String blueprint) {
        return editing.graph(blueprint);
    }

    public PlaceNames placeNames() {
        return editing.placeNames();
    }

    public ObservableList<Problem> problems() {
        return editing.problems();
    }

    public void includeProblems(Supplier<List<Problem>> ofFile) {
        editing.includeProblems(ofFile);
    }

    public BooleanProperty drawing() {
        return editing.drawing();
    }

    public ObjectProperty<@Nullable GraphPath> openBlueprint() {
        return navigation.openBlueprint();
    }

    public ObjectProperty<Selection> selection() {
        return navigation.selection();
    }

    public void reveal(Place place) {
        navigation.reveal(place);
    }

    public void onReveal(Consumer<Place> listener) {
        navigation.onReveal(listener);
    }

    public void show(Panel panel) {
        navigation.show(panel);
    }

    public void onShow(Consumer<Panel> listener) {
        navigation.onShow(listener);
    }

    public void onLoad(Runnable listener) {
        editing.onLoad(listener);
    }

    public void onClose(Runnable listener) {
        shell.onClose(listener);
    }

    public void saveThen(Runnable saved) {
        editing.saveThen(saved);
    }

    public void setSaver(Consumer<Runnable> saveThen) {
        editing.setSaver(saveThen);
    }

    public Actions actions() {
        return shell.actions();
    }

    public Tasks tasks() {
        return shell.tasks();
    }

    public ObjectProperty<Theme> theme() {
        return shell.theme();
    }

    public @Nullable Window window() {
        return shell.window();
    }

    public void notifyStatus(String text) {
        shell.notifyStatus(text);
    }

    public void notifyWarning(String text) {
        shell.notifyWarning(text);
    }

    public void notifyError(String title, String detail) {
        shell.notifyError(title, detail);
    }

    public void onNotice(Consumer<Notice> listener) {
        shell.onNotice(listener);
    }

    public void close() {
        shell.close();
    }
}
