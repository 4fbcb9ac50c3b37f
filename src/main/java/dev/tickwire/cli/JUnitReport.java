package dev.tickwire.cli;

import dev.tickwire.files.tests.Outcome;
import dev.tickwire.text.PlainText;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Test outcomes in the XML that CI servers read. */
final class JUnitReport {

    /** What stands in the file while the tests run. */
    static final String UNFINISHED = of(List.of(
            new Outcome(Path.of("tickwire test"), List.of("the tests did not finish"), List.of(), List.of(), 0)));

    private static final String NOT_IN_XML = "[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]";

    private JUnitReport() {}

    static String of(List<Outcome> outcomes) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "tickwire");
            xml.writeAttribute("tests", Integer.toString(outcomes.size()));
            xml.writeAttribute(
                    "failures", count(outcomes, outcome -> !outcome.failures().isEmpty()));
            xml.writeAttribute("errors", count(outcomes, Outcome::isRefused));
            xml.writeAttribute(
                    "time",
                    seconds(outcomes.stream().mapToDouble(Outcome::seconds).sum()));
            for (Outcome outcome : outcomes) {
                xml.writeCharacters("\n  ");
                writeCase(xml, outcome);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        return text + "\n";
    }

    private static void writeCase(XMLStreamWriter xml, Outcome outcome) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "tickwire");
        xml.writeAttribute("name", legal(outcome.file().toString()));
        xml.writeAttribute("time", seconds(outcome.seconds()));
        if (!outcome.passed()) {
            boolean ran = !outcome.isRefused();
            xml.writeStartElement(ran ? "failure" : "error");
            xml.writeAttribute(
                    "message",
                    legal(
                            ran
                                    ? "expected " + outcome.failures().get(0).expected()
                                    : outcome.refusals().get(0)));
            xml.writeCharacters(lines(outcome.explanation()));
            xml.writeEndElement();
        }
        if (!outcome.warnings().isEmpty()) {
            xml.writeStartElement("system-err");
            xml.writeCharacters(lines(outcome.warnings().stream()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String lines(Stream<String> lines) {
        return lines.map(JUnitReport::legal).collect(Collectors.joining("\n"));
    }

    /** XML has no way at all to write most control characters, or half of a surrogate pair. */
    private static String legal(String text) {
        return PlainText.of(text).replaceAll(NOT_IN_XML, "\uFFFD");
    }

    private static String count(List<Outcome> outcomes, Predicate<Outcome> which) {
        return Long.toString(outcomes.stream().filter(which).count());
    }

    private static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }
}
