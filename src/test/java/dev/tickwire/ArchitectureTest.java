package dev.tickwire;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the package table of docs/architecture.md. */
class ArchitectureTest {

    /** What each package may use, with all that those use. A name with a dot is a library's. */
    private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
            entry("model", List.of()),
            entry("text", List.of("model", "org.apache.commons.text", "org.apache.commons.lang3", "com.google.common")),
            entry("json", List.of("text", "com.fasterxml.jackson")),
            entry("runtime", List.of("model")),
            entry("pack", List.of("runtime", "org.teavm")),
            entry("sim", List.of("runtime", "json", "org.dyn4j", "org.ode4j", "org.pcollections")),
            entry("edit", List.of("runtime", "json", "org.eclipse", "org.pcollections")),
            entry("check", List.of("edit")),
            entry("files", List.of("check", "sim", "dev.dirs")),
            entry("cli", List.of("files", "picocli.", "javax.xml")),
            entry(
                    "ui",
                    List.of(
                            "files",
                            "javafx.",
                            "atlantafx.",
                            "org.controlsfx",
                            "impl.org.controlsfx.skin",
                            "org.kordamp.ikonli",
                            "javax.imageio")));

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> isProduct(location.asURI().getPath()))
            .importPackages("dev.tickwire");

    private static boolean isProduct(String classFile) {
        String topLevel =
                classFile.substring(classFile.lastIndexOf("dev/tickwire")).replaceAll("(\\$.*)?\\.class$", "");
        return Files.exists(Path.of("src/main/java", topLevel + ".java"));
    }

    static Set<String> packages() {
        return new TreeSet<>(MAY_USE.keySet());
    }

    private static Stream<String> reachableFrom(String name) {
        if (!MAY_USE.containsKey(name)) {
            return Stream.of(name.replaceAll("\\.$", "") + "..");
        }
        return Stream.concat(
                Stream.of("dev.tickwire." + name + ".."),
                MAY_USE.get(name).stream().flatMap(ArchitectureTest::reachableFrom));
    }

    @ParameterizedTest
    @MethodSource("packages")
    void aPackageUsesOnlyWhatTheTableAllows(String name) {
        String[] allowed = Stream.concat(
                        Stream.of("java..", "org.jspecify..", "com.google.errorprone.annotations", ""),
                        reachableFrom(name))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("dev.tickwire." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(PRODUCT);
    }

    @Test
    void everyClassButMainIsInAPackageOfTheTable() {
        String[] known =
                packages().stream().map(name -> "dev.tickwire." + name + "..").toArray(String[]::new);
        classes()
                .that()
                .haveNameNotMatching("dev\\.tickwire\\.(Main.*|package-info)")
                .should()
                .resideInAnyPackage(known)
                .check(PRODUCT);
    }

    @Test
    void theRuntimeFormsNoCycleWithItsSubPackages() {
        slices().matching("dev.tickwire.(**)")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT.that(resideInAPackage("dev.tickwire.runtime..")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"model", "pack", "sim", "edit", "files", "ui", "ui.canvas"})
    void theSubPackagesOfAPackageFormNoCycle(String name) {
        slices().matching("dev.tickwire." + name + ".(*)..")
                .should()
                .beFreeOfCycles()
                .because("each should be readable knowing only those below it")
                .check(PRODUCT);
    }

    @Test
    void whatThePanelsShareKnowsNoneOfThem() {
        noClasses()
                .that()
                .resideInAPackage("dev.tickwire.ui")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.tickwire.ui.*..")
                .because("only ui.window puts the panels together")
                .check(PRODUCT);
    }

    @Test
    void theRuntimeKnowsNoWallClockThreadsOrFiles() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.tickwire.model..", "dev.tickwire.runtime..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(time|io|nio|net|util\\.concurrent(?!\\.atomic)|util\\.regex)\\..*|java\\.lang\\.(Thread|System)|java\\.util\\.Random")
                .because("a run is a pure function of its inputs, and must compile to small JavaScript")
                .check(PRODUCT);
    }
}
