package dev.tickwire.ui.forms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.ui.Views;
import dev.tickwire.ui.WindowTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class LiveTest extends WindowTest {
    @Test
    void rowsFollowTheirKeysAndOnlyANewKeyGetsANewRow() {
        interact(() -> {
            Random random = new Random(1);
            List<Integer> keys = new ArrayList<>();
            List<Integer> built = new ArrayList<>();
            Form column = Live.each(() -> keys, key -> {
                built.add(key);
                return Live.follow(new Label(), label -> {
                    assertThat(keys).as("a row that has gone reads nothing").contains(key);
                    label.setText(key + " of " + keys.size());
                });
            });
            for (int step = 0; step < 200; step++) {
                List<Integer> before = List.copyOf(keys);
                keys.clear();
                built.clear();
                random.ints(random.nextInt(6), 0, 8).distinct().forEach(keys::add);
                Live.refresh(column);
                assertThat(column.getChildren().stream()
                                .map(row -> ((Label) row).getText())
                                .toList())
                        .isEqualTo(keys.stream()
                                .map(key -> key + " of " + keys.size())
                                .toList());
                assertThat(built)
                        .isEqualTo(keys.stream()
                                .filter(key -> !before.contains(key))
                                .toList());
                assertThat(column.isManaged()).isEqualTo(!keys.isEmpty());
            }
        });
    }

    @Test
    void theFocusGoesFromAFieldThatIsBuiltAnewToItsNamesake() {
        interact(() -> {
            int[] version = {0};
            Form form = Live.by(
                    () -> version[0],
                    key -> new Form()
                            .add(new TextEntry("First", "", Completer.NONE, text -> {}))
                            .add(new TextEntry("Second", "v" + key, Completer.NONE, text -> {})));
            Scene scene = new Scene(form);
            Views.focusFirstIn(((Form) form.getChildren().get(0)).getChildren().get(1));
            version[0]++;
            Live.refresh(form);
            assertThat(((TextField) scene.getFocusOwner()).getText()).isEqualTo("v1");
        });
    }
}
