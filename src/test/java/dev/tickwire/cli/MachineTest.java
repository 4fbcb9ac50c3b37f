package dev.tickwire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MachineTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, Windows 11, amd64",
        "Linux, amd64, Mac OS X, aarch64",
        "Windows 11, amd64, Linux, amd64",
        "Mac OS X, x86_64, Mac OS X, x86_64",
        "Linux, aarch64, Linux, aarch64"
    })
    void aJarRunsOnThreeMachinesAndWhereItWasBuilt(String builtOn, String builtFor, String system, String processor) {
        assertThat(new Machine(system, processor).obstacleFor(new Machine(builtOn, builtFor)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, Mac OS X, x86_64, get a Java for aarch64",
        "Linux, amd64, Linux, aarch64, build Tickwire on this machine",
        "Linux, amd64, Windows 10, x86, Windows zip",
        "Linux, amd64, FreeBSD, amd64, needs Linux",
        "Mac OS X, x86_64, Mac OS X, aarch64, build Tickwire on this machine",
        "Linux, aarch64, Linux, amd64, build Tickwire on this machine"
    })
    void elsewhereItSaysWhatToGet(String builtOn, String builtFor, String system, String processor, String advice) {
        assertThat(new Machine(system, processor)
                        .obstacleFor(new Machine(builtOn, builtFor))
                        .orElseThrow())
                .contains(system, processor, advice);
    }
}
