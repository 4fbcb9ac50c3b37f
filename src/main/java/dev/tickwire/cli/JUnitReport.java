package dev.tickwire.cli;

import static java.util.stream.Collectors.joining;

import dev.tickwire.files.tests.TestSuite.Outcome;
import dev.tickwire.sim.expect.Verdict;
import dev.tickwire.text.PlainText;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** Test outcomes in the XML that CI servers read. */
final class JUnitReport {

    /** What stands in the file while the tests run. */
    static final String UNFINISHED =
            of(List.of(new Outcome(Path.of("tickwire test"), Verdict.refused(List.of("the tests did not finish")), 0)));

    private JUnitReport() {}

    static String of(List<Outcome> outcomes) {
        long bad = outcomes.stream().filter(each -> !each.verdict().passed()).count();
        long errors =
                outcomes.stream().filter(each -> each.verdict().isRefused()).count();
        double seconds = outcomes.stream().mapToDouble(Outcome::seconds).sum();
        String cases = outcomes.stream().map(JUnitReport::testCase).collect(joining());
        return String.format(Locale.ROOT, """
                <?xml version="1.0" encoding="UTF-8"?>
                <testsuite name="tickwire" tests="%d" failures="%d" errors="%d" time="%.3f">
                %s</testsuite>
                """, outcomes.size(), bad - errors, errors, seconds, cases);
    }

    private static String testCase(Outcome outcome) {
        Verdict verdict = outcome.verdict();
        String body = "";
        if (!verdict.passed()) {
            String message = verdict.isRefused()
                    ? verdict.refusals().get(0)
                    : "expected " + verdict.failures().get(0).expected();
            body = "<%1$s message=\"%2$s\">%3$s</%1$s>"
                    .formatted(
                            verdict.isRefused() ? "error" : "failure", escaped(message), lines(verdict.explanation()));
        }
        if (!verdict.warnings().isEmpty()) {
            body += "<system-err>" + lines(verdict.warnings().stream()) + "</system-err>";
        }
        return String.format(
                Locale.ROOT,
                "  <testcase classname=\"tickwire\" name=\"%s\" time=\"%.3f\">%s</testcase>\n",
                escaped(outcome.file().toString()),
                outcome.seconds(),
                body);
    }

    private static String lines(Stream<String> lines) {
        return lines.map(JUnitReport::escaped).collect(joining("\n"));
    }

    /** XML has no way at all to write most control characters. */
    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(PlainText.of(text));
    }
}
