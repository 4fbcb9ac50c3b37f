package dev.tickwire.files.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwire.SampleFiles;
import dev.tickwire.cli.Invocation;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.FileWrite;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.catalog.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tests that run git are skipped where there is none. */
class GitSetupTest {
    @TempDir
    Path folder;

    private int git(String... arguments) throws InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                "git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgSign=false"));
        command.addAll(List.of(arguments));
        try {
            return new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
        } catch (IOException noGit) {
            return abort("git is not installed");
        }
    }

    private void commit() throws InterruptedException {
        git("add", "-A");
        assertThat(git("commit", "-m", "Change")).isZero();
    }

    @Test
    void theAttributeGoesBeforeWhatIsThereInItsLineEndsAndOnlyOnce() throws IOException {
        Path file = Files.writeString(folder.resolve(".gitattributes"), "\uFEFFbig/*.json merge=lfs\r\n*.png binary");
        Files.writeString(file, GitSetup.attributesIn(folder).text());

        assertThat(Files.readString(file))
                .isEqualTo("\uFEFF*.json merge=tickwire\r\nbig/*.json merge=lfs\r\n*.png binary");
        assertThat(GitSetup.attributesIn(folder).effect()).isEqualTo(FileWrite.Effect.UNCHANGED);
    }

    @Test
    void aPathStaysOneWordForGitAndTheShell() {
        assertThat(GitSetup.driver(List.of("/Jo's 100%A $games/tickwire")))
                .startsWith("'/Jo'\\''s 100%%A $games/tickwire' merge %O %A %B");
    }

    @Test
    void aFolderOutsideAnyRepositoryIsRefused() throws InterruptedException {
        assumeTrue(git("rev-parse") != 0);

        assertThatThrownBy(() -> GitSetup.of(folder))
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining("cannot be set up");
    }

    @Test
    void twoBranchesThatEachAddANodeToOneGraphMergeWithoutAQuestion() throws Exception {
        git("init");
        assertThat(Invocation.of("git-setup", folder, "--yes").out())
                .contains("*.json merge=tickwire", "merge.tickwire.driver = ");
        assertThat(Invocation.of("git-setup", folder).out()).contains("set up already");
        Path level = folder.resolve("Jo's level.json");
        DocumentFile.at(level).save(SampleFiles.document("keys-and-doors"));
        commit();
        git("branch", "other");
        for (int link : List.of(0, 1)) {
            DocumentFile file = DocumentFile.open(level);
            Graph graph = Graph.of(file.document(), "door", Catalog.standard());
            GraphLink split = graph.links().get(link);
            file.save(GraphEdits.addSpliced(
                            graph, "Log", Obj.EMPTY, graph.box(split.source()).corner(), split)
                    .apply(file.document()));
            commit();
            git("checkout", link == 0 ? "other" : "-");
        }

        assertThat(git("merge", "other", "-m", "Merge")).isZero();

        Graph merged = Graph.of(DocumentFile.open(level).document(), "door", Catalog.standard());
        assertThat(merged.blueprint().nodes())
                .filteredOn(node -> node.type().equals("Log"))
                .hasSize(2);
        assertThat(merged.layout().positions().keySet()).containsAll(merged.items());
        assertThat(Invocation.of("check", level).status()).isZero();
    }

    @Test
    void gitMergesByLinesIfTickwireHasGone() throws Exception {
        git("init");
        GitSetup.of(folder, List.of(folder.resolve("gone").toString())).write();
        Path file = Files.writeString(folder.resolve("level.json"), "1\n");
        commit();
        git("branch", "other");
        Files.writeString(file, "2\n");
        commit();
        git("checkout", "other");
        Files.writeString(file, "3\n");
        commit();

        assertThat(git("merge", "-")).isEqualTo(1);
        assertThat(Files.readString(file)).contains("<<<<<<<", "2\n", "3\n");
    }
}
