package dev.tickwire.runtime.types;

import java.util.List;

/** The names of keys: a browser's {@code KeyboardEvent.code}, with plain {@code E} for KeyE and {@code 1} for Digit1. */
public final class KeyNames {

    /** The keys besides letters and digits that the editor offers. */
    public static final List<String> NAMED = List.of(
            "Space",
            "Enter",
            "Escape",
            "Tab",
            "Backspace",
            "ArrowUp",
            "ArrowDown",
            "ArrowLeft",
            "ArrowRight",
            "ShiftLeft",
            "ShiftRight",
            "ControlLeft",
            "ControlRight");

    private KeyNames() {}

    /** One spelling for each key, however it was typed: {@code e}, {@code KeyE}; {@code space}, {@code Space}; {@code Ctrl}, {@code ControlLeft}. */
    public static String canonical(String key) {
        String bare = key.startsWith("Key") ? key.substring(3) : key.startsWith("Digit") ? key.substring(5) : key;
        if (bare.length() == 1) {
            char c = bare.charAt(0);
            return c == ' ' ? "Space" : c >= 'a' && c <= 'z' ? String.valueOf((char) (c - 'a' + 'A')) : bare;
        }
        String full = key.equalsIgnoreCase("Ctrl") ? "Control" : key;
        for (String named : NAMED) {
            if (named.equalsIgnoreCase(key) || (!named.startsWith("Arrow") && named.equalsIgnoreCase(full + "Left"))) {
                return named;
            }
        }
        return key;
    }
}
