package dev.tickwire.ui.files;

import dev.tickwire.files.ErrorLog;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.export.Bindables;
import dev.tickwire.files.export.ExportSource;
import dev.tickwire.files.export.ExportTarget;
import dev.tickwire.files.export.LastExport;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The export form, and its preview, which is worked out off the UI thread whenever a field changes. */
final class ExportViewModel implements AutoCloseable {
    /** What is exported, and where to. */
    enum Mode {
        FOLDER,
        JSON_FILE,
        INTO_LEVEL
    }

    private static final long TYPING_PAUSE_MILLIS = 120;

    final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.FOLDER);
    final StringProperty folder = new SimpleStringProperty("");
    final StringProperty jsonFile = new SimpleStringProperty("");
    final StringProperty level = new SimpleStringProperty("");
    final StringProperty blueprint = new SimpleStringProperty("");
    final StringProperty name = new SimpleStringProperty("");
    final StringProperty entity = new SimpleStringProperty("");
    final StringProperty event = new SimpleStringProperty("");
    final BooleanProperty withPack = new SimpleBooleanProperty(true);
    final BooleanProperty replace = new SimpleBooleanProperty();
    final ObservableList<String> entities = FXCollections.observableArrayList();
    final ObservableList<String> events = FXCollections.observableArrayList();

    private final ExportSource source;
    private final @Nullable LastExport last;
    private final ScheduledExecutorService thread = FileThread.daemon("tickwire-export");
    private final ObjectProperty<ExportPreview> preview = new SimpleObjectProperty<>(ExportPreview.advising(""));
    private final BooleanProperty current = new SimpleBooleanProperty();
    private final BooleanBinding ready = Bindings.createBooleanBinding(this::isReady, preview, replace, current);
    private Map<String, List<String>> eventsByEntity = Map.of();
    private @Nullable Future<?> planning;
    private int round;

    ExportViewModel(ExportSource source, @Nullable LastExport last, @Nullable String openBlueprint) {
        this.source = source;
        this.last = last;
        blueprint.addListener((property, old, now) -> {
            if (name.get().isEmpty() || name.get().equals(usualName(old))) {
                name.set(usualName(now));
            }
        });
        blueprint.set(
                openBlueprint != null
                        ? openBlueprint
                        : blueprints().stream().findFirst().orElse(""));
        mode.set(isLevel() ? Mode.FOLDER : Mode.INTO_LEVEL);
        if (last != null) {
            fillIn(last.target());
        }
        Stream.of(entity, blueprint).forEach(field -> field.addListener((property, old, now) -> offerEvents()));
        Stream.of(mode, folder, jsonFile, level, blueprint, name, entity, event, withPack)
                .forEach(field -> field.addListener((property, old, now) -> plan()));
        plan();
    }

    boolean isLevel() {
        return source.document().content() instanceof Level;
    }

    List<String> blueprints() {
        return source.document().content().blueprintNames();
    }

    ReadOnlyObjectProperty<ExportPreview> preview() {
        return preview;
    }

    /** Whether the preview is that of the form as it is now, and may be written. */
    BooleanBinding ready() {
        return ready;
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private boolean isReady() {
        ExportPreview shown = preview.get();
        return current.get()
                && shown.plan() != null
                && shown.errors().isEmpty()
                && (shown.replacements().isEmpty() || replace.get());
    }

    private String usualName(String chosen) {
        return isLevel() || source.file() == null
                ? chosen
                : FileNames.stem(source.file().path());
    }

    private void fillIn(ExportTarget target) {
        if (target instanceof ExportTarget.Folder to) {
            mode.set(Mode.FOLDER);
            folder.set(to.path().toString());
        } else if (target instanceof ExportTarget.JsonFile to) {
            mode.set(Mode.JSON_FILE);
            blueprint.set(to.blueprint());
            jsonFile.set(to.path().toString());
        } else if (target instanceof ExportTarget.IntoLevel to) {
            mode.set(Mode.INTO_LEVEL);
            blueprint.set(to.blueprint());
            level.set(to.path().toString());
            name.set(to.name());
            entity.set(to.bind() == null ? "" : to.bind().entity());
            event.set(to.bind() == null ? "" : ExportTarget.Bind.label(to.bind().event()));
            withPack.set(to.withPack());
        }
    }

    private void plan() {
        int started = ++round;
        current.set(false);
        if (planning != null) {
            planning.cancel(false);
        }
        Supplier<ExportPreview> work = previewOfForm();
        String levelText = mode.get() == Mode.INTO_LEVEL ? level.get() : "";
        planning = thread.schedule(
                () -> {
                    ExportPreview made = attempt(work);
                    Map<String, List<String>> bindable = bindableIn(levelText);
                    Platform.runLater(() -> {
                        if (started == round && !thread.isShutdown()) {
                            show(made, bindable);
                        }
                    });
                },
                TYPING_PAUSE_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    private static ExportPreview attempt(Supplier<ExportPreview> work) {
        try {
            return work.get();
        } catch (RuntimeException unexpected) {
            return ExportPreview.failing(ErrorLog.record(unexpected));
        }
    }

    private void show(ExportPreview made, Map<String, List<String>> bindable) {
        if (!made.replacements().equals(preview.get().replacements())) {
            replace.set(false);
        }
        preview.set(made);
        current.set(true);
        if (!bindable.equals(eventsByEntity)) {
            eventsByEntity = bindable;
            entities.setAll(bindable.keySet());
            offerEvents();
        }
    }

    /**
     * Offers the entity's events, with Attach first for a blueprint that has no input to bind. The first is chosen,
     * unless the user chose or typed another that can stay.
     */
    private void offerEvents() {
        boolean attached = !source.document()
                .content()
                .blueprintOrEmpty(blueprint.get())
                .inputs()
                .has(Blueprint.ENTRY);
        List<String> offered = eventsByEntity.getOrDefault(entity.get(), List.of()).stream()
                .sorted(Comparator.comparing(name -> !(attached && name.equals(Entity.ATTACH_EVENT))))
                .map(ExportTarget.Bind::label)
                .toList();
        String chosen = event.get();
        boolean keep = offered.isEmpty()
                || (!chosen.isEmpty()
                        && events.indexOf(chosen) != 0
                        && (offered.contains(chosen) || !events.contains(chosen)));
        events.setAll(offered);
        event.set(keep ? chosen : offered.get(0));
    }

    private Supplier<ExportPreview> previewOfForm() {
        String missing = missingField();
        if (missing != null) {
            return () -> ExportPreview.advising(missing);
        }
        try {
            ExportTarget target = switch (mode.get()) {
                case FOLDER -> new ExportTarget.Folder(path(folder.get()));
                case JSON_FILE -> new ExportTarget.JsonFile(blueprint.get(), path(jsonFile.get()));
                case INTO_LEVEL ->
                    new ExportTarget.IntoLevel(
                            blueprint.get(),
                            path(level.get()),
                            name.get().strip(),
                            entity.get().isEmpty()
                                    ? null
                                    : new ExportTarget.Bind(
                                            entity.get(), event.get().strip()),
                            withPack.get());
            };
            return () -> ExportPreview.of(source, target, last);
        } catch (InvalidPathException invalid) {
            return () -> ExportPreview.failing("That is not a path that the system accepts: " + invalid.getReason());
        }
    }

    private @Nullable String missingField() {
        return switch (mode.get()) {
            case FOLDER -> folder.get().isBlank() ? "Choose the folder that your game loads its levels from." : null;
            case JSON_FILE -> jsonFile.get().isBlank() ? "Choose the file to write." : null;
            case INTO_LEVEL -> {
                if (level.get().isBlank()) {
                    yield "Choose the level that gets the blueprint.";
                }
                yield !entity.get().isEmpty() && event.get().isBlank() ? "Choose the event to bind it to." : null;
            }
        };
    }

    /** Each entity of the level with its class's events; none while the text names no level. */
    private Map<String, List<String>> bindableIn(String levelText) {
        try {
            return levelText.isBlank() ? Map.of() : Bindables.withEvents(path(levelText));
        } catch (FileProblem | InvalidPathException shownInThePreview) {
            return Map.of();
        }
    }

    /** A relative path starts at the document's folder, and {@code ~} at the user's. */
    Path path(String typed) {
        Path home = Path.of(System.getProperty("user.home"));
        Path path = Path.of(typed.strip());
        if (path.startsWith("~")) {
            return home.resolve(Path.of("~").relativize(path));
        }
        return (source.file() == null ? home : FileNames.folderOf(source.file().path()))
                .resolve(path)
                .normalize();
    }
}
