package dev.tickwire.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.WindowTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.junit.jupiter.api.Test;

class PanelFoldingTest extends WindowTest {
    @Test
    void aPanelThatIsOpenHasRoomHoweverItCameToBe() {
        open(Level.EMPTY.withBlueprint("b", Blueprint.EMPTY));
        List<Node> titles = Stream.of("Details", "Scene", "Watch")
                .map(name -> named(".workbench", name + " panel"))
                .toList();
        Random random = new Random(1);
        List<Integer> done = new ArrayList<>();
        for (int step = 0; step < 60; step++) {
            int move = random.nextInt(5);
            done.add(move);
            List<Double> heights = onUi(() -> {
                if (move < titles.size()) {
                    ((ToggleButton) titles.get(move)).fire();
                } else {
                    session.navigation().show(move == 3 ? Panel.SCENE : Panel.GRAPH);
                }
                window.stage().getScene().getRoot().applyCss();
                window.stage().getScene().getRoot().layout();
                return titles.stream()
                        .filter(title -> ((ToggleButton) title).isSelected() && !title.isDisabled())
                        .map(title -> title.getParent().getLayoutBounds().getHeight())
                        .toList();
            });
            assertThat(heights).as("after %s", done).allMatch(height -> height > 100);
        }
    }
}
