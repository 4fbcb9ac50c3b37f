package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BackgroundEditTest extends WindowTest {
    private final AtomicInteger applied = new AtomicInteger();

    private static Edit adding(String blueprint) {
        return document -> document.withContent(document.content().withBlueprint(blueprint, Blueprint.EMPTY));
    }

    @Test
    void aChangeMadeWhileAnEditIsWorkedOutIsKept() {
        open(Level.EMPTY);
        CompletableFuture<Edit> slow = new CompletableFuture<>();
        interact(() -> {
            session.editing()
                    .applyInBackground("Slow", document -> slow.join().apply(document), applied::incrementAndGet);
            session.editing().apply("Quick", adding("quick"));
        });
        slow.complete(adding("slow"));
        waitUntil(() -> applied.get() == 1);
        assertThat(document().content().blueprintNames()).containsExactly("quick", "slow");
        interact(session.editing()::undo);
        assertThat(document().content().blueprintNames()).containsExactly("quick");
    }

    @Test
    void aQuickEditIsInTheDocumentBeforeTheNextOneIsMade() {
        open(Level.EMPTY);
        interact(() -> session.editing().applyInBackground("First use", adding("first"), applied::incrementAndGet));
        waitUntil(() -> applied.get() == 1);
        interact(() -> {
            session.editing().applyInBackground("Quick", adding("quick"), applied::incrementAndGet);
            session.editing().apply("Next", adding("next"));
        });

        assertThat(document().content().blueprintNames()).containsExactly("first", "quick", "next");
    }

    @Test
    void editsWaitForASlowOneInOrder() {
        open(Level.EMPTY);
        CompletableFuture<Edit> slow = new CompletableFuture<>();
        interact(() -> {
            session.editing().applyInBackground("Slow", document -> slow.join(), edit -> applied.incrementAndGet());
            session.editing().applyInBackground("Quick", adding("quick"), applied::incrementAndGet);
        });
        assertThat(session.shell().tasks().running()).hasSize(1);

        slow.complete(adding("slow"));
        waitUntil(() -> applied.get() == 2);

        assertThat(document().content().blueprintNames()).containsExactly("slow", "quick");
    }

    @Test
    void undoCancelsTheEditsUnderWayAndLeavesEarlierOnes() {
        open(Level.EMPTY);
        CompletableFuture<Edit> slow = new CompletableFuture<>();
        interact(() -> {
            session.editing().apply("Earlier", adding("earlier"));
            session.editing().applyInBackground("Slow", document -> slow.join(), edit -> applied.incrementAndGet());
            session.editing().applyInBackground("Waiting", adding("waiting"), applied::incrementAndGet);
            session.editing().undo();
            slow.complete(adding("slow"));
            session.editing().applyInBackground("Later", adding("later"), applied::incrementAndGet);
        });
        waitUntil(() -> applied.get() > 0 && session.shell().tasks().running().isEmpty());

        assertThat(document().content().blueprintNames()).containsExactly("earlier", "later");
    }

    @Test
    void aLateRefusalIsToldAndTheNextEditGoesAhead() {
        open(Level.EMPTY);
        List<String> notices = new ArrayList<>();
        CompletableFuture<Edit> slow = new CompletableFuture<>();
        interact(() -> {
            session.shell().onNotice(notice -> notices.add(notice.text()));
            session.editing().applyInBackground("Slow", document -> slow.join(), edit -> applied.incrementAndGet());
            session.editing().applyInBackground("Next", adding("next"), applied::incrementAndGet);
        });

        slow.completeExceptionally(new EditRefused("No."));
        waitUntil(() -> applied.get() == 1);

        assertThat(notices).containsExactly("No.");
        assertThat(document().content().blueprintNames()).containsExactly("next");
    }

    @Test
    void aRefusalIsToldAndChangesNothing() {
        open(Level.EMPTY);
        List<String> notices = new ArrayList<>();
        interact(() -> {
            session.shell().onNotice(notice -> notices.add(notice.text()));
            session.editing()
                    .applyInBackground(
                            "Refused",
                            document -> {
                                throw new EditRefused("No.");
                            },
                            applied::incrementAndGet);
        });
        waitUntil(() -> notices.contains("No."));
        assertThat(applied).hasValue(0);
        assertThat(document().content()).isEqualTo(Level.EMPTY);
    }
}
