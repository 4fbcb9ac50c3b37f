package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.LatestJob;
import dev.tickwire.ui.OpenFile;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The places that run one of the current file's blueprints. Those in other files, of a library's, are found in the background. */
final class BlueprintUsers {
    record User(OpenFile file, Place place, String words) {}

    private final Editing editing;
    private final String name;
    private final LatestJob finding = new LatestJob("tickwire-users");
    private List<Content> searched = List.of();
    private List<User> elsewhere = List.of();
    private boolean searching;

    BlueprintUsers(Editing editing, String name) {
        this.editing = editing;
        this.name = name;
    }

    List<User> first(long most) {
        return Stream.concat(in(editing.current().get(), "", editing.uses()), elsewhere.stream())
                .limit(most)
                .toList();
    }

    long count() {
        return placesIn(editing.uses()).count() + elsewhere.size();
    }

    boolean isSearching() {
        return searching;
    }

    /** Looks through the other files if any has changed, and then runs {@code found}. */
    void catchUp(Runnable found) {
        List<OpenFile> others = editing.files().stream()
                .filter(file -> editing.content().project().ofLibrary()
                        && !file.equals(editing.current().get()))
                .filter(file -> file.content() instanceof Level level && level.blueprint(name) == null)
                .toList();
        List<Content> contents = others.stream().map(OpenFile::content).toList();
        if (!contents.equals(searched)) {
            searched = contents;
            searching = true;
            List<Supplier<Stream<User>>> searches =
                    others.stream().map(this::searchOf).toList();
            finding.run(() -> searches.parallelStream().flatMap(Supplier::get).toList(), users -> {
                elsewhere = users;
                searching = false;
                found.run();
            });
        }
    }

    private Supplier<Stream<User>> searchOf(OpenFile file) {
        String lead = file.name() + " › ";
        Supplier<Uses> uses = file.usesLater();
        return () -> in(file, lead, uses.get());
    }

    private Stream<User> in(OpenFile file, String lead, Uses uses) {
        PlaceNames places = new PlaceNames(uses.content(), uses.catalog());
        return placesIn(uses).map(place -> new User(file, place, lead + describe(place, places, uses.content())));
    }

    private Stream<Place> placesIn(Uses uses) {
        return Wrappers.usersOf(name, uses).stream()
                .filter(place -> uses.borrowed().at(place) == null);
    }

    private String describe(Place place, PlaceNames places, Content content) {
        if (place instanceof Place.OfEntity entity && entity.event() != null) {
            return places.of(new Place.OfEntity(entity.index(), SharedBinding.timing(content, name, entity.event())));
        }
        if (place instanceof Place.OfTemplate template && template.event() != null) {
            return places.of(
                    new Place.OfTemplate(template.name(), SharedBinding.timing(content, name, template.event())));
        }
        return place instanceof Place.OfLevel ? "The level, as its own blueprint" : EventTitles.in(places.of(place));
    }
}
