package dev.tickwire.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import dev.tickwire.files.AtomicWrite;
import dev.tickwire.ui.WindowTest;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.MenuBar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What macOS needs of a window, as far as that can be seen without it. */
class MacWindowTest extends WindowTest {
    @Test
    void theMenusStayOutOfTheSystemsBarWhichWouldActOnEachKeyAgain() {
        assertThat(lookup(".menu-bar").queryAs(MenuBar.class).isUseSystemMenuBar())
                .isFalse();
    }

    @Test
    void eachFileFromFinderGetsAWindowAndQuitStillClosesThem(@TempDir Path folder) {
        List<Path> files = List.of(folder.resolve("my cave.json"), folder.resolve("HILL.JSON"));
        files.forEach(file -> AtomicWrite.write(file, "{\"entities\": []}"));
        Application glass = Application.GetApplication();
        Application.EventHandler before = glass.getEventHandler();
        try {
            interact(() -> {
                FinderRequests.sendTo(windows);
                String[] handed = {
                    "dev.tickwire.Main", files.get(0).toString(), files.get(1).toString()
                };
                glass.getEventHandler().handleOpenFilesAction(glass, 0, handed);
            });
            waitUntil(() -> shownFiles().containsAll(files));
            assertThat(onUi(this::shownFiles)).hasSize(2);

            interact(() -> glass.getEventHandler().handleQuitAction(glass, 0));
            waitUntil(() -> windows.all().isEmpty());
        } finally {
            interact(() -> glass.setEventHandler(before));
        }
    }

    private List<Path> shownFiles() {
        return windows.all().stream()
                .map(each -> each.session().editing().file().get())
                .toList();
    }
}
