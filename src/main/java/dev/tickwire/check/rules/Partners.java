package dev.tickwire.check.rules;

import dev.tickwire.check.analysis.BuiltEntity;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.BodyOptions;
import dev.tickwire.runtime.types.ClassTrait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Whether the game's physics tells an entity of the others that it waits for. */
final class Partners {

    /**
     * Why a contact may not come.
     *
     * @param differs whether it comes on some of the back ends that the game may have
     * @param withPlayer whether a Player is to collide, which a trigger can make up for
     */
    record Doubt(String reason, boolean differs, boolean withPlayer) {}

    /** Entities that make the same contacts, and how many they are. */
    private record Alike(BuiltEntity first, BodyOptions body, int count) {}

    private final BuiltLevel level;
    private final List<BackEnd> backEnds;
    private final Map<String, List<Alike>> byFilter = new HashMap<>();

    Partners(BuiltLevel level, boolean threeD) {
        this.level = level;
        BackEnd declared = level.catalog.game().physics().backEnd();
        backEnds = declared != null ? List.of(declared) : BackEnd.available(threeD);
    }

    static BodyOptions bodyOf(BuiltEntity entity) {
        return BodyOptions.of(entity.type(), entity.json());
    }

    /**
     * Null if the contact comes, or if the level does not tell: the game may add bodies of its own.
     *
     * @param filter the name, class or tag of the other party; empty for any
     * @param collision whether it waits for a collision, and not for a trigger
     */
    @Nullable
    Doubt doubt(BuiltEntity owner, String filter, boolean collision) {
        BodyOptions own = bodyOf(owner);
        Doubt never = null;
        Doubt differing = null;
        boolean comes = false;
        for (Alike other : byFilter.computeIfAbsent(filter, this::answering)) {
            BodyKind kind = other.body().kind();
            if (own.kind() == BodyKind.UNKNOWN || kind == BodyKind.UNKNOWN) {
                return null;
            }
            int triggers = (own.kind() == BodyKind.TRIGGER ? 1 : 0) + (kind == BodyKind.TRIGGER ? 1 : 0);
            boolean itself = other.first().name().equals(owner.name()) && other.count() == 1 && !owner.isTemplate();
            boolean scenery = filter.isEmpty() && kind == BodyKind.STATIC && own.kind() != BodyKind.PLAYER;
            if (triggers != (collision ? 0 : 1) || itself || scenery) {
                continue;
            }
            List<BackEnd> telling = backEnds.stream()
                    .filter(backEnd -> own.meets(other.body()) && backEnd.makesContact(own.kind(), kind))
                    .toList();
            if (telling.size() == backEnds.size()) {
                comes = true;
            } else if (telling.isEmpty()) {
                Doubt doubt = never(owner, own, other, collision);
                never = never == null || (doubt.withPlayer() && !never.withPlayer()) ? doubt : never;
            } else if (differing == null) {
                differing = differing(own.kind() == BodyKind.TRIGGER ? other.first() : owner, telling);
            }
        }
        return comes ? null : differing != null ? differing : never;
    }

    private Doubt never(BuiltEntity owner, BodyOptions own, Alike other, boolean collision) {
        if (!backEnds.get(0).makesContact(own.kind(), other.body().kind())) {
            if (!collision) {
                BuiltEntity body = own.kind() == BodyKind.TRIGGER ? other.first() : owner;
                String unseen = "on " + labels(backEnds) + ", a trigger does not notice " + described(body) + ".";
                return new Doubt(unseen, false, false);
            }
            boolean withPlayer = own.kind() == BodyKind.PLAYER || other.body().kind() == BodyKind.PLAYER;
            return new Doubt(
                    withPlayer
                            ? "the game has no collision event for a Player. A Trigger around the body would notice the Player."
                            : "two bodies collide only if one is dynamic, and neither it nor " + other.first() + " is.",
                    false,
                    withPlayer);
        }
        return new Doubt("its collision groups keep it apart from " + other.first() + ".", false, false);
    }

    private Doubt differing(BuiltEntity body, List<BackEnd> telling) {
        List<BackEnd> silent = new ArrayList<>(backEnds);
        silent.removeAll(telling);
        return new Doubt(
                "a trigger notices " + described(body) + " on " + labels(telling) + ", but not on " + labels(silent)
                        + ". Declare your game's back end in " + GameTypes.FILE_NAME + ".",
                true,
                false);
    }

    private static String described(BuiltEntity body) {
        return "the " + (bodyOf(body).kind() == BodyKind.STATIC ? "static" : "kinematic") + " body " + body;
    }

    private static String labels(List<BackEnd> backEnds) {
        return backEnds.stream().map(BackEnd::label).collect(Collectors.joining(" and "));
    }

    private List<Alike> answering(String filter) {
        Map<List<Object>, Alike> kinds = new LinkedHashMap<>();
        for (BuiltEntity entity : filter.isEmpty() ? level.entities : level.answeringTo(filter)) {
            if (!entity.type().has(ClassTrait.BODILESS)) {
                BodyOptions body = bodyOf(entity);
                kinds.merge(
                        List.of(body.kind(), body.ownGroups(), body.metGroups()),
                        new Alike(entity, body, 1),
                        (known, one) -> new Alike(known.first(), known.body(), known.count() + 1));
            }
        }
        return List.copyOf(kinds.values());
    }
}
