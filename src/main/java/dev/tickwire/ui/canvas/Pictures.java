package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Box;
import dev.tickwire.files.AtomicWrite;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.canvas.command.Commands;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.Geometry;
import dev.tickwire.ui.canvas.paint.Highlights;
import dev.tickwire.ui.canvas.paint.Palette;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.tiles.SharpCanvas;
import dev.tickwire.ui.forms.Choosers;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javax.imageio.ImageIO;

/** Copies or saves the whole graph as a picture. It is painted a piece at a time, so that the window goes on answering. */
record Pictures(CanvasModel model, Palette palette) {
    private static final double MARGIN = 48;
    private static final double FINEST_SCALE = 2;
    private static final double MOST_PIXELS = 16_000_000;
    private static final double LONGEST_SIDE = 16_000;
    private static final int PIECE = 768;

    void install(Commands commands) {
        BooleanSupplier drawn = () -> !model.geometry().nodes().isEmpty();
        commands.on(Action.COPY_PICTURE, drawn, this::copy);
        commands.on(Action.SAVE_PICTURE, drawn, this::save);
    }

    private void copy() {
        Geometry geometry = model.geometry();
        model.shell().tasks().run("Drawing " + geometry.graph().name(), () -> draw(geometry), picture -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, picture));
            model.shell().notifyStatus("Copied a picture of " + geometry.graph().name() + ".");
        });
    }

    private void save() {
        Geometry geometry = model.geometry();
        Shell shell = model.shell();
        Choosers.fileToWrite(model.editing(), shell, "Save graph as picture", "PNG pictures", ".png")
                .ifPresent(file -> {
                    Callable<Path> saving = () -> {
                        AtomicWrite.write(file, png(draw(geometry)));
                        return file.getFileName();
                    };
                    shell.tasks().run("Saving the picture", saving, name -> shell.notifyStatus("Saved " + name + "."));
                });
    }

    /** Runs off the UI thread, and borrows it for each piece. */
    private Image draw(Geometry geometry) throws InterruptedException, ExecutionException {
        Box all = geometry.links().stream()
                .map(DrawnLink::area)
                .reduce(geometry.bounds().orElseThrow().grown(MARGIN), Box::union);
        double scale = Math.min(
                Math.min(FINEST_SCALE, LONGEST_SIDE / Math.max(all.width(), all.height())),
                Math.sqrt(MOST_PIXELS / (all.width() * all.height())));
        WritableImage picture =
                new WritableImage((int) Math.ceil(all.width() * scale), (int) Math.ceil(all.height() * scale));
        for (int y = 0; y < picture.getHeight(); y += PIECE) {
            for (int x = 0; x < picture.getWidth(); x += PIECE) {
                Camera camera = new Camera(-Math.rint(all.x() * scale) - x, -Math.rint(all.y() * scale) - y, scale);
                Image piece = CompletableFuture.supplyAsync(() -> piece(geometry, camera), Platform::runLater)
                        .get();
                int width = (int) Math.min(PIECE, picture.getWidth() - x);
                int height = (int) Math.min(PIECE, picture.getHeight() - y);
                picture.getPixelWriter().setPixels(x, y, width, height, piece.getPixelReader(), 0, 0);
            }
        }
        return picture;
    }

    private Image piece(Geometry geometry, Camera camera) {
        SharpCanvas canvas = new SharpCanvas();
        Highlights.none(geometry)
                .layer(camera.visible(PIECE, PIECE), camera.scale(), true)
                .paint(new Pen(canvas.begin(PIECE, PIECE, 1, camera), palette, camera.scale()));
        return canvas.snapshot(null, null);
    }

    static byte[] png(Image picture) throws IOException {
        int width = (int) picture.getWidth();
        BufferedImage image = new BufferedImage(width, (int) picture.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            picture.getPixelReader().getPixels(0, y, width, 1, PixelFormat.getIntArgbInstance(), row, 0, width);
            image.setRGB(0, y, width, 1, row, 0, width);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }
}
