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
            return bare.equals(" ") ? "Space" : inCapitals(bare);
        }
        String typed = inCapitals(key);
        String left = (typed.equals("CTRL") ? "CONTROL" : typed) + "LEFT";
        for (String named : NAMED) {
            if (inCapitals(named).equals(typed)
                    || (!named.startsWith("Arrow") && inCapitals(named).equals(left))) {
                return named;
            }
        }
        return key;
    }

    /** Key names are ASCII, and the JDK's own would put Unicode's tables into the pack. */
    private static String inCapitals(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = letters[i] >= 'a' && letters[i] <= 'z' ? (char) (letters[i] - 'a' + 'A') : letters[i];
        }
        return new String(letters);
    }
}
