package dev.tickwire.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.model.Obj;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypesChangeTest {
    private static final String OLD = "{ \"classes\": {\"Coin\": { }},\r\n\t\"version\": 1 }";

    @TempDir
    Path folder;

    private Path types() {
        return folder.resolve("tickwire.types.json");
    }

    private TypesChange declare(String name, String shape) {
        return TypesFile.update(
                folder.resolve("level.json"),
                json -> json.with("classes", json.get("classes").asObj().with(name, Obj.EMPTY.with("shape", shape))));
    }

    private Obj classes() {
        return JsonFiles.read(types()).value().get("classes").asObj();
    }

    @Test
    void takingItBackGivesTheOldBytesAndMakingItAgainTheNew() throws IOException {
        Files.writeString(types(), OLD);
        TypesChange change = declare("Coin", "BOX");
        String declared = Files.readString(types());
        change.reversed().write();
        assertThat(Files.readString(types())).isEqualTo(OLD);
        change.write();
        assertThat(Files.readString(types())).isEqualTo(declared).contains("BOX");
    }

    @Test
    void whatAnotherWindowDeclaredMeanwhileStays() {
        TypesChange first = declare("Coin", "BOX");
        declare("Key", "BOX");
        first.reversed().write();
        assertThat(classes().keys()).containsExactly("Key");
        first.write();
        assertThat(classes().keys()).containsExactlyInAnyOrder("Key", "Coin");
    }

    @Test
    void aDeclarationThatWasChangedMeanwhileIsNamedAndLeftAlone() {
        TypesChange first = declare("Coin", "BOX");
        declare("Coin", "SPHERE");
        assertThatThrownBy(first.reversed()::write)
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining("\"Coin\" was changed");
        assertThat(classes().get("Coin").get("shape").asText()).isEqualTo("SPHERE");
    }
}
