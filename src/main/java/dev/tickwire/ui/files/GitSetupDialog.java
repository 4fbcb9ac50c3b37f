package dev.tickwire.ui.files;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.merge.GitSetup;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.FormLayout;

/** Sets the document's repository up to merge with Tickwire, once the user has seen what that writes. */
final class GitSetupDialog {
    private static final String TITLE = "Set up merging in git";

    private GitSetupDialog() {}

    static void open(Editing editing, Shell shell) {
        Dialogs.withSavedLevel(
                editing,
                shell,
                "The repository is found from the level's folder.",
                file -> shell.tasks()
                        .run(TITLE, () -> GitSetup.of(FileNames.folderOf(file)), setup -> ask(setup, shell)));
    }

    private static void ask(GitSetup setup, Shell shell) {
        if (setup.isDone()) {
            shell.notifyStatus(setup.repository() + " is set up already");
        } else if (Dialogs.form(
                shell,
                TITLE,
                new FormLayout("git-setup")
                        .put("preview", String.join("\n", setup.preview()))
                        .load(),
                "Write")) {
            shell.tasks()
                    .run(
                            TITLE,
                            () -> {
                                setup.write();
                                return setup;
                            },
                            done -> shell.notifyStatus(
                                    "Git now merges with Tickwire. Commit .gitattributes, and set every other clone up too"));
        }
    }
}
