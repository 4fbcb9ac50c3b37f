package dev.tickwire.ui.find;

import dev.tickwire.edit.names.Name;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.ui.OpenFile;

/** A name, with the file in which it was met. That of a game variable may be the project file. */
record FoundName(OpenFile file, Name name) {
    String text() {
        return name.text();
    }

    /** What sort of thing it is, and whose if it is a variable or local. */
    String kind() {
        String noun = Name.noun(name.subject());
        return switch (name.scope().kind()) {
            case BLUEPRINT -> noun + " of " + name.scope().id();
            case SHARED, ENTITY, TEMPLATE, ANY_ENTITY -> "entity " + noun;
            case LEVEL -> name.subject() != Naming.Subject.VARIABLE ? noun : (isOfGame() ? "game " : "level ") + noun;
        };
    }

    private boolean isOfGame() {
        return file.role() == OpenFile.Role.PROJECT
                || (file.content().project().variables().has(text())
                        && !file.content().asLevel().settings().variables().has(text()));
    }
}
