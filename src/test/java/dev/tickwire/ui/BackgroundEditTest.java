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
            session.applyInBackground("Slow", document -> slow.join().apply(document), applied::incrementAndGet);
            session.apply("Quick", adding("quick"));
        });
        slow.complete(adding("slow"));
        waitUntil(() -> applied.get() == 1);
        assertThat(document().content().blueprintNames()).containsExactly("quick", "slow");
        interact(session::undo);
        assertThat(document().content().blueprintNames()).containsExactly("quick");
    }

    @Test
    void aRefusalIsToldAndChangesNothing() {
        open(Level.EMPTY);
        List<String> notices = new ArrayList<>();
        interact(() -> {
            session.onNotice(notice -> notices.add(notice.text()));
            session.applyInBackground(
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
