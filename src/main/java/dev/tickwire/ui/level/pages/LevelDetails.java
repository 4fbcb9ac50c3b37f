package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.level.commands.BindCommands;
import dev.tickwire.ui.level.commands.DropTargets;
import dev.tickwire.ui.level.commands.Selections;
import java.util.List;
import javafx.scene.layout.VBox;

/** The details of the selected entities, template, blueprint or level. A blueprint dropped on an entity's is bound. */
public final class LevelDetails extends VBox {
    private final Session session;
    private final PageHolder holder = new PageHolder(this);

    public LevelDetails(Session session) {
        this.session = session;
        Views.load(this, "level-details");
        session.navigation().selection().subscribe(selection -> show());
        session.editing().document().map(Document::content).subscribe(content -> show());
        session.editing().problems().subscribe(this::show);
        session.editing().catalog().subscribe(catalog -> show());
        DropTargets.accept(this, event -> {
            Targets targets = Selections.targets(
                    session.navigation().selection().get(), session.editing().content());
            return targets == null ? null : new BindCommands(session).dropOn(targets, event.getDragboard());
        });
    }

    private void show() {
        Selection selection = session.navigation().selection().get();
        Targets targets = Selections.targets(selection, session.editing().content());
        if (targets != null) {
            holder.show(new EntityPage(session, targets));
        } else if (selection instanceof Selection.OfBlueprint chosen
                && session.editing().content().blueprint(chosen.name()) != null) {
            holder.show(new BlueprintPage(session, chosen.name()));
        } else if (session.editing().content() instanceof Blueprint) {
            holder.show(new BlueprintPage(session, Content.LONE, List.of()));
        } else if (selection.isOfLevel()) {
            holder.show(new LevelPage(session));
        }
    }
}
