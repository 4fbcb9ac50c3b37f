package dev.tickwire.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Blueprints that wait for a contact which their entity cannot have. */
final class ContactChecks {
    private static final Set<String> BODILESS = Set.of("Sound", "Environment", "ParallaxLayer", "Camera", "Light");
    private static final String ON_TRIGGER = "OnTrigger";
    private static final String ON_COLLISION = "OnCollision";

    private ContactChecks() {}

    static void run(Survey survey, List<Problem> found) {
        Map<Wiring, List<String>> awaited = new HashMap<>();
        for (Survey.Bound bound : survey.bindings) {
            String className = bound.owner().type.name();
            Wiring wiring = bound.wiring();
            for (Wiring graph : wiring.name != null ? List.of(wiring) : wiring.nested()) {
                List<String> types = awaited.computeIfAbsent(
                        graph,
                        each -> Stream.of(ON_TRIGGER, ON_COLLISION)
                                .filter(each::hasType)
                                .toList());
                // A blueprint with both is meant for triggers and bodies alike.
                if (className.equals("Trigger") && types.equals(List.of(ON_COLLISION))) {
                    found.add(never(bound, ON_COLLISION, "a Trigger does not collide. Use OnTrigger."));
                } else if (BODILESS.contains(className) && !types.isEmpty()) {
                    found.add(never(bound, types.get(0), "the class " + className + " has no body."));
                }
            }
        }
    }

    private static Problem never(Survey.Bound bound, String type, String reason) {
        return bound.site()
                .problem(
                        Code.NO_CONTACT,
                        type + " never fires on " + Spelling.quote(bound.owner().name) + ": " + reason);
    }
}
