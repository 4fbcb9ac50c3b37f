package dev.tickwire.ui.palette;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** What Unreal calls the nearest thing to a node type, so that a search for that finds the node. */
public final class UnrealNames {
    private static final Map<String, List<String>> BY_TYPE = Map.ofEntries(
            names("OnStart", "Event BeginPlay"),
            names("OnTick", "Event Tick"),
            names("OnTrigger", "Event ActorBeginOverlap", "Event ActorEndOverlap"),
            names("OnCollision", "Event Hit"),
            names("OnDispose", "Event EndPlay", "Event Destroyed"),
            names("OnKey", "Input Action", "Keyboard Event"),
            names("Emit", "Call Event Dispatcher", "Broadcast"),
            names("EmitTo", "Interface Message"),
            names("OnEvent", "Custom Event"),
            names("Listen", "Bind Event"),
            names("Off", "Unbind Event"),
            names("Relay", "Reroute Node"),
            names("Branch", "If"),
            names("For", "For Loop"),
            names("ForEach", "For Each Loop"),
            names("Subgraph", "Macro", "Call Function"),
            names("Debounce", "Retriggerable Delay"),
            names("Interval", "Set Timer by Event"),
            names("Remember", "Local Variable"),
            names("OnChanged", "RepNotify"),
            names("Remainder", "Modulo"),
            names("Compare", "Equal", "Greater", "Less"),
            names("Logic", "AND Boolean", "OR Boolean", "NOT Boolean"),
            names("Random", "Random Float in Range", "Random Integer in Range"),
            names("Value", "Make Literal"),
            names("GetField", "Break Struct"),
            names("MakeObject", "Make Struct", "Make Map"),
            names("MakeList", "Make Array"),
            names("FindAll", "Get All Actors Of Class", "Get All Actors with Tag"),
            names("IsClass", "Cast To"),
            names("HasTag", "Actor Has Tag"),
            names("Spawn", "Spawn Actor from Class"),
            names("Destroy", "Destroy Actor"),
            names("SetParent", "Attach Actor To Actor"),
            names("RestartLevel", "Open Level"),
            names("GetPosition", "Get Actor Location"),
            names("SetPosition", "Set Actor Location", "Teleport"),
            names("SetVelocity", "Set Physics Linear Velocity", "Launch Character"),
            names("MoveTo", "Move Component To", "Timeline"),
            names("Distance", "Get Distance To"),
            names("ShowText", "Print Text", "Create Widget"),
            names("Log", "Print String"),
            names("PlaySound", "Play Sound at Location"));

    private UnrealNames() {}

    public static List<String> of(String type) {
        return BY_TYPE.getOrDefault(type, List.of());
    }

    static Set<String> types() {
        return BY_TYPE.keySet();
    }

    private static Map.Entry<String, List<String>> names(String type, String... names) {
        return Map.entry(type, List.of(names));
    }
}
