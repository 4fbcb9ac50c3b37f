package dev.tickwire.check.rules;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.tickwire.check.Code;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.names.ChoiceHolders;
import dev.tickwire.edit.names.Use;
import dev.tickwire.json.Json;
import dev.tickwire.model.Choices;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.text.Spelling;
import java.util.List;

/** Lists of choices that are unusable, and texts that are none of their variable's states or choices. */
final class ChoiceChecks {
    private ChoiceChecks() {}

    static void check(BuiltLevel level) {
        level.settings.at("variables").members().forEach(ChoiceChecks::declaration);
        level.graphs.forEach(ChoiceChecks::declarations);
        level.uses.of(Subject.CHOICE).stream()
                .filter(use -> !use.declares())
                .distinct()
                .forEach(use -> check(level, use));
    }

    private static void declarations(BuiltGraph graph) {
        Multiset<String> declared = HashMultiset.create();
        graph.nodes()
                .forEach(node -> declared.addAll(
                        StructureNodes.declaredVariables(node.json).keys()));
        for (BuiltNode node : graph.nodes()) {
            Setting setting = node.signature.naming(Subject.VARIABLE, Naming.Use.DECLARES);
            if (setting == null) {
                continue;
            }
            Location at = node.setting(setting.name());
            at.members().forEach(ChoiceChecks::declaration);
            if (at.value() instanceof Str name && declared.count(name.value()) > 1) {
                at.report(
                        Code.BAD_SETTING,
                        node + " declares the variable " + Spelling.quote(name.value())
                                + ", and so does another node of this blueprint. Rename or remove one of them.");
            }
        }
    }

    private static void declaration(Location variable) {
        if (!Choices.areDeclaredBy(variable.value())) {
            return;
        }
        String subject = "The choices of the variable " + Spelling.quote(variable.name());
        Location list = variable.at(Choices.KEY);
        if (!Choices.isValid(list.value())) {
            list.report(
                    Code.BAD_SETTING,
                    subject + " must be " + Choices.WANTED + ", but are " + Json.inline(list.value()) + ".");
        }
        for (Location member : variable.members()) {
            if (!member.name().equals(Choices.KEY) && !member.name().equals(Choices.DEFAULT)) {
                String likely = Spelling.among(List.of(Choices.DEFAULT), member.name());
                member.reportKey(
                        Code.BAD_SETTING, subject + " take no " + Spelling.quote(member.name()) + ".", likely, "key");
            }
        }
    }

    private static void check(BuiltLevel level, Use use) {
        List<String> choices = level.uses.choicesOf(use.name().holder());
        if (choices.isEmpty() || choices.contains(use.text()) || isLeftToItsSetting(level, use)) {
            return;
        }
        String likely = Spelling.among(choices, use.text());
        String whose = ChoiceHolders.isUnnamed(use.variable())
                ? "states"
                : "choices of the variable " + Spelling.quote(use.variable());
        level.locationOf(use)
                .report(
                        Code.UNKNOWN_CHOICE,
                        Spelling.quote(use.text()) + " is none of the " + whose + "."
                                + Spelling.didYouMean(likely, " They are " + Spelling.list(choices) + "."),
                        level.respell(use, likely));
    }

    /** {@link SettingChecks} reports a plain text in a setting that lists its own choices. */
    private static boolean isLeftToItsSetting(BuiltLevel level, Use use) {
        BuiltNode node = level.nodeAt(use.place());
        return node != null
                && node.signature.settings().stream()
                        .anyMatch(setting -> !setting.choices().isEmpty()
                                && use.text()
                                        .equals(node.json
                                                .settings()
                                                .get(setting.name())
                                                .asText()));
    }
}
